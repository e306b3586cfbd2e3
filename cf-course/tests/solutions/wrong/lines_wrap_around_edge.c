/* Fails: cfHasWinner */
/* The student numbers the fields 0 to 41, row by row, and takes any four equally spaced numbers
   (1, 6, 7 or 8 apart) for a line. Such a line can leave on the right and come back on the left. */
#include "CF.h"

#define FELDER 42
#define FELD(z, nr) ((z).board[(nr) % 7][(nr) / 7])

Player cfNextPlayer(Player p) {
  if (p == None) return None;
  return (Player)(p % 2 + 1);
}

CF cfNewCF() {
  CF z = {malloc(7 * sizeof(Player *)), One, 0, -1, -1};
  for (int i = 0; i <= 6; i++) z.board[i] = calloc(6, sizeof(Player));
  return z;
}

void cfDeleteCF(CF z) {
  for (int i = 0; i <= 6; i++) free(z.board[i]);
  free(z.board);
}

char *cfShowCF(CF z) {
  char *text = malloc(2 * FELDER + 13);
  cfShowCFIn(z, text);
  return text;
}

void cfShowCFIn(CF z, char *text) {
  for (int anfang = 35; anfang >= 0; anfang -= 7) {
    for (int nr = anfang; nr < anfang + 7; nr++, text += 2) {
      text[0] = '|';
      text[1] = FELD(z, nr) == Two ? 'X' : FELD(z, nr) == One ? 'O' : ' ';
    }
    *text++ = '|';
    *text++ = '\n';
  }
  *text = 0;
}

bool cfIsMove(CF z, unsigned int m) { return m > 0 && m <= 7 && FELD(z, 34 + m) == None; }

CF cfMakeMove(CF alt, unsigned int m) {
  CF z = alt;
  int nr;
  z.board = cfNewCF().board;
  for (nr = 0; nr < FELDER; nr++) FELD(z, nr) = FELD(alt, nr);
  if (!cfIsMove(alt, m)) return z;
  nr = m - 1;
  while (FELD(z, nr) != None) nr += 7;
  FELD(z, nr) = alt.currentPlayer;
  return (CF){z.board, cfNextPlayer(alt.currentPlayer), alt.movesDone + 1, nr / 7, nr % 7};
}

Generation cfMkNextGeneration(CF z) {
  Generation nachfolger = malloc(7 * sizeof(CF *));
  cfNextGeneration(z, nachfolger);
  return nachfolger;
}

void cfNextGeneration(CF z, Generation nachfolger) {
  for (int i = 0; i <= 6; i++) {
    nachfolger[i] = NULL;
    if (cfIsMove(z, i + 1)) *(nachfolger[i] = malloc(sizeof z)) = cfMakeMove(z, i + 1);
  }
}

void cfDeleteGeneration(Generation nachfolger) {
  for (int i = 0; i <= 6; i++) {
    if (nachfolger[i] != NULL) cfDeleteCF(*nachfolger[i]);
    free(nachfolger[i]);
  }
  free(nachfolger);
}

bool cfHasWinner(CF z) {
  const int abstand[4] = {1, 6, 7, 8};
  if (z.movesDone == 0) return false;
  int letzter = z.lastRow * 7 + z.lastColumn;
  for (int i = 0; i < 4; i++) {
    int a = abstand[i], gleich = 1;
    for (int nr = letzter + a; nr < FELDER && FELD(z, nr) == FELD(z, letzter); nr += a) gleich++;
    for (int nr = letzter - a; nr >= 0 && FELD(z, nr) == FELD(z, letzter); nr -= a) gleich++;
    if (gleich > 3) return true;
  }
  return false;
}

bool cfFinished(CF z) { return z.movesDone == FELDER; }

static int bewerte(CF z, Player p, int vonSpalte, int bisSpalte, int a) {
  int summe = 0;
  for (int nr = 0; nr + 3 * a < FELDER; nr++) {
    if (nr % 7 < vonSpalte || nr % 7 > bisSpalte) continue;
    int steine[3] = {0};
    for (int k = 0; k < 4; k++) steine[FELD(z, nr + k * a)]++;
    int wert = steine[None] == 1 ? 100 : steine[None] == 2 ? 10 : 0;
    if (steine[cfNextPlayer(p)] == 0) summe += wert;
    if (steine[p] == 0) summe -= wert;
  }
  return summe;
}

int cfState(CF z, Player p) {
  return bewerte(z, p, 0, 3, 1) + bewerte(z, p, 3, 6, 6) + bewerte(z, p, 0, 6, 7) + bewerte(z, p, 0, 3, 8);
}

int cfEvalState(CF z) { return cfHasWinner(z) ? -420000 : cfState(z, z.currentPlayer); }

CF cfBestMove(CF z, int tiefe) {
  Generation nachfolger = cfMkNextGeneration(z);
  int wahl = 0, kleinster = 500000;
  for (int i = 0; i <= 6; i++) {
    if (nachfolger[i] == NULL) continue;
    int fuerGegner = cfAlphaBeta(*nachfolger[i], tiefe - 1, -500000, kleinster);
    if (fuerGegner < kleinster) {
      kleinster = fuerGegner;
      wahl = i + 1;
    }
  }
  cfDeleteGeneration(nachfolger);
  return cfMakeMove(z, wahl);
}

int cfAlphaBeta(CF z, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfFinished(z) || cfHasWinner(z)) return cfEvalState(z);
  Generation nachfolger = cfMkNextGeneration(z);
  for (int i = 0; i <= 6 && alpha < beta; i++) {
    if (nachfolger[i] == NULL) continue;
    int wert = -cfAlphaBeta(*nachfolger[i], tiefe - 1, -beta, -alpha);
    if (alpha < wert) alpha = wert;
  }
  cfDeleteGeneration(nachfolger);
  return alpha;
}
