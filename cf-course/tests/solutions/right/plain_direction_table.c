/* Textbook style: a malloc for each column, a direction table, windows of four cells and a fail-hard search.
 */
#include "CF.h"

#define WIN 100000
#define INF 1000000

static const int DIRS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static bool inside(int c, int r) { return c >= 0 && c < cfCOLUMNS && r >= 0 && r < cfROWS; }

Player cfNextPlayer(Player p) {
  if (p == One) return Two;
  if (p == Two) return One;
  return None;
}

CF cfNewCF() {
  CF game;
  game.board = malloc(cfCOLUMNS * sizeof(Player *));
  for (int c = 0; c < cfCOLUMNS; c++) {
    game.board[c] = malloc(cfROWS * sizeof(Player));
    for (int r = 0; r < cfROWS; r++) game.board[c][r] = None;
  }
  game.currentPlayer = One;
  game.movesDone = 0;
  game.lastRow = -1;
  game.lastColumn = -1;
  return game;
}

void cfDeleteCF(CF this) {
  for (int c = 0; c < cfCOLUMNS; c++) free(this.board[c]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  int n = 0;
  for (int r = cfROWS - 1; r >= 0; r--) {
    for (int c = 0; c < cfCOLUMNS; c++) {
      result[n++] = '|';
      result[n++] = this.board[c][r] == One ? 'O' : this.board[c][r] == Two ? 'X' : ' ';
    }
    result[n++] = '|';
    if (r > 0) result[n++] = '\n';
  }
  result[n] = '\0';
}

char *cfShowCF(CF this) {
  char *text = malloc(cfROWS * (2 * cfCOLUMNS + 2));
  cfShowCFIn(this, text);
  return text;
}

bool cfIsMove(CF this, unsigned int m) {
  return m >= 1 && m <= cfCOLUMNS && this.board[m - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF next = cfNewCF();
  for (int c = 0; c < cfCOLUMNS; c++)
    for (int r = 0; r < cfROWS; r++) next.board[c][r] = this.board[c][r];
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
  for (int c = 0; c < cfCOLUMNS; c++) {
    result[c] = NULL;
    if (cfIsMove(this, c + 1)) {
      result[c] = malloc(sizeof(CF));
      *result[c] = cfMakeMove(this, c + 1);
    }
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation gen = malloc(cfCOLUMNS * sizeof(CF *));
  cfNextGeneration(this, gen);
  return gen;
}

void cfDeleteGeneration(Generation bs) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (bs[c] == NULL) continue;
    cfDeleteCF(*bs[c]);
    free(bs[c]);
  }
  free(bs);
}

bool cfHasWinner(CF this) {
  if (this.lastColumn < 0) return false;
  Player p = this.board[this.lastColumn][this.lastRow];
  for (int d = 0; d < 4; d++) {
    int run = 0;
    for (int k = -3; k <= 3; k++) {
      int c = this.lastColumn + k * DIRS[d][0], r = this.lastRow + k * DIRS[d][1];
      run = inside(c, r) && this.board[c][r] == p ? run + 1 : 0;
      if (run == 4) return true;
    }
  }
  return false;
}

bool cfFinished(CF this) { return this.movesDone == cfCOLUMNS * cfROWS; }

int cfState(CF this, Player p) {
  static const int points[5] = {0, 0, 10, 100, 0};
  int score = 0;
  for (int c = 0; c < cfCOLUMNS; c++)
    for (int r = 0; r < cfROWS; r++)
      for (int d = 0; d < 4; d++) {
        if (!inside(c + 3 * DIRS[d][0], r + 3 * DIRS[d][1])) continue;
        int count[3] = {0, 0, 0};
        for (int k = 0; k < 4; k++) count[this.board[c + k * DIRS[d][0]][r + k * DIRS[d][1]]]++;
        if (count[cfNextPlayer(p)] == 0) score += points[count[p]];
        if (count[p] == 0) score -= points[count[cfNextPlayer(p)]];
      }
  return score;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -WIN : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int depth, int alpha, int beta) {
  if (depth <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation gen = cfMkNextGeneration(this);
  for (int c = 0; c < cfCOLUMNS && alpha < beta; c++) {
    if (gen[c] == NULL) continue;
    int value = -cfAlphaBeta(*gen[c], depth - 1, -beta, -alpha);
    if (value > alpha) alpha = value;
  }
  cfDeleteGeneration(gen);
  return alpha < beta ? alpha : beta;
}

CF cfBestMove(CF this, int depth) {
  Generation gen = cfMkNextGeneration(this);
  int best = 0, bestValue = -INF;
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (gen[c] == NULL) continue;
    int value = -cfAlphaBeta(*gen[c], depth - 1, -INF, INF);
    if (value > bestValue) {
      bestValue = value;
      best = c;
    }
  }
  CF chosen = *gen[best];
  free(gen[best]);
  gen[best] = NULL;
  cfDeleteGeneration(gen);
  return chosen;
}
