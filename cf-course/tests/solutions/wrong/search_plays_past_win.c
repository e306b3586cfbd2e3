/* Fails: cfAlphaBeta */
/* The student thinks that wins are a matter for the evaluation alone, so the search stops only at
   depth 0 or on a full board. It plays on after four in a row, and the win gets lost. */
#include "CF.h"

Player cfNextPlayer(Player p) { return p == Two ? One : p == One ? Two : p; }

CF cfNewCF() {
  CF n = {malloc(sizeof(Player *) * 7), One, 0, -1, -1};
  int a;
  for (a = 0; a < 7; a++) n.board[a] = calloc(6, sizeof(Player));
  return n;
}

void cfDeleteCF(CF this) {
  int a;
  for (a = 0; a < 7; a++) free(this.board[a]);
  free(this.board);
}

char *cfShowCF(CF this) {
  char *t = malloc(97);
  cfShowCFIn(this, t);
  return t;
}

void cfShowCFIn(CF this, char *result) {
  char marks[] = " OX";
  int a, b;
  for (b = 0; b < 6; b++) {
    for (a = 0; a < 8; a++) result[b * 16 + a * 2] = '|';
    for (a = 0; a < 7; a++) result[b * 16 + a * 2 + 1] = marks[this.board[a][5 - b]];
    result[b * 16 + 15] = '\n';
  }
  result[96] = 0;
}

bool cfIsMove(CF this, unsigned int m) { return m >= 1 && m <= 7 && this.board[m - 1][5] == None; }

CF cfMakeMove(CF this, unsigned int m) {
  CF n = this;
  int a, b;
  n.board = cfNewCF().board;
  for (a = 0; a < 7; a++)
    for (b = 0; b < 6; b++) n.board[a][b] = this.board[a][b];
  if (!cfIsMove(n, m)) return n;
  for (b = 5; b >= 0; b--)
    if (n.board[m - 1][b] == None) n.lastRow = b;
  n.lastColumn = m - 1;
  n.board[m - 1][n.lastRow] = n.currentPlayer;
  n.currentPlayer = cfNextPlayer(n.currentPlayer);
  n.movesDone++;
  return n;
}

Generation cfMkNextGeneration(CF this) {
  Generation g = malloc(sizeof(CF *) * 7);
  cfNextGeneration(this, g);
  return g;
}

void cfNextGeneration(CF this, Generation result) {
  int a;
  for (a = 0; a < 7; a++) result[a] = cfIsMove(this, a + 1) ? malloc(sizeof(CF)) : 0;
  for (a = 0; a < 7; a++)
    if (result[a]) *result[a] = cfMakeMove(this, a + 1);
}

void cfDeleteGeneration(Generation bs) {
  int a;
  for (a = 0; a < 7; a++)
    if (bs[a]) {
      cfDeleteCF(*bs[a]);
      free(bs[a]);
    }
  free(bs);
}

static int da[4] = {0, 1, 1, 1}, db[4] = {1, 1, 0, -1};

/* how many of the four fields from (a, b) in direction d hold p */
static int howMany(CF g, int a, int b, int d, Player p) {
  int i, n = 0;
  for (i = 0; i < 4; i++, a += da[d], b += db[d])
    if (a >= 0 && a < 7 && b >= 0 && b < 6 && g.board[a][b] == p) n++;
  return n;
}

bool cfHasWinner(CF this) {
  int a = this.lastColumn, b = this.lastRow, d, back;
  if (a == -1) return false;
  for (d = 0; d < 4; d++)
    for (back = 0; back < 4; back++)
      if (howMany(this, a - back * da[d], b - back * db[d], d, this.board[a][b]) == 4) return true;
  return false;
}

bool cfFinished(CF this) { return this.movesDone > 41; }

int cfState(CF this, Player p) {
  int a, b, d, points = 0;
  for (a = 0; a < 7; a++)
    for (b = 0; b < 6; b++)
      for (d = 0; d < 4; d++) {
        int holes = howMany(this, a, b, d, None);
        if (holes != 1 && holes != 2) continue;
        if (howMany(this, a, b, d, p) == 4 - holes) points += holes == 1 ? 100 : 10;
        if (howMany(this, a, b, d, cfNextPlayer(p)) == 4 - holes) points -= holes == 1 ? 100 : 10;
      }
  return points;
}

int cfEvalState(CF this) {
  if (cfHasWinner(this)) return -123456;
  return cfState(this, this.currentPlayer);
}

CF cfBestMove(CF this, int depth) {
  Generation g = cfMkNextGeneration(this);
  int a, v, high = -1234567, m = 0;
  for (a = 0; a < 7; a++)
    if (g[a] && (v = -cfAlphaBeta(*g[a], depth - 1, -1234567, 1234567)) > high) {
      high = v;
      m = a + 1;
    }
  cfDeleteGeneration(g);
  return cfMakeMove(this, m);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  Generation g;
  int a, v;
  if (tiefe <= 0 || cfFinished(this)) return cfEvalState(this);
  g = cfMkNextGeneration(this);
  for (a = 0; a < 7 && alpha < beta; a++)
    if (g[a] && (v = -cfAlphaBeta(*g[a], tiefe - 1, -beta, -alpha)) > alpha) alpha = v;
  cfDeleteGeneration(g);
  return alpha;
}
