/* The naive twin: the documented rules and search on a plain array. Columns count from 0. */
#ifndef TWIN_H
#define TWIN_H

typedef struct {
  int cells[7][6];
  int mover, discs;
} Twin;

static inline Twin twinNew(void) { return (Twin){.mover = 1}; }
static inline int twinCell(const Twin *t, int column, int row) { return t->cells[column][row]; }
static inline int twinHasRoom(const Twin *t, int column) { return t->cells[column][5] == 0; }

static inline Twin twinPlay(const Twin *t, int column) {
  Twin next = *t;
  int row = 5;
  while (row > 0 && next.cells[column][row - 1] == 0) row--;
  next.cells[column][row] = t->mover;
  next.mover = t->mover == 1 ? 2 : 1;
  next.discs++;
  return next;
}

/* Copies the cells from (column, row) to the edge. Returns 0 unless it starts at the other edge. */
static inline int twinLine(const Twin *t, int column, int row, int direction, int line[7]) {
  int right = direction != 0, up = direction == 0 ? 1 : direction - 2, length = 0;
  if (column - right >= 0 && row - up >= 0 && row - up < 6) return 0;
  for (; column < 7 && row >= 0 && row < 6; column += right, row += up)
    line[length++] = t->cells[column][row];
  return length;
}

/* Cuts every line into runs. Adds up each player's points, and says whether a run is a win. */
static inline int twinScan(const Twin *t, int points[3]) {
  int won = 0, line[7];
  for (int i = 0; i < 4 * 42; i++) {
    int length = twinLine(t, i % 7, i / 7 % 6, i / 42, line);
    for (int from = 0, to = 0; from < length; from = to) {
      int owner = line[from];
      while (to < length && line[to] == owner) to++;
      if (owner == 0) continue;
      int left = from, right = to;
      while (left > 0 && line[left - 1] != 3 - owner) left--;
      while (right < length && line[right] != 3 - owner) right++;
      if (to - from >= 4) won = 1;
      if (to - from == 3 && right - left >= 4) points[owner] += 100;
      if (to - from == 2 && right - left >= 4) points[owner] += 10;
    }
  }
  return won;
}

static inline int twinWon(const Twin *t) { return twinScan(t, (int[3]){0}); }

static inline int twinState(const Twin *t, int player) {
  int points[3] = {0};
  twinScan(t, points);
  return points[player] - points[3 - player];
}

static inline int twinColumn(int rank) { return "4352617"[rank] - '1'; }

/* Alpha-beta in which a loss costs a million plus the cells that stay empty. */
static inline int twinSearch(const Twin *t, int depth, int low, int high) {
  int points[3] = {0};
  if (twinScan(t, points)) return t->discs - 1000042;
  if (depth == 0 || t->discs == 42) return points[t->mover] - points[3 - t->mover];
  for (int rank = 0; rank < 7; rank++) {
    if (!twinHasRoom(t, twinColumn(rank))) continue;
    Twin next = twinPlay(t, twinColumn(rank));
    int value = -twinSearch(&next, depth - 1, -high, -low);
    if (value >= high) return high;
    if (value > low) low = value;
  }
  return low;
}

static inline int twinAlphaBeta(const Twin *t, int depth, int alpha, int beta) {
  int value = twinSearch(t, depth, -1000000, 1000000);
  if (twinWon(t)) return -1000000;
  if (depth == 0 || t->discs == 42) return value;
  if (alpha >= beta || value < alpha) return alpha;
  return value > beta ? beta : value;
}

static inline int twinBest(const Twin *t, int depth) {
  int best = -1, bestValue = -2000000, bestBlocks = 0;
  Twin passed = *t;
  passed.mover = 3 - t->mover;
  for (int rank = 0; rank < 7; rank++) {
    int column = twinColumn(rank);
    if (!twinHasRoom(t, column)) continue;
    Twin next = twinPlay(t, column), threat = twinPlay(&passed, column);
    int blocks = twinWon(&threat), toBeat = bestValue - (blocks && !bestBlocks);
    int value = -twinSearch(&next, depth, -2000000, -toBeat);
    if (value > toBeat) best = column, bestValue = value, bestBlocks = blocks;
  }
  return best;
}

#endif
