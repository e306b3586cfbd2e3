/* A right solution as a beginner writes it: the board in two blocks, nothing static, and a loop for
 * each direction. cfMkNextGeneration allocates the seven CFs, which cfNextGeneration only fills. The
 * search is fail-soft and prefers quick wins, and the depth of cfBestMove counts the move itself. */
#include <stdio.h>
#include <string.h>

#include "CF.h"

int WIN = 50000;
int ENDLESS = 900000;
int order[7] = {4, 3, 5, 2, 6, 1, 7};
int bestColumn;

Player cfNextPlayer(Player p) {
  if (p == One) return Two;
  if (p == Two) return One;
  return None;
}

Player **allocate(void) {
  Player **board = malloc(cfCOLUMNS * sizeof(Player *));
  Player *cells = malloc(cfCOLUMNS * cfROWS * sizeof(Player));
  for (int c = 0; c < cfCOLUMNS; c++) board[c] = &cells[c * cfROWS];
  return board;
}

CF cfNewCF() {
  CF game;
  game.board = allocate();
  for (int c = 0; c < cfCOLUMNS; c++)
    for (int r = 0; r < cfROWS; r++) game.board[c][r] = None;
  game.currentPlayer = One;
  game.movesDone = 0;
  game.lastRow = -1;
  game.lastColumn = -1;
  return game;
}

void cfDeleteCF(CF this) {
  free(this.board[0]);
  free(this.board);
}

char symbol(Player p) {
  if (p == One) return 'O';
  if (p == Two) return 'X';
  return ' ';
}

void cfShowCFIn(CF this, char *result) {
  strcpy(result, "");
  for (int r = 5; r >= 0; r--) {
    for (int c = 0; c <= 6; c++) {
      char cell[3];
      snprintf(cell, 3, "|%c", symbol(this.board[c][r]));
      strcat(result, cell);
    }
    strcat(result, "|\n");
  }
}

char *cfShowCF(CF this) {
  char *result = malloc(6 * 16 + 1);
  cfShowCFIn(this, result);
  return result;
}

int height(CF this, int c) {
  int discs = 0;
  while (discs < cfROWS && this.board[c][discs] != None) discs++;
  return discs;
}

bool cfIsMove(CF this, unsigned int m) {
  if (m < 1 || m > 7) return false;
  return height(this, m - 1) < cfROWS;
}

CF copy(CF this) {
  CF twin = this;
  twin.board = allocate();
  for (int c = 0; c < cfCOLUMNS; c++) memcpy(twin.board[c], this.board[c], cfROWS * sizeof(Player));
  return twin;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF next = copy(this);
  next.lastColumn = m - 1;
  next.lastRow = height(this, next.lastColumn);
  next.board[next.lastColumn][next.lastRow] = this.currentPlayer;
  next.currentPlayer = cfNextPlayer(this.currentPlayer);
  next.movesDone++;
  return next;
}

Generation cfMkNextGeneration(CF this) {
  Generation result = malloc(cfCOLUMNS * sizeof(CF *));
  for (int c = 0; c < cfCOLUMNS; c++) result[c] = malloc(sizeof(CF));
  cfNextGeneration(this, result);
  return result;
}

void cfNextGeneration(CF this, Generation result) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (cfIsMove(this, c + 1)) {
      *result[c] = cfMakeMove(this, c + 1);
    } else {
      free(result[c]);
      result[c] = NULL;
    }
  }
}

void cfDeleteGeneration(Generation bs) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (bs[c] != NULL) {
      cfDeleteCF(*bs[c]);
      free(bs[c]);
    }
  }
  free(bs);
}

bool same(Player a, Player b, Player c, Player d) { return a != None && a == b && b == c && c == d; }

bool cfHasWinner(CF this) {
  Player **b = this.board;
  bool won = false;
  for (int c = 0; c < 7; c++) {
    for (int r = 0; r < 6; r++) {
      if (c < 4 && same(b[c][r], b[c + 1][r], b[c + 2][r], b[c + 3][r])) won = true;
      if (r < 3 && same(b[c][r], b[c][r + 1], b[c][r + 2], b[c][r + 3])) won = true;
      if (c < 4 && r < 3 && same(b[c][r], b[c + 1][r + 1], b[c + 2][r + 2], b[c + 3][r + 3])) won = true;
      if (c < 4 && r > 2 && same(b[c][r], b[c + 1][r - 1], b[c + 2][r - 2], b[c + 3][r - 3])) won = true;
    }
  }
  return won;
}

bool cfFinished(CF this) {
  bool full = true;
  for (int c = 0; c < cfCOLUMNS; c++)
    if (this.board[c][cfROWS - 1] == None) full = false;
  return full;
}

int window(CF this, Player p, int c, int r, int right, int up) {
  int mine = 0;
  for (int i = 0; i < 4; i++) {
    Player disc = this.board[c + i * right][r + i * up];
    if (disc == cfNextPlayer(p)) return 0;
    if (disc == p) mine++;
  }
  if (mine == 3) return 100;
  if (mine == 2) return 10;
  return 0;
}

int score(CF this, Player p) {
  int sum = 0;
  for (int c = 0; c < 7; c++) {
    for (int r = 0; r < 6; r++) {
      if (c == 3 && this.board[c][r] == p) sum += 3;
      if (c <= 3) sum += window(this, p, c, r, 1, 0);
      if (r <= 2) sum += window(this, p, c, r, 0, 1);
      if (c <= 3 && r <= 2) sum += window(this, p, c, r, 1, 1);
      if (c >= 3 && r <= 2) sum += window(this, p, c, r, -1, 1);
    }
  }
  return sum;
}

int cfState(CF this, Player p) { return score(this, p) - score(this, cfNextPlayer(p)); }

int cfEvalState(CF this) {
  if (cfHasWinner(this)) return -WIN;
  return cfState(this, this.currentPlayer);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (cfHasWinner(this)) return -WIN - tiefe;
  if (tiefe <= 0 || cfFinished(this)) return cfEvalState(this);
  int best = -ENDLESS;
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (!cfIsMove(this, order[i])) continue;
    CF next = cfMakeMove(this, order[i]);
    int value = -cfAlphaBeta(next, tiefe - 1, -beta, -alpha);
    cfDeleteCF(next);
    if (value > best) best = value;
    if (best > alpha) alpha = best;
    if (alpha >= beta) break;
  }
  return best;
}

CF cfBestMove(CF this, int depth) {
  if (depth < 1) depth = 1;
  int best = -ENDLESS;
  Generation options = cfMkNextGeneration(this);
  for (int i = 0; i < cfCOLUMNS; i++) {
    CF *option = options[order[i] - 1];
    if (option == NULL) continue;
    int value = -cfAlphaBeta(*option, depth - 1, -ENDLESS, -best);
    if (value > best) {
      best = value;
      bestColumn = order[i];
    }
  }
  cfDeleteGeneration(options);
  return cfMakeMove(this, bestColumn);
}
