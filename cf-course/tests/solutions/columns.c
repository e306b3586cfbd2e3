/* A right solution with a block for each column, which scans the whole board. */
#include "CF.h"

static const int DX[] = {1, 0, 1, 1}, DY[] = {0, 1, 1, -1};

Player cfNextPlayer(Player p) { return p == None ? None : p == One ? Two : One; }

CF cfNewCF(void) {
  CF game = {malloc(cfCOLUMNS * sizeof(Player *)), One, 0, -1, -1};
  for (int x = 0; x < cfCOLUMNS; x++) {
    game.board[x] = malloc(cfROWS * sizeof(Player));
    for (int y = 0; y < cfROWS; y++) game.board[x][y] = None;
  }
  return game;
}

void cfDeleteCF(CF this) {
  for (int x = 0; x < cfCOLUMNS; x++) free(this.board[x]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  for (int y = cfROWS - 1; y >= 0; y--) {
    for (int x = 0; x < cfCOLUMNS; x++) {
      *result++ = '|';
      *result++ = " OX"[this.board[x][y]];
    }
    *result++ = '|';
    *result++ = '\n';
  }
  *result = '\0';
}

char *cfShowCF(CF this) {
  char *text = malloc(97);
  cfShowCFIn(this, text);
  return text;
}

bool cfIsMove(CF this, unsigned int m) { return m >= 1 && m <= 7 && this.board[m - 1][5] == None; }

CF cfMakeMove(CF this, unsigned int m) {
  CF next = cfNewCF();
  for (int x = 0; x < cfCOLUMNS; x++)
    for (int y = 0; y < cfROWS; y++) next.board[x][y] = this.board[x][y];
  int row = 0;
  while (next.board[m - 1][row] != None) row++;
  next.board[m - 1][row] = this.currentPlayer;
  next.currentPlayer = cfNextPlayer(this.currentPlayer);
  next.movesDone = this.movesDone + 1;
  next.lastRow = row;
  next.lastColumn = m - 1;
  return next;
}

void cfNextGeneration(CF this, Generation result) {
  for (unsigned int m = 1; m <= 7; m++) {
    if (!cfIsMove(this, m)) continue;
    result[m - 1] = malloc(sizeof(CF));
    *result[m - 1] = cfMakeMove(this, m);
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation result = calloc(7, sizeof(CF *));
  cfNextGeneration(this, result);
  return result;
}

void cfDeleteGeneration(Generation bs) {
  for (int i = 0; i < 7; i++) {
    if (bs[i] == NULL) continue;
    cfDeleteCF(*bs[i]);
    free(bs[i]);
  }
  free(bs);
}

/* How many lines of four hold `count` discs of p and none of the opponent. */
static int lines(CF this, Player p, int count) {
  int found = 0;
  for (int d = 0; d < 4; d++)
    for (int x = 0; x + 3 * DX[d] < cfCOLUMNS; x++)
      for (int y = 0; y < cfROWS; y++) {
        if (y + 3 * DY[d] < 0 || y + 3 * DY[d] >= cfROWS) continue;
        int discs[3] = {0};
        for (int i = 0; i < 4; i++) discs[this.board[x + i * DX[d]][y + i * DY[d]]]++;
        found += discs[p] == count && discs[None] == 4 - count;
      }
  return found;
}

bool cfHasWinner(CF this) { return lines(this, One, 4) + lines(this, Two, 4) > 0; }

bool cfFinished(CF this) { return this.movesDone == 42; }

static int points(CF this, Player p) { return 100 * lines(this, p, 3) + 10 * lines(this, p, 2); }

int cfState(CF this, Player p) { return points(this, p) - points(this, cfNextPlayer(p)); }

int cfEvalState(CF this) { return cfHasWinner(this) ? -100000 : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe == 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation children = cfMkNextGeneration(this);
  for (int i = 0; i < 7 && alpha < beta; i++) {
    int value = children[i] ? -cfAlphaBeta(*children[i], tiefe - 1, -beta, -alpha) : alpha;
    if (value > alpha) alpha = value;
  }
  cfDeleteGeneration(children);
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  unsigned int best = 0;
  int bestValue = -2000000;
  for (unsigned int m = 1; m <= 7; m++) {
    if (!cfIsMove(this, m)) continue;
    CF next = cfMakeMove(this, m);
    int value = -cfAlphaBeta(next, depth, -2000000, 2000000);
    if (value > bestValue) best = m, bestValue = value;
    cfDeleteCF(next);
  }
  return cfMakeMove(this, best);
}
