/* Converts the board to two 64-bit masks and does the winner test, the rating and the whole search with
 * shifts and popcounts. */
#include "CF.h"
#include <stdint.h>
#include <string.h>

typedef uint64_t bits;

/* Seven bits per column; the top one stays empty so that lines cannot wrap. */
static const bits BOTTOM = 0x40810204081ULL;
#define FIELD (BOTTOM * 63)
static const int SHIFTS[] = {1, 6, 7, 8};
static const int ORDER[] = {3, 4, 2, 5, 1, 6, 0};
static const int MATE = 1 << 20;

static bits mask_of(CF g, Player p) {
  bits m = 0;
  for (int c = 0; c < cfCOLUMNS; ++c)
    for (int r = 0; r < cfROWS; ++r) m |= (bits)(g.board[c][r] == p) << (7 * c + r);
  return m;
}

static bits four(bits m, int s) {
  m &= m >> s;
  return m & m >> 2 * s;
}

static bool won(bits m) { return four(m, 1) | four(m, 6) | four(m, 7) | four(m, 8); }

static int chances(bits me, bits you) {
  int sum = 0;
  for (int i = 0; i < 4; ++i) {
    int s = SHIFTS[i];
    bits open = four(FIELD & ~you, s);
    bits a = me, b = me >> s, c = me >> 2 * s, d = me >> 3 * s;
    bits odd = a ^ b ^ c ^ d;
    bits two_or_three = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    sum += 100 * __builtin_popcountll(open & two_or_three & odd);
    sum += 10 * __builtin_popcountll(open & two_or_three & ~odd);
  }
  return sum;
}

static bits drop(bits taken, int c) { return (taken + BOTTOM) & (bits)63 << 7 * c; }

static int search(bits me, bits you, int depth, int alpha, int beta) {
  if (won(you)) return -MATE;
  if (depth <= 0 || (me | you) == FIELD) return chances(me, you) - chances(you, me);
  int best = -2 * MATE;
  for (int i = 0; i < cfCOLUMNS && best < beta; ++i) {
    bits disc = drop(me | you, ORDER[i]);
    if (!disc) continue;
    int v = -search(you, me | disc, depth - 1, -beta, -alpha);
    if (v > best) best = v;
    if (v > alpha) alpha = v;
  }
  return best;
}

Player cfNextPlayer(Player p) {
  static const Player other[] = {None, Two, One};
  return other[p];
}

CF cfNewCF(void) {
  Player **cols = malloc(cfCOLUMNS * sizeof *cols);
  Player *cells = calloc(cfCOLUMNS * cfROWS, sizeof *cells);
  for (int c = 0; c < cfCOLUMNS; ++c) cols[c] = &cells[c * cfROWS];
  return (CF){.board = cols, .currentPlayer = One, .movesDone = 0, .lastRow = -1, .lastColumn = -1};
}

void cfDeleteCF(CF g) {
  free(g.board[0]);
  free(g.board);
}

void cfShowCFIn(CF g, char *out) {
  for (int r = 0; r < cfROWS; ++r) {
    char *line = memcpy(out + 16 * (cfROWS - 1 - r), "| | | | | | | |\n", 16);
    for (int c = 0; c < cfCOLUMNS; ++c)
      if (g.board[c][r]) line[2 * c + 1] = g.board[c][r] == One ? 'O' : 'X';
  }
  out[16 * cfROWS - 1] = '\0';
}

char *cfShowCF(CF g) {
  char *out = malloc(16 * cfROWS);
  cfShowCFIn(g, out);
  return out;
}

bool cfIsMove(CF g, unsigned int m) { return m - 1 < cfCOLUMNS && g.board[m - 1][cfROWS - 1] == None; }

CF cfMakeMove(CF g, unsigned int m) {
  CF n = cfNewCF();
  for (int c = 0; c < cfCOLUMNS; ++c) memcpy(n.board[c], g.board[c], cfROWS * sizeof(Player));
  int bit = __builtin_ctzll(drop(FIELD & ~mask_of(g, None), m - 1));
  n.lastColumn = bit / 7;
  n.lastRow = bit % 7;
  n.board[n.lastColumn][n.lastRow] = g.currentPlayer;
  n.movesDone = g.movesDone + 1;
  n.currentPlayer = cfNextPlayer(g.currentPlayer);
  return n;
}

void cfNextGeneration(CF g, Generation out) {
  memset(out, 0, cfCOLUMNS * sizeof *out);
  for (unsigned m = 1; m <= cfCOLUMNS; ++m)
    if (cfIsMove(g, m)) {
      CF n = cfMakeMove(g, m);
      out[m - 1] = memcpy(malloc(sizeof n), &n, sizeof n);
    }
}

Generation cfMkNextGeneration(CF g) {
  Generation out = malloc(cfCOLUMNS * sizeof *out);
  cfNextGeneration(g, out);
  return out;
}

void cfDeleteGeneration(Generation gen) {
  for (CF **p = gen; p != gen + cfCOLUMNS; ++p)
    if (*p) {
      cfDeleteCF(**p);
      free(*p);
    }
  free(gen);
}

bool cfHasWinner(CF g) { return won(mask_of(g, One)) || won(mask_of(g, Two)); }

bool cfFinished(CF g) { return mask_of(g, None) == 0; }

int cfState(CF g, Player p) {
  bits me = mask_of(g, p), you = mask_of(g, cfNextPlayer(p));
  return chances(me, you) - chances(you, me);
}

int cfEvalState(CF g) { return cfHasWinner(g) ? -MATE : cfState(g, g.currentPlayer); }

int cfAlphaBeta(CF g, int depth, int alpha, int beta) {
  return search(mask_of(g, g.currentPlayer), mask_of(g, cfNextPlayer(g.currentPlayer)), depth, alpha, beta);
}

CF cfBestMove(CF g, int depth) {
  bits me = mask_of(g, g.currentPlayer), you = mask_of(g, cfNextPlayer(g.currentPlayer));
  int best = -2 * MATE, column = 0;
  for (int i = 0; i < cfCOLUMNS; ++i) {
    bits disc = drop(me | you, ORDER[i]);
    if (!disc) continue;
    int v = won(me | disc) ? MATE + 1 : -search(you, me | disc, depth - 1, -2 * MATE, -best);
    if (v > best) {
      best = v;
      column = ORDER[i];
    }
  }
  return cfMakeMove(g, column + 1);
}
