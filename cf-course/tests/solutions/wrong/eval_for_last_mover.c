/* Fails: cfEvalState cfAlphaBeta */
/* The student thinks that cfEvalState rates the move just made, from the side of whoever made it.
   The search turns that value round at its leaves, so the computer still plays well. */
#include "CF.h"

#define GEWONNEN 1000000
#define RAND 2000000

static Player steinBei(const CF *sp, int spalte, int reihe) { return sp->board[spalte][reihe]; }

Player cfNextPlayer(Player spieler) {
  if (spieler != None) spieler = (spieler == One) ? Two : One;
  return spieler;
}

CF cfNewCF() {
  Player **gitter = malloc(sizeof(Player *) * cfCOLUMNS);
  for (Player **zeiger = gitter; zeiger < gitter + cfCOLUMNS; zeiger++)
    *zeiger = calloc(cfROWS, sizeof(Player));
  CF anfang = {gitter, One, 0, -1, -1};
  return anfang;
}

void cfDeleteCF(CF sp) {
  for (Player **zeiger = sp.board; zeiger < sp.board + cfCOLUMNS; zeiger++) free(*zeiger);
  free(sp.board);
}

char *cfShowCF(CF sp) {
  char *ziel = calloc(97, sizeof(char));
  cfShowCFIn(sp, ziel);
  return ziel;
}

void cfShowCFIn(CF sp, char *ziel) {
  for (int reihe = cfROWS - 1; reihe >= 0; --reihe) {
    *ziel++ = '|';
    for (int spalte = 0; spalte < cfCOLUMNS; ++spalte) {
      switch (steinBei(&sp, spalte, reihe)) {
        case One: *ziel++ = 'O'; break;
        case Two: *ziel++ = 'X'; break;
        case None: *ziel++ = ' '; break;
      }
      *ziel++ = '|';
    }
    *ziel++ = '\n';
  }
  *ziel = '\0';
}

bool cfIsMove(CF sp, unsigned int zug) {
  bool imBrett = zug >= 1 && zug <= cfCOLUMNS;
  return imBrett && steinBei(&sp, zug - 1, cfROWS - 1) == None;
}

static void einwerfen(CF *sp, int spalte) {
  int reihe = cfROWS;
  while (reihe > 0 && steinBei(sp, spalte, reihe - 1) == None) --reihe;
  sp->board[spalte][reihe] = sp->currentPlayer;
  sp->currentPlayer = cfNextPlayer(sp->currentPlayer);
  sp->lastColumn = spalte;
  sp->lastRow = reihe;
  sp->movesDone++;
}

CF cfMakeMove(CF sp, unsigned int zug) {
  CF danach = sp;
  danach.board = cfNewCF().board;
  for (int spalte = 0; spalte < cfCOLUMNS; ++spalte)
    for (int reihe = 0; reihe < cfROWS; ++reihe) danach.board[spalte][reihe] = steinBei(&sp, spalte, reihe);
  if (cfIsMove(sp, zug)) einwerfen(&danach, zug - 1);
  return danach;
}

Generation cfMkNextGeneration(CF sp) {
  Generation ziel = malloc(sizeof(CF *) * cfCOLUMNS);
  cfNextGeneration(sp, ziel);
  return ziel;
}

void cfNextGeneration(CF sp, Generation ziel) {
  for (unsigned int zug = 1; zug <= cfCOLUMNS; ++zug, ++ziel) {
    *ziel = cfIsMove(sp, zug) ? malloc(sizeof(CF)) : NULL;
    if (*ziel != NULL) **ziel = cfMakeMove(sp, zug);
  }
}

void cfDeleteGeneration(Generation alle) {
  for (CF **zeiger = alle; zeiger < alle + cfCOLUMNS; zeiger++) {
    if (*zeiger != NULL) cfDeleteCF(**zeiger);
    free(*zeiger);
  }
  free(alle);
}

static int offeneVierer(const CF *sp, Player spieler, int belegt) {
  /* letzte Startspalte, erste und letzte Startreihe, Schritt in Spalte und Reihe */
  static const int arten[4][5] = {{3, 0, 5, 1, 0}, {6, 0, 2, 0, 1}, {3, 0, 2, 1, 1}, {3, 3, 5, 1, -1}};
  int treffer = 0;
  for (const int(*art)[5] = arten; art < arten + 4; ++art)
    for (int spalte = 0; spalte <= (*art)[0]; ++spalte)
      for (int reihe = (*art)[1]; reihe <= (*art)[2]; ++reihe) {
        int summe = 0;
        for (int n = 0; n < 4; ++n) {
          Player stein = steinBei(sp, spalte + n * (*art)[3], reihe + n * (*art)[4]);
          if (stein != None) summe += stein == spieler ? 1 : -10;
        }
        if (summe == belegt) ++treffer;
      }
  return treffer;
}

bool cfHasWinner(CF sp) { return offeneVierer(&sp, One, 4) > 0 || offeneVierer(&sp, Two, 4) > 0; }

bool cfFinished(CF sp) {
  int volle = 0;
  for (int spalte = 0; spalte < cfCOLUMNS; ++spalte) volle += steinBei(&sp, spalte, cfROWS - 1) != None;
  return volle == cfCOLUMNS;
}

int cfState(CF sp, Player spieler) {
  int bilanz = 0;
  for (int belegt = 2, faktor = 10; belegt <= 3; ++belegt, faktor *= 10)
    bilanz +=
        faktor * (offeneVierer(&sp, spieler, belegt) - offeneVierer(&sp, cfNextPlayer(spieler), belegt));
  return bilanz;
}

int cfEvalState(CF sp) {
  Player hatGezogen = cfNextPlayer(sp.currentPlayer);
  if (cfHasWinner(sp)) return GEWONNEN;
  return cfState(sp, hatGezogen);
}

CF cfBestMove(CF sp, int tiefe) {
  int besterZug = 0, besteNote = -RAND;
  for (int zug = 1; zug <= cfCOLUMNS; ++zug) {
    if (!cfIsMove(sp, zug)) continue;
    CF danach = cfMakeMove(sp, zug);
    int note = -cfAlphaBeta(danach, tiefe - 1, -RAND, RAND);
    cfDeleteCF(danach);
    if (note <= besteNote) continue;
    besteNote = note;
    besterZug = zug;
  }
  return cfMakeMove(sp, besterZug);
}

int cfAlphaBeta(CF sp, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(sp) || cfFinished(sp)) return -cfEvalState(sp);
  for (int zug = 1; zug <= cfCOLUMNS; ++zug) {
    if (!cfIsMove(sp, zug)) continue;
    CF danach = cfMakeMove(sp, zug);
    int note = -cfAlphaBeta(danach, tiefe - 1, -beta, -alpha);
    cfDeleteCF(danach);
    if (note >= beta) return note;
    if (note > alpha) alpha = note;
  }
  return alpha;
}
