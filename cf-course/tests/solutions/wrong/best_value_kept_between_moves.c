/* Fails: cfBestMove */
/* The student takes "best" for the best of the whole game and keeps the record value between
   calls until an opening position comes. If no move reaches it, the first free column is played. */
#include "CF.h"
#include <string.h>

#define MINUS_VIEL -7000000

static int rekord = MINUS_VIEL;

Player cfNextPlayer(Player p) {
  if (p == None) return p;
  if (p == Two) return One;
  return Two;
}

CF cfNewCF() {
  CF stand = {NULL, One, 0, -1, -1};
  stand.board = malloc(cfCOLUMNS * sizeof(Player *));
  for (int sp = 1; sp <= cfCOLUMNS; sp++) stand.board[sp - 1] = calloc(cfROWS, sizeof(Player));
  return stand;
}

void cfDeleteCF(CF this) {
  for (int sp = 1; sp <= cfCOLUMNS; sp++) free(this.board[sp - 1]);
  free(this.board);
}

char *cfShowCF(CF this) {
  char puffer[150];
  cfShowCFIn(this, puffer);
  return strcpy(malloc(strlen(puffer) + 1), puffer);
}

void cfShowCFIn(CF this, char *result) {
  strcpy(result, "");
  for (int ze = cfROWS; ze >= 1; ze--) {
    for (int sp = 1; sp <= cfCOLUMNS; sp++) {
      if (this.board[sp - 1][ze - 1] == None)
        strcat(result, "| ");
      else
        strcat(result, this.board[sp - 1][ze - 1] == One ? "|O" : "|X");
    }
    strcat(result, "|\n");
  }
}

bool cfIsMove(CF this, unsigned int m) {
  if (m < 1) return false;
  if (m > cfCOLUMNS) return false;
  return this.board[m - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF stand = this;
  stand.board = cfNewCF().board;
  for (int sp = 1; sp <= cfCOLUMNS; sp++)
    memmove(stand.board[sp - 1], this.board[sp - 1], cfROWS * sizeof(Player));
  for (int ze = 1; cfIsMove(this, m); ze++) {
    if (stand.board[m - 1][ze - 1] != None) continue;
    stand.board[m - 1][ze - 1] = this.currentPlayer;
    stand.currentPlayer = cfNextPlayer(this.currentPlayer);
    stand.movesDone++;
    stand.lastRow = ze - 1;
    stand.lastColumn = m - 1;
    break;
  }
  return stand;
}

Generation cfMkNextGeneration(CF this) {
  Generation zuege = malloc(cfCOLUMNS * sizeof(CF *));
  cfNextGeneration(this, zuege);
  return zuege;
}

void cfNextGeneration(CF this, Generation result) {
  memset(result, 0, cfCOLUMNS * sizeof(CF *));
  for (int sp = 1; sp <= cfCOLUMNS; sp++) {
    if (!cfIsMove(this, sp)) continue;
    CF stand = cfMakeMove(this, sp);
    result[sp - 1] = memcpy(malloc(sizeof(CF)), &stand, sizeof(CF));
  }
}

void cfDeleteGeneration(Generation bs) {
  for (int sp = 1; sp <= cfCOLUMNS; sp++) {
    if (bs[sp - 1] != NULL) cfDeleteCF(*bs[sp - 1]);
    free(bs[sp - 1]);
  }
  free(bs);
}

// Passt ab hier ein Muster aus so vielen eigenen Steinen und Luecken?
static bool passt(CF stand, Player p, int sp, int ze, int dsp, int dze, int steine, int luecken) {
  if (steine < 0 || luecken < 0) return false;
  if (steine + luecken == 0) return true;
  if (sp > cfCOLUMNS || ze < 1 || ze > cfROWS) return false;
  Player da = stand.board[sp - 1][ze - 1];
  if (da != p && da != None) return false;
  return passt(stand, p, sp + dsp, ze + dze, dsp, dze, steine - (da == p), luecken - (da == None));
}

static int muster(CF stand, Player p, int steine) {
  int zahl = 0;
  for (int sp = 1; sp <= cfCOLUMNS; sp++)
    for (int ze = 1; ze <= cfROWS; ze++) {
      zahl += passt(stand, p, sp, ze, 0, 1, steine, 4 - steine);
      for (int dze = -1; dze < 2; dze++) zahl += passt(stand, p, sp, ze, 1, dze, steine, 4 - steine);
    }
  return zahl;
}

bool cfHasWinner(CF this) { return muster(this, One, 4) != 0 || muster(this, Two, 4) != 0; }

bool cfFinished(CF this) { return cfCOLUMNS * cfROWS == this.movesDone; }

int cfState(CF this, Player p) {
  int plus = muster(this, p, 3) * 100 + muster(this, p, 2) * 10;
  p = cfNextPlayer(p);
  return plus - muster(this, p, 3) * 100 - muster(this, p, 2) * 10;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -700000 : cfState(this, this.currentPlayer); }

CF cfBestMove(CF this, int depth) {
  if (this.movesDone < 2) rekord = MINUS_VIEL;
  Generation zuege = cfMkNextGeneration(this);
  int wahl = 0;
  for (int sp = 1; sp <= cfCOLUMNS; sp++) {
    if (zuege[sp - 1] == NULL) continue;
    if (wahl == 0) wahl = sp;
    int guete = -cfAlphaBeta(*zuege[sp - 1], depth - 1, MINUS_VIEL, -(MINUS_VIEL));
    if (guete >= rekord) {
      rekord = guete;
      wahl = sp;
    }
  }
  cfDeleteGeneration(zuege);
  return cfMakeMove(this, wahl);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation zuege = cfMkNextGeneration(this);
  for (int sp = 1; sp <= cfCOLUMNS && alpha < beta; sp++) {
    if (zuege[sp - 1] == NULL) continue;
    int guete = -cfAlphaBeta(*zuege[sp - 1], tiefe - 1, -beta, -alpha);
    if (guete > alpha) alpha = guete;
  }
  cfDeleteGeneration(zuege);
  return alpha;
}
