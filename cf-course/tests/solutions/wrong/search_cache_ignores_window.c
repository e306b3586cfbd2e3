/* Fails: cfAlphaBeta */
/* The student thinks that alpha and beta only save time and never change the result. So results
   are cached by position and depth, and a mere bound later passes for the exact value. */
#include "CF.h"
#include <stdint.h>

enum { SLOTS = 4093, LOSS = -1000000, LIMIT = 5000000 };

typedef struct {
  uint64_t mine, theirs;
  int depth, value;
} Entry;
static Entry table[SLOTS];

/* Eight bits per column; the two spare ones keep lines from running into the next column. */
static uint64_t bits(CF s, Player p) {
  uint64_t set = 0;
  for (int c = 0; c < cfCOLUMNS; ++c)
    for (int r = 0; r < cfROWS; ++r)
      if (s.board[c][r] == p) set |= UINT64_C(1) << (8 * c + r);
  return set;
}

static int quads(CF s, Player p, int discs) {
  static const int shifts[] = {1, 7, 8, 9};
  const uint64_t own = bits(s, p), usable = own | bits(s, None);
  int count = 0;
  for (int i = 0; i < 4; ++i) {
    uint64_t mask = 0;
    for (int k = 0; k < 4; ++k) mask |= UINT64_C(1) << (k * shifts[i]);
    for (; mask >> 56 == 0; mask <<= 1)
      count += (usable & mask) == mask && __builtin_popcountll(own & mask) == discs;
  }
  return count;
}

Player cfNextPlayer(Player p) { return p == None ? None : (Player)(p ^ 3); }

CF cfNewCF(void) {
  Player **columns = malloc(cfCOLUMNS * sizeof *columns);
  for (int c = 0; c < cfCOLUMNS; ++c) columns[c] = calloc(cfROWS, sizeof **columns);
  return (CF){.board = columns, .currentPlayer = One, .lastRow = -1, .lastColumn = -1};
}

void cfDeleteCF(CF s) {
  for (int c = 0; c < cfCOLUMNS; ++c) free(s.board[c]);
  free(s.board);
}

void cfShowCFIn(CF s, char *dst) {
  for (int r = cfROWS; r-- > 0;)
    for (int c = 0; c <= cfCOLUMNS; ++c) {
      *dst++ = '|';
      *dst++ = c < cfCOLUMNS ? " OX"[s.board[c][r]] : '\n';
    }
  *dst = '\0';
}

char *cfShowCF(CF s) {
  char *dst = malloc(2 * (cfCOLUMNS + 1) * cfROWS + 1);
  if (dst) cfShowCFIn(s, dst);
  return dst;
}

bool cfIsMove(CF s, unsigned m) { return m - 1u < cfCOLUMNS && s.board[m - 1][cfROWS - 1] == None; }

CF cfMakeMove(CF s, unsigned m) {
  CF t = s;
  t.board = cfNewCF().board;
  for (int c = 0; c < cfCOLUMNS; ++c)
    for (int r = 0; r < cfROWS; ++r) t.board[c][r] = s.board[c][r];
  if (!cfIsMove(s, m)) return t;
  t.lastColumn = (int)m - 1;
  t.lastRow = __builtin_ctzll(bits(s, None) >> (8 * t.lastColumn));
  t.board[t.lastColumn][t.lastRow] = s.currentPlayer;
  t.currentPlayer = cfNextPlayer(s.currentPlayer);
  ++t.movesDone;
  return t;
}

void cfNextGeneration(CF s, Generation out) {
  for (unsigned c = 0; c < cfCOLUMNS; ++c) {
    out[c] = cfIsMove(s, c + 1) ? malloc(sizeof *out[c]) : NULL;
    if (out[c]) *out[c] = cfMakeMove(s, c + 1);
  }
}

Generation cfMkNextGeneration(CF s) {
  Generation out = malloc(cfCOLUMNS * sizeof *out);
  if (out) cfNextGeneration(s, out);
  return out;
}

void cfDeleteGeneration(Generation gen) {
  for (int c = 0; c < cfCOLUMNS; ++c) {
    if (gen[c]) cfDeleteCF(*gen[c]);
    free(gen[c]);
  }
  free(gen);
}

bool cfHasWinner(CF s) { return quads(s, One, 4) || quads(s, Two, 4); }

bool cfFinished(CF s) { return bits(s, None) == 0; }

int cfState(CF s, Player p) {
  const Player o = cfNextPlayer(p);
  return 100 * (quads(s, p, 3) - quads(s, o, 3)) + 10 * (quads(s, p, 2) - quads(s, o, 2));
}

int cfEvalState(CF s) { return cfHasWinner(s) ? LOSS : cfState(s, s.currentPlayer); }

int cfAlphaBeta(CF s, int depth, int alpha, int beta) {
  if (depth <= 0 || cfFinished(s) || cfHasWinner(s)) return cfEvalState(s);

  const uint64_t mine = bits(s, s.currentPlayer), theirs = bits(s, cfNextPlayer(s.currentPlayer));
  Entry *slot = &table[(mine * 31 + theirs) % SLOTS];
  if (slot->mine == mine && slot->theirs == theirs && slot->depth == depth) return slot->value;

  for (unsigned m = 1; m <= cfCOLUMNS && alpha < beta; ++m) {
    if (!cfIsMove(s, m)) continue;
    CF t = cfMakeMove(s, m);
    const int value = -cfAlphaBeta(t, depth - 1, -beta, -alpha);
    cfDeleteCF(t);
    if (value > alpha) alpha = value;
  }
  *slot = (Entry){mine, theirs, depth, alpha};
  return alpha;
}

CF cfBestMove(CF s, int depth) {
  unsigned chosen = 0;
  int best = -LIMIT;
  for (unsigned m = 1; m <= cfCOLUMNS; ++m) {
    if (!cfIsMove(s, m)) continue;
    CF t = cfMakeMove(s, m);
    const int value = -cfAlphaBeta(t, depth - 1, -LIMIT, LIMIT);
    cfDeleteCF(t);
    if (value > best) {
      best = value;
      chosen = m;
    }
  }
  return cfMakeMove(s, chosen);
}
