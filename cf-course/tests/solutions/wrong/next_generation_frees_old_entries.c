/* Fails: cfNextGeneration */
/* The student takes the array given to cfNextGeneration for an earlier generation that it must
   clean up. It frees whatever the slots point to, though that is garbage or the caller's. */
#include "CF.h"
#include <string.h>

#define W cfCOLUMNS
#define H cfROWS
#define BIG 10000000

Player cfNextPlayer(Player p) { return (p == None) ? p : (p == Two) ? One : Two; }

static Player **makeGrid(Player **source) {
  Player **grid = malloc(W * sizeof(Player *));
  for (int c = 0; c < W; c++) {
    grid[c] = calloc(H, sizeof(Player));
    if (source) memcpy(grid[c], source[c], H * sizeof(Player));
  }
  return grid;
}

CF cfNewCF() {
  CF fresh = {makeGrid(NULL), One, 0, -1, -1};
  return fresh;
}

void cfDeleteCF(CF this) {
  for (int c = 0; c < W; c++) free(this.board[c]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  memset(result, '|', H * 16);
  for (int r = 0; r < H; r++) {
    char *line = result + (H - 1 - r) * 16;
    for (int c = 0; c < W; c++) line[2 * c + 1] = " OX"[this.board[c][r]];
    line[15] = '\n';
  }
  result[H * 16] = '\0';
}

char *cfShowCF(CF this) {
  char *str = malloc(H * 16 + 1);
  cfShowCFIn(this, str);
  return str;
}

bool cfIsMove(CF this, unsigned int m) { return m - 1 < W && this.board[m - 1][H - 1] == None; }

CF cfMakeMove(CF this, unsigned int m) {
  this.board = makeGrid(this.board);
  if (!cfIsMove(this, m)) return this;
  Player *slot = this.board[m - 1];
  while (*slot != None) slot++;
  *slot = this.currentPlayer;
  this.lastRow = slot - this.board[m - 1];
  this.lastColumn = m - 1;
  this.movesDone++;
  this.currentPlayer = cfNextPlayer(*slot);
  return this;
}

static void clearSlots(Generation gen) {
  for (int c = 0; c < W; c++) {
    if (gen[c]) cfDeleteCF(*gen[c]);
    free(gen[c]);
    gen[c] = NULL;
  }
}

void cfNextGeneration(CF this, Generation result) {
  clearSlots(result);
  for (int c = 0; c < W; c++) {
    if (!cfIsMove(this, c + 1)) continue;
    result[c] = malloc(sizeof(CF));
    *result[c] = cfMakeMove(this, c + 1);
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation gen = calloc(W, sizeof(CF *));
  cfNextGeneration(this, gen);
  return gen;
}

void cfDeleteGeneration(Generation bs) {
  clearSlots(bs);
  free(bs);
}

static int run(CF g, int c, int r, int dc, int dr) {
  if (c < 0 || c >= W || r < 0 || r >= H) return 0;
  if (g.board[c][r] != g.board[g.lastColumn][g.lastRow]) return 0;
  return 1 + run(g, c + dc, r + dr, dc, dr);
}

bool cfHasWinner(CF this) {
  int c = this.lastColumn, r = this.lastRow;
  for (int k = 5; k < 9; k++) {
    int dc = k / 3 - 1, dr = k % 3 - 1;
    if (run(this, c, r, dc, dr) + run(this, c, r, -dc, -dr) - 1 >= 4) return true;
  }
  return false;
}

bool cfFinished(CF this) { return this.movesDone == W * H; }

int cfState(CF this, Player p) {
  const int worth[] = {0, 0, 10, 100, 0};
  int score = 0;
  for (int k = 5; k < 9; k++) {
    int dc = k / 3 - 1, dr = k % 3 - 1;
    for (int c = 0; c < W - 3 * dc; c++)
      for (int r = (dr < 0 ? 3 : 0); r < (dr > 0 ? H - 3 : H); r++) {
        int n[3] = {0, 0, 0};
        for (int i = 0; i < 4; i++) n[this.board[c + i * dc][r + i * dr]]++;
        if (!n[One] || !n[Two]) score += worth[n[p]] - worth[n[cfNextPlayer(p)]];
      }
  }
  return score;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -BIG / 10 : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  CF *gen[W] = {NULL};
  int best = -BIG;
  cfNextGeneration(this, gen);
  for (int c = 0; c < W && best < beta; c++) {
    if (!gen[c]) continue;
    int v = -cfAlphaBeta(*gen[c], tiefe - 1, -beta, -(best > alpha ? best : alpha));
    if (v > best) best = v;
  }
  clearSlots(gen);
  return best;
}

CF cfBestMove(CF this, int depth) {
  Generation gen = cfMkNextGeneration(this);
  int best = -BIG, column = -1;
  for (int c = 0; c < W; c++) {
    int v = gen[c] ? -cfAlphaBeta(*gen[c], depth - 1, -BIG, BIG) : -BIG;
    if (v > best) {
      best = v;
      column = c;
    }
  }
  cfDeleteGeneration(gen);
  return cfMakeMove(this, column + 1);
}
