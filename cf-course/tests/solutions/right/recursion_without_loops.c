/* Functional style with no loop at all: every repetition is a recursive helper. Wins are rated by the number
 * of discs played. */
#include "CF.h"

enum { VICTORY = 50000, LIMIT = 60000 };

typedef struct {
  int column, value;
} Choice;

Player cfNextPlayer(Player p) { return p == None ? None : p == One ? Two : One; }

/* -1 stands for a cell beyond the edge. */
static int cell(Player **b, int c, int r) {
  return c < 0 || c >= cfCOLUMNS || r < 0 || r >= cfROWS ? -1 : (int)b[c][r];
}

static Player *fillColumn(Player *to, const Player *from, int r) {
  if (r == cfROWS) return to;
  to[r] = from ? from[r] : None;
  return fillColumn(to, from, r + 1);
}

static Player **fillBoard(Player **to, Player **from, int c) {
  if (c == cfCOLUMNS) return to;
  to[c] = fillColumn(malloc(sizeof(Player[cfROWS])), from ? from[c] : NULL, 0);
  return fillBoard(to, from, c + 1);
}

static Player **cloneBoard(Player **from) { return fillBoard(malloc(sizeof(Player *[cfCOLUMNS])), from, 0); }

CF cfNewCF() { return (CF){cloneBoard(NULL), One, 0, -1, -1}; }

static void freeColumns(Player **b, int n) {
  if (n == 0) return;
  free(*b);
  freeColumns(b + 1, n - 1);
}

void cfDeleteCF(CF this) {
  freeColumns(this.board, cfCOLUMNS);
  free(this.board);
}

static char *draw(Player **b, int c, int r, char *out) {
  out[0] = '|';
  if (c < cfCOLUMNS) {
    out[1] = b[c][r] == None ? ' ' : b[c][r] == One ? 'O' : 'X';
    draw(b, c + 1, r, out + 2);
  } else if (r > 0) {
    out[1] = '\n';
    draw(b, 0, r - 1, out + 2);
  } else {
    out[1] = '\0';
  }
  return out;
}

char *cfShowCF(CF this) { return draw(this.board, 0, cfROWS - 1, malloc(2 * (cfCOLUMNS + 1) * cfROWS)); }

void cfShowCFIn(CF this, char *result) { draw(this.board, 0, cfROWS - 1, result); }

static int height(Player **b, int c, int r) { return cell(b, c, r) > 0 ? height(b, c, r + 1) : r; }

bool cfIsMove(CF this, unsigned int m) {
  return 0 < m && m <= cfCOLUMNS && height(this.board, m - 1, 0) < cfROWS;
}

CF cfMakeMove(CF this, unsigned int m) {
  const int c = m - 1, r = height(this.board, c, 0);
  Player **b = cloneBoard(this.board);
  b[c][r] = this.currentPlayer;
  return (CF){b, cfNextPlayer(this.currentPlayer), this.movesDone + 1, r, c};
}

static CF *box(CF value) {
  CF *p = malloc(sizeof *p);
  *p = value;
  return p;
}

static Generation breed(CF this, Generation g, int m) {
  if (m == 0) return g;
  g[m - 1] = cfIsMove(this, m) ? box(cfMakeMove(this, m)) : NULL;
  return breed(this, g, m - 1);
}

Generation cfMkNextGeneration(CF this) { return breed(this, malloc(sizeof(CF *[cfCOLUMNS])), cfCOLUMNS); }

void cfNextGeneration(CF this, Generation result) { breed(this, result, cfCOLUMNS); }

static void freeChildren(Generation g, int n) {
  if (n == 0) return;
  if (*g) {
    cfDeleteCF(**g);
    free(*g);
  }
  freeChildren(g + 1, n - 1);
}

void cfDeleteGeneration(Generation bs) {
  freeChildren(bs, cfCOLUMNS);
  free(bs);
}

static int ray(Player **b, int c, int r, int dc, int dr) {
  return cell(b, c + dc, r + dr) == cell(b, c, r) ? 1 + ray(b, c + dc, r + dr, dc, dr) : 0;
}

static bool joins(CF g, int dc, int dr) {
  return ray(g.board, g.lastColumn, g.lastRow, dc, dr) + ray(g.board, g.lastColumn, g.lastRow, -dc, -dr) >= 3;
}

bool cfHasWinner(CF this) {
  return this.lastRow != -1 &&
         (joins(this, 1, 0) || joins(this, 0, 1) || joins(this, 1, 1) || joins(this, -1, 1));
}

static bool fullFrom(CF this, unsigned m) {
  return m > cfCOLUMNS || (!cfIsMove(this, m) && fullFrom(this, m + 1));
}

bool cfFinished(CF this) { return fullFrom(this, 1); }

static int window(Player **b, int p, int c, int r, int dc, int dr, int left, int own) {
  if (left == 0) return own == 3 ? 100 : own == 2 ? 10 : 0;
  const int here = cell(b, c, r);
  return here != p && here != None ? 0 : window(b, p, c + dc, r + dr, dc, dr, left - 1, own + (here == p));
}

static int total(Player **b, Player p, int i) {
  const int c = i / cfROWS, r = i % cfROWS;
  if (c == cfCOLUMNS) return 0;
  return window(b, p, c, r, 1, 0, 4, 0) + window(b, p, c, r, 0, 1, 4, 0) + window(b, p, c, r, 1, 1, 4, 0) +
         window(b, p, c, r, -1, 1, 4, 0) + total(b, p, i + 1);
}

int cfState(CF this, Player p) { return total(this.board, p, 0) - total(this.board, cfNextPlayer(p), 0); }

int cfEvalState(CF this) {
  return cfHasWinner(this) ? (int)this.movesDone - VICTORY : cfState(this, this.currentPlayer);
}

static Choice choose(CF this, int m, int depth, Choice best, int beta) {
  if (m > cfCOLUMNS || best.value >= beta) return best;
  if (!cfIsMove(this, m)) return choose(this, m + 1, depth, best, beta);
  const CF child = cfMakeMove(this, m);
  const int value = -cfAlphaBeta(child, depth - 1, -beta, -best.value);
  cfDeleteCF(child);
  return choose(this, m + 1, depth, value > best.value ? (Choice){m, value} : best, beta);
}

int cfAlphaBeta(CF this, int depth, int alpha, int beta) {
  if (depth <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  return choose(this, 1, depth, (Choice){0, alpha}, beta).value;
}

CF cfBestMove(CF this, int depth) {
  return cfMakeMove(this, choose(this, 1, depth, (Choice){0, -LIMIT}, LIMIT).column);
}
