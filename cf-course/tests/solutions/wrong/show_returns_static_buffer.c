/* Fails: cfShowCF */
/* The student thinks that the picture is only printed and then forgotten, so cfShowCF lends out
   one static buffer. The next call overwrites it, and the caller cannot free it. */
#include "CF.h"
#include <string.h>

#define UNENDLICH 9999999

Player cfNextPlayer(Player p) {
  switch (p) {
    case One: return Two;
    case Two: return One;
    default: return None;
  }
}
CF cfNewCF() {
  CF spiel = {.currentPlayer = One, .movesDone = 0, .lastRow = -1, .lastColumn = -1};
  spiel.board = malloc(7 * sizeof(Player *));
  for (int s = 0; s < 7; s++) spiel.board[s] = calloc(6, sizeof(Player));
  return spiel;
}
void cfDeleteCF(CF this) {
  for (int s = 0; s < 7; s++) free(this.board[s]);
  free(this.board);
}
char *cfShowCF(CF this) {
  static char bild[97];
  cfShowCFIn(this, bild);
  return bild;
}
void cfShowCFIn(CF this, char *result) {
  for (int z = 0; z < 6; z++) {
    strcpy(result + 16 * z, "| | | | | | | |\n");
    for (int s = 0; s < 7; s++) {
      if (this.board[s][5 - z] == One) result[16 * z + 2 * s + 1] = 'O';
      if (this.board[s][5 - z] == Two) result[16 * z + 2 * s + 1] = 'X';
    }
  }
}
bool cfIsMove(CF this, unsigned int m) {
  if (m < 1 || m > 7) return false;
  return this.board[m - 1][5] == None;
}
CF cfMakeMove(CF this, unsigned int m) {
  CF neu = this;
  neu.board = cfNewCF().board;
  for (int s = 0; s < 7; s++) memcpy(neu.board[s], this.board[s], 6 * sizeof(Player));
  if (cfIsMove(this, m)) {
    int z = 5;
    while (z > 0 && neu.board[m - 1][z - 1] == None) z--;
    neu.board[m - 1][z] = this.currentPlayer;
    neu.lastRow = z;
    neu.lastColumn = m - 1;
    neu.movesDone += 1;
    neu.currentPlayer = cfNextPlayer(this.currentPlayer);
  }
  return neu;
}
Generation cfMkNextGeneration(CF this) {
  Generation kinder = malloc(7 * sizeof(CF *));
  cfNextGeneration(this, kinder);
  return kinder;
}
void cfNextGeneration(CF this, Generation result) {
  for (int m = 1; m <= 7; m++) {
    result[m - 1] = NULL;
    if (!cfIsMove(this, m)) continue;
    result[m - 1] = malloc(sizeof(CF));
    *result[m - 1] = cfMakeMove(this, m);
  }
}
void cfDeleteGeneration(Generation bs) {
  for (int s = 0; s < 7; s++)
    if (bs[s] != NULL) {
      cfDeleteCF(*bs[s]);
      free(bs[s]);
    }
  free(bs);
}
static int feld(CF spiel, int s, int z) {
  return s < 0 || s > 6 || z < 0 || z > 5 ? -1 : (int)spiel.board[s][z];
}
static bool kette(CF spiel, int ds, int dz) {
  int s = spiel.lastColumn, z = spiel.lastRow, farbe = feld(spiel, s, z), n = 1;
  for (int i = 1; feld(spiel, s + i * ds, z + i * dz) == farbe; i++) n++;
  for (int i = 1; feld(spiel, s - i * ds, z - i * dz) == farbe; i++) n++;
  return n >= 4;
}
bool cfHasWinner(CF this) {
  if (this.lastRow < 0) return false;
  return kette(this, 1, 0) || kette(this, 0, 1) || kette(this, 1, 1) || kette(this, 1, -1);
}
bool cfFinished(CF this) {
  for (int s = 0; s < 7; s++)
    if (this.board[s][5] == None) return false;
  return true;
}
static int vierer(CF spiel, int wer, int s, int z, int ds, int dz) {
  int n = 0;
  for (int i = 0; i < 4; i++) {
    int f = feld(spiel, s + i * ds, z + i * dz);
    if (f == wer)
      n++;
    else if (f != None)
      return 0;
  }
  return n == 3 ? 100 : n == 2 ? 10 : 0;
}
static int punkte(CF spiel, Player wer) {
  int summe = 0;
  for (int s = 0; s < 7; s++)
    for (int z = 0; z < 6; z++) {
      summe += vierer(spiel, wer, s, z, 0, 1);
      for (int dz = -1; dz <= 1; dz++) summe += vierer(spiel, wer, s, z, 1, dz);
    }
  return summe;
}
int cfState(CF this, Player p) { return punkte(this, p) - punkte(this, cfNextPlayer(p)); }
int cfEvalState(CF this) {
  if (cfHasWinner(this)) return -500000;
  return cfState(this, this.currentPlayer);
}
CF cfBestMove(CF this, int depth) {
  int bester = 0, max = -UNENDLICH;
  for (int m = 1; m <= 7; m++)
    if (cfIsMove(this, m)) {
      CF kind = cfMakeMove(this, m);
      int wert = -cfAlphaBeta(kind, depth - 1, -UNENDLICH, -max);
      cfDeleteCF(kind);
      if (wert > max) {
        max = wert;
        bester = m;
      }
    }
  return cfMakeMove(this, bester);
}
int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe < 1 || cfFinished(this) || cfHasWinner(this)) return cfEvalState(this);
  for (int m = 1; m <= 7; m++)
    if (cfIsMove(this, m)) {
      CF kind = cfMakeMove(this, m);
      int wert = -cfAlphaBeta(kind, tiefe - 1, -beta, -alpha);
      cfDeleteCF(kind);
      if (wert >= beta) return beta;
      if (wert > alpha) alpha = wert;
    }
  return alpha;
}
