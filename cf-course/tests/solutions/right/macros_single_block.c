/* Macros for nearly everything; the column pointers and the cells share one malloc block. Fail-soft search.
 */
#include "CF.h"
#include <limits.h>

#define NEW(T, n) ((T *)malloc((n) * sizeof(T)))
#define TIMES(i, n) for (int i = 0; i < (n); ++i)
#define EACH_CELL(x, y) TIMES(x, cfCOLUMNS) TIMES(y, cfROWS)
#define VALID(x, y) ((unsigned)(x) < cfCOLUMNS && (unsigned)(y) < cfROWS)
#define AT(x, y) (this.board[x][y])
#define IS(x, y, p) (VALID(x, y) && AT(x, y) == (p))
#define IN4(x, y, dx, dy, p) \
  (IS(x, y, p) + IS(x + dx, y + dy, p) + IS(x + 2 * dx, y + 2 * dy, p) + IS(x + 3 * dx, y + 3 * dy, p))
#define DIRECTIONS(DO) DO(1, 0) DO(0, 1) DO(1, 1) DO(1, -1)
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CELLS (cfCOLUMNS * cfROWS)
#define LINE (2 * cfCOLUMNS + 2)
#define LOST (-(INT_MAX / 2))

Player cfNextPlayer(Player p) { return (Player)((3 - p) % 3); }

CF cfNewCF() {
  CF this = {.currentPlayer = One, .lastRow = -1, .lastColumn = -1};
  this.board = (Player **)NEW(char, cfCOLUMNS * sizeof(Player *) + CELLS * sizeof(Player));
  TIMES(x, cfCOLUMNS) this.board[x] = (Player *)(this.board + cfCOLUMNS) + x * cfROWS;
  EACH_CELL(x, y) AT(x, y) = None;
  return this;
}

void cfDeleteCF(CF this) { free(this.board); }

void cfShowCFIn(CF this, char *result) {
  TIMES(i, cfROWS * LINE) result[i] = i % LINE == LINE - 1 ? '\n' : '|';
  EACH_CELL(x, y) result[(cfROWS - 1 - y) * LINE + 2 * x + 1] = " OX"[AT(x, y)];
  result[cfROWS * LINE - 1] = 0;
}

char *cfShowCF(CF this) {
  char *s = NEW(char, cfROWS *LINE);
  cfShowCFIn(this, s);
  return s;
}

bool cfIsMove(CF this, unsigned int m) { return IS(m - 1, cfROWS - 1, None); }

CF cfMakeMove(CF this, unsigned int m) {
  CF that = cfNewCF();
  EACH_CELL(x, y) that.board[x][y] = AT(x, y);
  that.lastColumn = m - 1;
  that.lastRow = 0;
  TIMES(y, cfROWS) that.lastRow += AT(m - 1, y) != None;
  that.board[that.lastColumn][that.lastRow] = this.currentPlayer;
  that.currentPlayer = cfNextPlayer(this.currentPlayer);
  that.movesDone = this.movesDone + 1;
  return that;
}

void cfNextGeneration(CF this, Generation result) {
  TIMES(x, cfCOLUMNS) {
    result[x] = cfIsMove(this, x + 1) ? NEW(CF, 1) : NULL;
    if (result[x]) *result[x] = cfMakeMove(this, x + 1);
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation g = NEW(CF *, cfCOLUMNS);
  cfNextGeneration(this, g);
  return g;
}

void cfDeleteGeneration(Generation bs) {
  TIMES(x, cfCOLUMNS) {
    if (bs[x]) cfDeleteCF(*bs[x]);
    free(bs[x]);
  }
  free(bs);
}

bool cfHasWinner(CF this) {
  if (!this.movesDone) return false;
  Player p = AT(this.lastColumn, this.lastRow);
#define CHECK(dx, dy) \
  TIMES(k, 4) if (IN4(this.lastColumn - k * dx, this.lastRow - k * dy, dx, dy, p) == 4) return true;
  DIRECTIONS(CHECK)
  return false;
}

bool cfFinished(CF this) { return this.movesDone >= CELLS; }

static int side(CF this, Player p) {
  int sum = 0;
#define RATE(dx, dy)                                                                                  \
  EACH_CELL(x, y) {                                                                                   \
    int own = IN4(x, y, dx, dy, p);                                                                   \
    if (own >= 2 && own + IN4(x, y, dx, dy, None) == 4) sum += own == 2 ? 10 : own == 3 ? 100 : 1000; \
  }
  DIRECTIONS(RATE)
  return sum;
}

int cfState(CF this, Player p) { return side(this, p) - side(this, cfNextPlayer(p)); }

int cfEvalState(CF this) { return cfHasWinner(this) ? LOST : cfState(this, this.currentPlayer); }

#define EACH_CHILD(x, g) TIMES(x, cfCOLUMNS) if ((g)[x])

int cfAlphaBeta(CF this, int d, int a, int b) {
  if (d < 1 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  int best = -INT_MAX;
  Generation g = cfMkNextGeneration(this);
  EACH_CHILD(x, g) {
    int v = -cfAlphaBeta(*g[x], d - 1, -b, -MAX(a, best));
    best = MAX(best, v);
    if (best >= b) break;
  }
  cfDeleteGeneration(g);
  return best;
}

CF cfBestMove(CF this, int depth) {
  int best = -INT_MAX, pick = 0;
  Generation g = cfMkNextGeneration(this);
  EACH_CHILD(x, g) {
    int v = -cfAlphaBeta(*g[x], depth - 1, -INT_MAX, -best);
    if (v > best) best = v, pick = x;
  }
  cfDeleteGeneration(g);
  return cfMakeMove(this, pick + 1);
}
