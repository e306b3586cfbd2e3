/* Fails: cfShowCFIn cfIsMove cfMakeMove */
/* The student numbers the rows like lines of text, with row 0 at the top. The file agrees with
   itself and games look right, but board and lastRow are upside down. */
#include "CF.h"

#define OBEN 0
#define UNTEN (cfROWS - 1)
#define SPALTEN(s) for (int s = 0; s < cfCOLUMNS; s++)
#define ZEILEN(z) for (int z = OBEN; z <= UNTEN; z++)

enum { SIEG = 200000, GRENZE = 300000 };

Player cfNextPlayer(Player p) {
  const Player gegner[] = {None, Two, One};
  return gegner[p];
}

CF cfNewCF() {
  Player **brett = malloc(cfCOLUMNS * sizeof(Player *));
  SPALTEN(s) brett[s] = calloc(cfROWS, sizeof(Player));
  return (CF){brett, One, 0, -1, -1};
}

void cfDeleteCF(CF this) {
  SPALTEN(s) free(this.board[s]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  const char zeichen[] = {' ', 'O', 'X'};
  int pos = 0;
  ZEILEN(z) {
    result[pos++] = '|';
    SPALTEN(s) {
      result[pos++] = zeichen[this.board[s][z]];
      result[pos++] = '|';
    }
    result[pos++] = '\n';
  }
  result[pos] = 0;
}

char *cfShowCF(CF this) {
  char *ausgabe = malloc(6 * 16 + 1);
  cfShowCFIn(this, ausgabe);
  return ausgabe;
}

bool cfIsMove(CF this, unsigned int m) { return m >= 1 && m <= cfCOLUMNS && this.board[m - 1][OBEN] == None; }

CF cfMakeMove(CF this, unsigned int m) {
  CF folge = this;
  folge.board = cfNewCF().board;
  SPALTEN(s) ZEILEN(z) folge.board[s][z] = this.board[s][z];
  if (!cfIsMove(this, m)) return folge;
  ZEILEN(z) if (this.board[m - 1][z] == None) folge.lastRow = z;
  folge.lastColumn = m - 1;
  folge.board[folge.lastColumn][folge.lastRow] = this.currentPlayer;
  folge.currentPlayer = cfNextPlayer(this.currentPlayer);
  ++folge.movesDone;
  return folge;
}

void cfNextGeneration(CF this, Generation result) {
  SPALTEN(s) result[s] = NULL;
  SPALTEN(s) if (cfIsMove(this, s + 1)) {
    result[s] = malloc(sizeof(CF));
    result[s][0] = cfMakeMove(this, s + 1);
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation gen = malloc(sizeof(CF *[cfCOLUMNS]));
  cfNextGeneration(this, gen);
  return gen;
}

void cfDeleteGeneration(Generation bs) {
  SPALTEN(s) if (bs[s]) cfDeleteCF(*bs[s]);
  SPALTEN(s) free(bs[s]);
  free(bs);
}

static int richtung(CF spiel, Player wer, int steine, int ds, int dz) {
  int anzahl = 0;
  SPALTEN(s) ZEILEN(z) {
    if (s + 3 * ds >= cfCOLUMNS || z + 3 * dz < OBEN || z + 3 * dz > UNTEN) continue;
    int eigene = 0, leere = 0;
    for (int k = 0; k <= 3; k++) {
      eigene += spiel.board[s + k * ds][z + k * dz] == wer;
      leere += spiel.board[s + k * ds][z + k * dz] == None;
    }
    anzahl += eigene == steine && leere == 4 - steine;
  }
  return anzahl;
}

static int reihen(CF spiel, Player wer, int steine) {
  return richtung(spiel, wer, steine, 1, 0) + richtung(spiel, wer, steine, 0, 1) +
         richtung(spiel, wer, steine, 1, 1) + richtung(spiel, wer, steine, 1, -1);
}

bool cfHasWinner(CF this) { return reihen(this, One, 4) + reihen(this, Two, 4) != 0; }

bool cfFinished(CF this) {
  SPALTEN(s) ZEILEN(z) if (this.board[s][z] == None) return false;
  return true;
}

int cfState(CF this, Player p) {
  int dreier = reihen(this, p, 3) - reihen(this, cfNextPlayer(p), 3);
  int zweier = reihen(this, p, 2) - reihen(this, cfNextPlayer(p), 2);
  return dreier * 100 + zweier * 10;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -SIEG : cfState(this, this.currentPlayer); }

static int probiere(CF spiel, int m, int tiefe, int alpha, int beta) {
  CF folge = cfMakeMove(spiel, m);
  int wert = -cfAlphaBeta(folge, tiefe - 1, -beta, -alpha);
  cfDeleteCF(folge);
  return wert;
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (cfHasWinner(this) || cfFinished(this) || tiefe <= 0) return cfEvalState(this);
  SPALTEN(s) if (alpha < beta && cfIsMove(this, s + 1)) {
    int wert = probiere(this, s + 1, tiefe, alpha, beta);
    alpha = wert > alpha ? wert : alpha;
  }
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  int werte[cfCOLUMNS], beste = 0;
  SPALTEN(s) werte[s] = cfIsMove(this, s + 1) ? probiere(this, s + 1, depth, -GRENZE, GRENZE) : -GRENZE;
  SPALTEN(s) if (werte[s] > werte[beste]) beste = s;
  return cfMakeMove(this, beste + 1);
}
