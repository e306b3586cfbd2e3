/* Fails: cfNewCF */
/* The student thinks that all empty boards are the same board, so every new game points to one
   static grid. A disc written into one new game shows up in all the others. */
#include "CF.h"

static Player emptyCells[cfCOLUMNS][cfROWS];
static Player *emptyBoard[cfCOLUMNS];

Player cfNextPlayer(Player p) {
  if (p == None) return None;
  return p == One ? Two : One;
}

CF cfNewCF() {
  for (int c = 0; c < cfCOLUMNS; c++) emptyBoard[c] = emptyCells[c];
  CF game = {emptyBoard, One, 0, -1, -1};
  return game;
}

void cfDeleteCF(CF this) {
  if (this.board == emptyBoard) return;
  for (int c = 0; c < cfCOLUMNS; c++) free(this.board[c]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  for (int r = cfROWS - 1; r >= 0; r--) {
    for (int c = 0; c < cfCOLUMNS; c++) {
      *result++ = '|';
      *result++ = " OX"[this.board[c][r]];
    }
    *result++ = '|';
    *result++ = '\n';
  }
  *result = '\0';
}

char *cfShowCF(CF this) {
  char *text = malloc(cfROWS * (2 * cfCOLUMNS + 2) + 1);
  cfShowCFIn(this, text);
  return text;
}

bool cfIsMove(CF this, unsigned int m) {
  return m >= 1 && m <= cfCOLUMNS && this.board[m - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF next = this;
  next.board = malloc(cfCOLUMNS * sizeof(Player *));
  for (int c = 0; c < cfCOLUMNS; c++) {
    next.board[c] = malloc(cfROWS * sizeof(Player));
    for (int r = 0; r < cfROWS; r++) next.board[c][r] = this.board[c][r];
  }
  if (!cfIsMove(this, m)) return next;
  next.lastColumn = m - 1;
  next.lastRow = 0;
  while (next.board[m - 1][next.lastRow] != None) next.lastRow++;
  next.board[m - 1][next.lastRow] = this.currentPlayer;
  next.currentPlayer = cfNextPlayer(this.currentPlayer);
  next.movesDone++;
  return next;
}

void cfNextGeneration(CF this, Generation result) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    result[c] = cfIsMove(this, c + 1) ? malloc(sizeof(CF)) : NULL;
    if (result[c]) *result[c] = cfMakeMove(this, c + 1);
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation g = malloc(cfCOLUMNS * sizeof(CF *));
  cfNextGeneration(this, g);
  return g;
}

void cfDeleteGeneration(Generation bs) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (bs[c]) cfDeleteCF(*bs[c]);
    free(bs[c]);
  }
  free(bs);
}

/* Number of fours that hold exactly n discs of p and are otherwise empty. */
static int fours(CF g, Player p, int n) {
  int dc[] = {1, 0, 1, 1}, dr[] = {0, 1, 1, -1}, found = 0;
  for (int d = 0; d < 4; d++)
    for (int c = 0; c + 3 * dc[d] < cfCOLUMNS; c++)
      for (int r = 0; r < cfROWS; r++) {
        if (r + 3 * dr[d] < 0 || r + 3 * dr[d] >= cfROWS) continue;
        int seen[3] = {0};
        for (int i = 0; i < 4; i++) seen[g.board[c + i * dc[d]][r + i * dr[d]]]++;
        if (seen[p] == n && seen[None] == 4 - n) found++;
      }
  return found;
}

bool cfHasWinner(CF this) { return fours(this, One, 4) || fours(this, Two, 4); }

bool cfFinished(CF this) { return this.movesDone == cfCOLUMNS * cfROWS; }

int cfState(CF this, Player p) {
  Player q = cfNextPlayer(p);
  return 100 * (fours(this, p, 3) - fours(this, q, 3)) + 10 * (fours(this, p, 2) - fours(this, q, 2));
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -100000 : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation g = cfMkNextGeneration(this);
  for (int c = 0; c < cfCOLUMNS && alpha < beta; c++) {
    if (!g[c]) continue;
    int value = -cfAlphaBeta(*g[c], tiefe - 1, -beta, -alpha);
    if (value > alpha) alpha = value;
  }
  cfDeleteGeneration(g);
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  Generation g = cfMkNextGeneration(this);
  int best = -1000000, move = 0;
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (!g[c]) continue;
    int value = -cfAlphaBeta(*g[c], depth - 1, -1000000, 1000000);
    if (value > best) {
      best = value;
      move = c + 1;
    }
  }
  cfDeleteGeneration(g);
  return cfMakeMove(this, move);
}
