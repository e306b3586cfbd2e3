/* German names, calloc, strcat and four copied loop nests over the whole board.
   The depth of cfBestMove does not count the move itself. */
#include "CF.h"
#include <string.h>

Player cfNextPlayer(Player p) {
  switch (p) {
    case One: return Two;
    case Two: return One;
    default: return None;
  }
}

CF cfNewCF() {
  Player **feld = (Player **)calloc(7, sizeof(Player *));
  for (int s = 0; s < 7; s++) feld[s] = (Player *)calloc(6, sizeof(Player));
  CF spiel = {feld, One, 0, -1, -1};
  return spiel;
}

void cfDeleteCF(CF this) {
  for (int s = 0; s < 7; s++) free(this.board[s]);
  free(this.board);
}

char *cfShowCF(CF this) {
  char *ausgabe = (char *)calloc(200, sizeof(char));
  for (int z = 5; z >= 0; z--) {
    strcat(ausgabe, "|");
    for (int s = 0; s < 7; s++) {
      if (this.board[s][z] == One)
        strcat(ausgabe, "O|");
      else if (this.board[s][z] == Two)
        strcat(ausgabe, "X|");
      else
        strcat(ausgabe, " |");
    }
    strcat(ausgabe, "\n");
  }
  return ausgabe;
}

void cfShowCFIn(CF this, char *result) {
  char *ausgabe = cfShowCF(this);
  strcpy(result, ausgabe);
  free(ausgabe);
}

bool cfIsMove(CF this, unsigned int m) {
  if (m < 1 || m > 7) return false;
  for (int z = 0; z < 6; z++) {
    if (this.board[m - 1][z] == None) return true;
  }
  return false;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF neu = cfNewCF();
  for (int s = 0; s < 7; s++)
    for (int z = 0; z < 6; z++) neu.board[s][z] = this.board[s][z];
  for (int z = 0; z < 6; z++) {
    if (neu.board[m - 1][z] == None) {
      neu.board[m - 1][z] = this.currentPlayer;
      neu.lastRow = z;
      break;
    }
  }
  neu.lastColumn = m - 1;
  neu.movesDone = this.movesDone + 1;
  neu.currentPlayer = cfNextPlayer(this.currentPlayer);
  return neu;
}

Generation cfMkNextGeneration(CF this) {
  Generation kinder = (Generation)calloc(7, sizeof(CF *));
  for (int s = 1; s <= 7; s++) {
    if (cfIsMove(this, s)) {
      kinder[s - 1] = (CF *)calloc(1, sizeof(CF));
      *kinder[s - 1] = cfMakeMove(this, s);
    }
  }
  return kinder;
}

void cfNextGeneration(CF this, Generation result) {
  Generation kinder = cfMkNextGeneration(this);
  for (int s = 0; s < 7; s++) result[s] = kinder[s];
  free(kinder); // nur das Array, die Kinder liegen jetzt in result
}

void cfDeleteGeneration(Generation bs) {
  for (int s = 0; s < 7; s++) {
    if (bs[s] != NULL) {
      cfDeleteCF(*bs[s]);
      free(bs[s]);
    }
  }
  free(bs);
}

bool cfHasWinner(CF this) {
  Player **f = this.board;
  // waagerecht
  for (int s = 0; s < 4; s++)
    for (int z = 0; z < 6; z++)
      if (f[s][z] != None && f[s][z] == f[s + 1][z] && f[s][z] == f[s + 2][z] && f[s][z] == f[s + 3][z])
        return true;
  // senkrecht
  for (int s = 0; s < 7; s++)
    for (int z = 0; z < 3; z++)
      if (f[s][z] != None && f[s][z] == f[s][z + 1] && f[s][z] == f[s][z + 2] && f[s][z] == f[s][z + 3])
        return true;
  // nach rechts oben
  for (int s = 0; s < 4; s++)
    for (int z = 0; z < 3; z++)
      if (f[s][z] != None && f[s][z] == f[s + 1][z + 1] && f[s][z] == f[s + 2][z + 2] &&
          f[s][z] == f[s + 3][z + 3])
        return true;
  // nach rechts unten
  for (int s = 0; s < 4; s++)
    for (int z = 3; z < 6; z++)
      if (f[s][z] != None && f[s][z] == f[s + 1][z - 1] && f[s][z] == f[s + 2][z - 2] &&
          f[s][z] == f[s + 3][z - 3])
        return true;
  return false;
}

bool cfFinished(CF this) {
  for (int s = 0; s < 7; s++)
    for (int z = 0; z < 6; z++)
      if (this.board[s][z] == None) return false;
  return true;
}

int bewerte(Player p, Player a, Player b, Player c, Player d) {
  int eigene = (a == p) + (b == p) + (c == p) + (d == p);
  int leere = (a == None) + (b == None) + (c == None) + (d == None);
  if (eigene == 3 && leere == 1) return 100;
  if (eigene == 2 && leere == 2) return 10;
  return 0;
}

int punkte(Player **f, Player p) {
  int summe = 0;
  for (int s = 0; s < 4; s++)
    for (int z = 0; z < 6; z++) summe += bewerte(p, f[s][z], f[s + 1][z], f[s + 2][z], f[s + 3][z]);
  for (int s = 0; s < 7; s++)
    for (int z = 0; z < 3; z++) summe += bewerte(p, f[s][z], f[s][z + 1], f[s][z + 2], f[s][z + 3]);
  for (int s = 0; s < 4; s++)
    for (int z = 0; z < 3; z++)
      summe += bewerte(p, f[s][z], f[s + 1][z + 1], f[s + 2][z + 2], f[s + 3][z + 3]);
  for (int s = 0; s < 4; s++)
    for (int z = 3; z < 6; z++)
      summe += bewerte(p, f[s][z], f[s + 1][z - 1], f[s + 2][z - 2], f[s + 3][z - 3]);
  return summe;
}

int cfState(CF this, Player p) { return punkte(this.board, p) - punkte(this.board, cfNextPlayer(p)); }

int cfEvalState(CF this) {
  if (cfHasWinner(this)) return -99999;
  return cfState(this, this.currentPlayer);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe == 0 || cfFinished(this) || cfHasWinner(this)) return cfEvalState(this);
  int maxWert = alpha;
  Generation kinder = cfMkNextGeneration(this);
  for (int s = 0; s < 7; s++) {
    if (kinder[s] == NULL) continue;
    int wert = -cfAlphaBeta(*kinder[s], tiefe - 1, -beta, -maxWert);
    if (wert > maxWert) maxWert = wert;
    if (maxWert >= beta) break;
  }
  cfDeleteGeneration(kinder);
  return maxWert;
}

CF cfBestMove(CF this, int depth) {
  int besteSpalte = 0, besterWert = -9999999;
  for (int s = 1; s <= 7; s++) {
    if (!cfIsMove(this, s)) continue;
    CF probe = cfMakeMove(this, s);
    // sofort gewinnen, wenn es geht
    if (cfHasWinner(probe)) return probe;
    int wert = -cfAlphaBeta(probe, depth, -9999999, 9999999);
    cfDeleteCF(probe);
    if (wert > besterWert) {
      besterWert = wert;
      besteSpalte = s;
    }
  }
  return cfMakeMove(this, besteSpalte);
}
