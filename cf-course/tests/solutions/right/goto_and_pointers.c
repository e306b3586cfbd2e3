/* Written like assembler: goto for loops and clean-up, walking pointers, and a board of two blocks with
 * checked mallocs. */
#include "CF.h"

static const signed char step[] = {0, 1, 1, 0, 1, 1, 1, -1};

static void *get(size_t n) {
  void *p = malloc(n);
  if (!p) abort();
  return p;
}

Player cfNextPlayer(Player p) { return p ? p ^ 3 : None; }

CF cfNewCF() {
  CF g = {0, One, 0, -1, -1};
  Player *p = get(42 * sizeof *p);
  int i = 0;
  g.board = get(7 * sizeof *g.board);
next:
  if (i % 6 == 0) g.board[i / 6] = p;
  *p++ = None;
  if (++i < 42) goto next;
  return g;
}

void cfDeleteCF(CF g) {
  free(*g.board);
  free(g.board);
}

void cfShowCFIn(CF g, char *s) {
  int x, y = 5;
row:
  x = 0;
  *s++ = '|';
col:
  *s++ = " OX"[g.board[x][y]];
  *s++ = '|';
  if (++x < 7) goto col;
  *s++ = '\n';
  if (y--) goto row;
  *s = 0;
}

char *cfShowCF(CF g) {
  char *s = get(97);
  cfShowCFIn(g, s);
  return s;
}

bool cfIsMove(CF g, unsigned int m) { return --m < 7 && !g.board[m][5]; }

CF cfMakeMove(CF g, unsigned int m) {
  Player **b = cfNewCF().board, *p;
  int i = 0;
copy:
  b[i / 6][i % 6] = g.board[i / 6][i % 6];
  if (++i < 42) goto copy;
  if (!cfIsMove(g, m)) goto done;
  p = b[--m];
up:
  if (*p) {
    p++;
    goto up;
  }
  *p = g.currentPlayer;
  g.lastRow = p - b[m];
  g.lastColumn = m;
  g.movesDone++;
  g.currentPlayer = cfNextPlayer(*p);
done:
  g.board = b;
  return g;
}

void cfNextGeneration(CF g, Generation out) {
  unsigned m = 1;
next:
  *out = 0;
  if (!cfIsMove(g, m)) goto skip;
  *out = get(sizeof g);
  **out = cfMakeMove(g, m);
skip:
  out++;
  if (m++ < 7) goto next;
}

Generation cfMkNextGeneration(CF g) {
  Generation out = get(7 * sizeof *out);
  cfNextGeneration(g, out);
  return out;
}

void cfDeleteGeneration(Generation bs) {
  CF **p = bs + 7;
next:
  if (*--p) cfDeleteCF(**p), free(*p);
  if (p != bs) goto next;
  free(bs);
}

/* Counts the windows by content: seen[discs of One][discs of Two]. */
static void census(CF g, int seen[5][5]) {
  int i = 0, x, y, dx, dy, k, n[3];
window:
  x = i / 24, y = i / 4 % 6;
  dx = step[i % 4 * 2], dy = step[i % 4 * 2 + 1];
  n[0] = n[1] = n[2] = k = 0;
cell:
  if (x > 6 || y < 0 || y > 5) goto skip;
  n[g.board[x][y]]++;
  x += dx, y += dy;
  if (++k < 4) goto cell;
  seen[n[One]][n[Two]]++;
skip:
  if (++i < 168) goto window;
}

bool cfHasWinner(CF g) {
  int seen[5][5] = {{0}};
  census(g, seen);
  return seen[4][0] || seen[0][4];
}

bool cfFinished(CF g) { return g.movesDone > 41; }

int cfState(CF g, Player p) {
  int seen[5][5] = {{0}}, v;
  census(g, seen);
  v = 100 * (seen[3][0] - seen[0][3]) + 10 * (seen[2][0] - seen[0][2]);
  return p == One ? v : -v;
}

int cfEvalState(CF g) { return cfHasWinner(g) ? -30000 : cfState(g, g.currentPlayer); }

int cfAlphaBeta(CF g, int d, int lo, int hi) {
  Generation kids;
  int i = 0, v;
  if (d <= 0 || cfFinished(g) || cfHasWinner(g)) return cfEvalState(g);
  kids = cfMkNextGeneration(g);
next:
  if (!kids[i]) goto skip;
  v = -cfAlphaBeta(*kids[i], d - 1, -hi, -lo);
  if (v >= hi) {
    lo = hi;
    goto out;
  }
  if (v > lo) lo = v;
skip:
  if (++i < 7) goto next;
out:
  cfDeleteGeneration(kids);
  return lo;
}

CF cfBestMove(CF g, int d) {
  CF t;
  int m = 7, best = 0, top = -32000, v;
next:
  if (!cfIsMove(g, m)) goto skip;
  t = cfMakeMove(g, m);
  if (cfHasWinner(t)) return t;
  v = -cfAlphaBeta(t, d - 1, -32000, -top);
  cfDeleteCF(t);
  if (v > top) top = v, best = m;
skip:
  if (--m) goto next;
  return cfMakeMove(g, best);
}
