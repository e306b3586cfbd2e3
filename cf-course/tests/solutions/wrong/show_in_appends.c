/* Fails: cfShowCFIn */
/* The student takes the buffer of cfShowCFIn for a string to be continued, not for raw memory,
   and adds the board after whatever text is already in it. */
#include "CF.h"
#include <string.h>

static const char *CELL[] = {"| ", "|O", "|X"};
static const int STEP[4][2] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

Player cfNextPlayer(Player p) { return p == None ? None : 3 - p; }

CF cfNewCF() {
  CF s = {calloc(cfCOLUMNS, sizeof *s.board), One, 0, -1, -1};
  for (int x = 0; x < cfCOLUMNS; ++x) s.board[x] = calloc(cfROWS, sizeof **s.board);
  return s;
}

void cfDeleteCF(CF s) {
  for (int x = cfCOLUMNS; x--;) free(s.board[x]);
  free(s.board);
}

void cfShowCFIn(CF s, char *out) {
  for (int y = cfROWS; y--;) {
    for (int x = 0; x < cfCOLUMNS; ++x) strcat(out, CELL[s.board[x][y]]);
    strcat(out, "|\n");
  }
}

char *cfShowCF(CF s) {
  char *out = calloc(100, 1);
  cfShowCFIn(s, out);
  return out;
}

bool cfIsMove(CF s, unsigned int m) { return m != 0 && m <= cfCOLUMNS && !s.board[m - 1][cfROWS - 1]; }

CF cfMakeMove(CF s, unsigned int m) {
  Player **b = cfNewCF().board;
  int y = 0;
  for (int x = 0; x < cfCOLUMNS; ++x) memcpy(b[x], s.board[x], cfROWS * sizeof **b);
  s.board = b;
  if (!cfIsMove(s, m)) return s;
  while (b[m - 1][y]) ++y;
  b[m - 1][y] = s.currentPlayer;
  return (CF){b, cfNextPlayer(s.currentPlayer), s.movesDone + 1, y, m - 1};
}

void cfNextGeneration(CF s, Generation g) {
  for (int x = 0; x < cfCOLUMNS; ++x)
    if ((g[x] = cfIsMove(s, x + 1) ? malloc(sizeof s) : NULL)) *g[x] = cfMakeMove(s, x + 1);
}

Generation cfMkNextGeneration(CF s) {
  Generation g = malloc(cfCOLUMNS * sizeof *g);
  cfNextGeneration(s, g);
  return g;
}

void cfDeleteGeneration(Generation g) {
  for (int x = 0; x < cfCOLUMNS; ++x)
    if (g[x]) {
      cfDeleteCF(*g[x]);
      free(g[x]);
    }
  free(g);
}

/* Sums weight[n] over all fours in which p has n discs and the opponent none. */
static int scan(CF s, Player p, const int weight[5]) {
  int sum = 0;
  for (int i = 0; i < 42 * 4; ++i) {
    int x = i % 7, y = i / 7 % 6, n = 0, k;
    for (k = 0; k < 4; ++k, x += STEP[i / 42][0], y += STEP[i / 42][1]) {
      if (x < 0 || x > 6 || y > 5 || s.board[x][y] == cfNextPlayer(p)) break;
      n += s.board[x][y] == p;
    }
    if (k == 4) sum += weight[n];
  }
  return sum;
}

bool cfHasWinner(CF s) {
  const int w[5] = {[4] = 1};
  return scan(s, One, w) + scan(s, Two, w) > 0;
}

bool cfFinished(CF s) { return s.movesDone >= 42; }

int cfState(CF s, Player p) {
  const int w[5] = {[2] = 10, [3] = 100};
  return scan(s, p, w) - scan(s, cfNextPlayer(p), w);
}

int cfEvalState(CF s) { return cfHasWinner(s) ? -(1 << 20) : cfState(s, s.currentPlayer); }

static int search(CF s, int depth, int alpha, int beta, int *move) {
  Generation g = cfMkNextGeneration(s);
  for (int x = 0; x < cfCOLUMNS && alpha < beta; ++x) {
    int v = g[x] ? -cfAlphaBeta(*g[x], depth - 1, -beta, -alpha) : alpha;
    if (v > alpha) {
      alpha = v;
      *move = x + 1;
    }
  }
  cfDeleteGeneration(g);
  return alpha;
}

int cfAlphaBeta(CF s, int depth, int alpha, int beta) {
  int unused;
  if (depth <= 0 || cfFinished(s) || cfHasWinner(s)) return cfEvalState(s);
  return search(s, depth, alpha, beta, &unused);
}

CF cfBestMove(CF s, int depth) {
  int move = 0;
  search(s, depth, -(1 << 24), 1 << 24, &move);
  return cfMakeMove(s, move);
}
