/* The library's rules and search, for the stand-ins. The checker's tests hold them to the library. */
#include "harness.h"

static const int STEPS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
static const int ORDER[cfCOLUMNS] = {3, 2, 4, 1, 5, 0, 6};

static Player other(Player player) { return player == One ? Two : One; }

/* How many cells in a row, from one step beyond (c, r), hold `a` or `b`. */
static int stretch(const Plain *plain, int c, int r, int dc, int dr, Player a, Player b) {
  for (int count = 0;; count++) {
    c += dc, r += dr;
    if (c < 0 || c >= cfCOLUMNS || r < 0 || r >= cfROWS) return count;
    if (plain->cells[c][r] != a && plain->cells[c][r] != b) return count;
  }
}

static int lineThrough(const Plain *plain, int c, int r, int d, Player also) {
  Player owner = plain->cells[c][r];
  return 1 + stretch(plain, c, r, STEPS[d][0], STEPS[d][1], owner, also) +
         stretch(plain, c, r, -STEPS[d][0], -STEPS[d][1], owner, also);
}

static bool winsAt(const Plain *plain, int c, int r) {
  for (int d = 0; d < 4; d++)
    if (plain->cells[c][r] != None && lineThrough(plain, c, r, d, plain->cells[c][r]) >= 4) return true;
  return false;
}

bool hasWinner(const Plain *plain) {
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++)
    if (winsAt(plain, i / cfROWS, i % cfROWS)) return true;
  return false;
}

int runs(const Plain *plain, Player player) {
  int points = 0;
  for (int i = 0; i < 4 * cfCOLUMNS * cfROWS; i++) {
    int d = i % 4, r = i / 4 % cfROWS, c = i / 4 / cfROWS;
    if (plain->cells[c][r] != player || stretch(plain, c, r, -STEPS[d][0], -STEPS[d][1], player, player))
      continue;
    int length = lineThrough(plain, c, r, d, player);
    if ((length == 2 || length == 3) && lineThrough(plain, c, r, d, None) >= 4)
      points += length == 2 ? 10 : 100;
  }
  return points;
}

bool hasRoom(const Plain *plain, int column) {
  return column >= 0 && column < cfCOLUMNS && plain->cells[column][cfROWS - 1] == None;
}

Plain play(const Plain *plain, int column) {
  Plain next = *plain;
  int row = 0;
  while (next.cells[column][row] != None) row++;
  next.cells[column][row] = plain->fields.currentPlayer;
  next.fields = (CF){NULL, other(plain->fields.currentPlayer), plain->fields.movesDone + 1, row, column};
  return next;
}

static bool lastMoveWon(const Plain *plain) {
  return plain->fields.lastRow >= 0 && winsAt(plain, plain->fields.lastColumn, plain->fields.lastRow);
}

/* Takes its state by value, since the heuristic may write to it. */
static int rate(Plain leaf) {
  Player *columns[cfCOLUMNS];
  for (int c = 0; c < cfCOLUMNS; c++) columns[c] = leaf.cells[c];
  leaf.fields.board = columns;
  int value = cfState(leaf.fields, leaf.fields.currentPlayer);
  return value >= WIN ? WIN - 1 : value <= -WIN ? 1 - WIN : value;
}

int search(const Plain *plain, int depth, int alpha, int beta) {
  int empty = cfCOLUMNS * cfROWS - (int)plain->fields.movesDone;
  if (lastMoveWon(plain)) return -WIN - empty;
  if (depth == 0 || empty == 0) return rate(*plain);
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (!hasRoom(plain, ORDER[i])) continue;
    Plain next = play(plain, ORDER[i]);
    int value = -search(&next, depth - 1, -beta, -alpha);
    if (value >= beta) return beta;
    if (value > alpha) alpha = value;
  }
  return alpha;
}

int bestColumn(const Plain *plain, int depth) {
  int best = -1, bestValue = -2 * WIN;
  Plain passed = *plain;
  passed.fields.currentPlayer = other(plain->fields.currentPlayer);
  /* The first round tries the moves that block, so that they win ties. */
  for (int i = 0; i < 2 * cfCOLUMNS; i++) {
    int column = ORDER[i % cfCOLUMNS];
    if (!hasRoom(plain, column)) continue;
    Plain next = play(plain, column), theirs = play(&passed, column);
    if (lastMoveWon(&theirs) != (i < cfCOLUMNS)) continue;
    int value = -search(&next, depth, -2 * WIN, -bestValue);
    if (value > bestValue) best = column, bestValue = value;
  }
  return best;
}
