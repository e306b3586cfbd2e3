/* Keeps bounds of searched positions in a static hash table that lives across calls.
   An entry is used only for the same exact key and the same depth, so results never depend on earlier calls.
 */
#include "CF.h"
#include <limits.h>

#define TABLE_SIZE 16381
#define LOSS (-250000)

typedef struct {
  unsigned long long key;
  int depth, lower, upper;
} Entry;

static Entry table[TABLE_SIZE];
static const int DX[4] = {1, 1, 1, 0};
static const int DY[4] = {-1, 0, 1, 1};

static int heightOf(const Player *column) {
  int h = 0;
  while (h < cfROWS && column[h] != None) ++h;
  return h;
}

// Per column a leading 1 and then a bit per disc, so no two positions share a key.
static unsigned long long keyOf(CF s) {
  unsigned long long key = s.currentPlayer;
  for (int x = 0; x < cfCOLUMNS; ++x) {
    unsigned code = 1;
    for (int y = heightOf(s.board[x]) - 1; y >= 0; --y) code = code * 2 + (s.board[x][y] == Two);
    key = key << 7 | code;
  }
  return key;
}

Player cfNextPlayer(Player p) {
  switch (p) {
    case One: p = Two; break;
    case Two: p = One; break;
    case None: break;
  }
  return p;
}

CF cfNewCF() {
  CF s;
  s.lastRow = s.lastColumn = -1;
  s.movesDone = 0;
  s.currentPlayer = One;
  s.board = malloc(cfCOLUMNS * sizeof(Player *));
  for (int x = 0; x < cfCOLUMNS; ++x) s.board[x] = calloc(sizeof(Player), cfROWS);
  return s;
}

void cfDeleteCF(CF s) {
  if (s.board == NULL) return;
  for (int x = 0; x < cfCOLUMNS; ++x) free(s.board[x]);
  free(s.board);
}

void cfShowCFIn(CF s, char *result) {
  char *p = result + cfROWS * 16;
  // filled from the end, bottom row first
  for (int y = 0; y < cfROWS; ++y) {
    *--p = y == 0 ? '\0' : '\n';
    *--p = '|';
    for (int x = cfCOLUMNS - 1; x >= 0; --x) {
      *--p = s.board[x][y] == None ? ' ' : s.board[x][y] == Two ? 'X' : 'O';
      *--p = '|';
    }
  }
}

char *cfShowCF(CF s) {
  char *result = malloc(cfROWS * 16 + 1);
  cfShowCFIn(s, result);
  return result;
}

bool cfIsMove(CF s, unsigned int m) {
  return m > 0 && m < cfCOLUMNS + 1 && heightOf(s.board[m - 1]) != cfROWS;
}

CF cfMakeMove(CF s, unsigned int m) {
  CF t = {cfNewCF().board, cfNextPlayer(s.currentPlayer), s.movesDone + 1, heightOf(s.board[m - 1]), m - 1};
  for (int x = 0; x < cfCOLUMNS; ++x)
    for (int y = 0; y < cfROWS; ++y)
      t.board[x][y] = x == t.lastColumn && y == t.lastRow ? s.currentPlayer : s.board[x][y];
  return t;
}

Generation cfMkNextGeneration(CF s) {
  Generation g = calloc(cfCOLUMNS, sizeof(CF *));
  for (int x = 0; x < cfCOLUMNS; ++x) {
    if (heightOf(s.board[x]) == cfROWS) continue;
    g[x] = malloc(sizeof(CF));
    *g[x] = cfMakeMove(s, x + 1);
  }
  return g;
}

void cfNextGeneration(CF s, Generation result) {
  Generation g = cfMkNextGeneration(s);
  for (int x = 0; x < cfCOLUMNS; ++x) {
    result[x] = g[x];
    g[x] = NULL;
  }
  cfDeleteGeneration(g);
}

void cfDeleteGeneration(Generation g) {
  for (int x = 0; x < cfCOLUMNS; ++x)
    if (g[x] != NULL) cfDeleteCF(*g[x]), free(g[x]);
  free(g);
}

// Discs of p in the four cells from (x, y), or -1 if the edge or the opponent is in the way.
static int openDiscs(CF s, Player p, int x, int y, int d) {
  int n = 0;
  for (int k = 0; k < 4; ++k, x += DX[d], y += DY[d]) {
    if (x < 0 || x >= cfCOLUMNS || y < 0 || y >= cfROWS) return -1;
    if (s.board[x][y] == p)
      ++n;
    else if (s.board[x][y] != None)
      return -1;
  }
  return n;
}

bool cfHasWinner(CF s) {
  if (s.lastRow == -1 || s.lastColumn == -1) return false;
  Player p = s.board[s.lastColumn][s.lastRow];
  for (int d = 0; d < 4; ++d)
    for (int back = 0; back < 4; ++back)
      if (openDiscs(s, p, s.lastColumn - back * DX[d], s.lastRow - back * DY[d], d) == 4) return true;
  return false;
}

bool cfFinished(CF s) {
  int discs = 0;
  for (int x = 0; x < cfCOLUMNS; ++x) discs += heightOf(s.board[x]);
  return discs == cfCOLUMNS * cfROWS;
}

int cfState(CF s, Player p) {
  int score[3] = {0};
  for (Player q = One; q <= Two; ++q)
    for (int i = 0; i < cfCOLUMNS * cfROWS * 4; ++i)
      switch (openDiscs(s, q, i % cfCOLUMNS, i / cfCOLUMNS % cfROWS, i / (cfCOLUMNS * cfROWS))) {
        case 2: score[q] += 10; break;
        case 3: score[q] += 100; break;
      }
  return score[p] - score[cfNextPlayer(p)];
}

int cfEvalState(CF s) { return cfHasWinner(s) ? LOSS : cfState(s, s.currentPlayer); }

int cfAlphaBeta(CF s, int depth, int alpha, int beta) {
  if (depth <= 0 || cfHasWinner(s) || cfFinished(s)) return cfEvalState(s);
  unsigned long long key = keyOf(s);
  Entry *e = &table[key % TABLE_SIZE];
  if (e->key == key && e->depth == depth) {
    if (e->lower >= beta || e->lower == e->upper) return e->lower;
    if (e->upper <= alpha) return e->upper;
  }
  int best = -INT_MAX;
  for (int m = 1; m <= cfCOLUMNS && best < beta; ++m) {
    if (!cfIsMove(s, m)) continue;
    CF t = cfMakeMove(s, m);
    int v = -cfAlphaBeta(t, depth - 1, -beta, best > alpha ? -best : -alpha);
    cfDeleteCF(t);
    if (v > best) best = v;
  }
  *e = (Entry){key, depth, best > alpha ? best : -INT_MAX, best < beta ? best : INT_MAX};
  return best;
}

CF cfBestMove(CF s, int depth) {
  CF best = {NULL, None, 0, -1, -1};
  int bestValue = -INT_MAX;
  for (int m = 1; m <= cfCOLUMNS; ++m) {
    if (!cfIsMove(s, m)) continue;
    CF t = cfMakeMove(s, m);
    int v = -cfAlphaBeta(t, depth - 1, -INT_MAX, -bestValue);
    cfDeleteCF(v > bestValue ? best : t);
    if (v > bestValue) best = t, bestValue = v;
  }
  return best;
}
