/* Fails: cfMakeMove */
/* The student thinks that the new state replaces the old one, as in g = cfMakeMove(g, m), and so
   cfMakeMove frees its argument. The rest of the file passes it copies. */
#include "CF.h"
#include <stdio.h>

Player cfNextPlayer(Player p) {
  if (p == One) return Two;
  if (p == Two) return One;
  return None;
}

CF cfNewCF() {
  CF start = {NULL, One, 0, -1, -1};
  start.board = (Player **)malloc(sizeof(Player *) * cfCOLUMNS);
  for (int i = 0; i < cfCOLUMNS; i++) {
    start.board[i] = (Player *)malloc(sizeof(Player) * cfROWS);
    for (int j = 0; j < cfROWS; j++) start.board[i][j] = None;
  }
  return start;
}

static CF duplicate(CF original) {
  CF twin = original;
  twin.board = cfNewCF().board;
  for (int i = 0; i < cfCOLUMNS; i++)
    for (int j = 0; j < cfROWS; j++) twin.board[i][j] = original.board[i][j];
  return twin;
}

void cfDeleteCF(CF this) {
  for (int i = 0; i < cfCOLUMNS; i++) free(this.board[i]);
  free(this.board);
}

char *cfShowCF(CF this) {
  char *picture = (char *)malloc(128);
  cfShowCFIn(this, picture);
  return picture;
}

void cfShowCFIn(CF this, char *result) {
  int length = 0;
  for (int j = cfROWS - 1; j > -1; j--) {
    for (int i = 0; i < cfCOLUMNS; i++) {
      Player disc = this.board[i][j];
      length += sprintf(result + length, "|%c", disc == One ? 'O' : disc == Two ? 'X' : ' ');
    }
    length += sprintf(result + length, "|\n");
  }
}

bool cfIsMove(CF this, unsigned int m) { return 0 < m && m < 8 && this.board[m - 1][5] == None; }

CF cfMakeMove(CF this, unsigned int m) {
  CF after = duplicate(this);
  if (cfIsMove(this, m)) {
    int height = 0;
    for (int j = 0; j < cfROWS; j++) height += this.board[m - 1][j] != None;
    after.board[m - 1][height] = this.currentPlayer;
    after.currentPlayer = cfNextPlayer(this.currentPlayer);
    after.movesDone = this.movesDone + 1;
    after.lastColumn = m - 1;
    after.lastRow = height;
  }
  cfDeleteCF(this);
  return after;
}

Generation cfMkNextGeneration(CF this) {
  Generation children = (Generation)malloc(sizeof(CF *) * cfCOLUMNS);
  cfNextGeneration(this, children);
  return children;
}

void cfNextGeneration(CF this, Generation result) {
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (cfIsMove(this, i + 1)) {
      result[i] = (CF *)malloc(sizeof(CF));
      *result[i] = cfMakeMove(duplicate(this), i + 1);
    } else
      result[i] = NULL;
  }
}

void cfDeleteGeneration(Generation bs) {
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (bs[i] == NULL) continue;
    cfDeleteCF(*bs[i]);
    free(bs[i]);
  }
  free(bs);
}

static int matches(Player a, Player b, Player c, Player d, Player p, int wanted) {
  int own = (a == p) + (b == p) + (c == p) + (d == p);
  int empty = (a == None) + (b == None) + (c == None) + (d == None);
  return own == wanted && own + empty == 4;
}

static int countLines(Player **b, Player p, int wanted) {
  int n = 0;
  for (int i = 0; i < 7; i++) {
    for (int j = 0; j < 6; j++) {
      if (i < 4) n += matches(b[i][j], b[i + 1][j], b[i + 2][j], b[i + 3][j], p, wanted);
      if (j < 3) n += matches(b[i][j], b[i][j + 1], b[i][j + 2], b[i][j + 3], p, wanted);
      if (i < 4 && j < 3) n += matches(b[i][j], b[i + 1][j + 1], b[i + 2][j + 2], b[i + 3][j + 3], p, wanted);
      if (i < 4 && j > 2) n += matches(b[i][j], b[i + 1][j - 1], b[i + 2][j - 2], b[i + 3][j - 3], p, wanted);
    }
  }
  return n;
}

bool cfHasWinner(CF this) { return countLines(this.board, One, 4) > 0 || countLines(this.board, Two, 4) > 0; }

bool cfFinished(CF this) { return this.movesDone == 42; }

int cfState(CF this, Player p) {
  Player enemy = cfNextPlayer(p);
  int good = countLines(this.board, p, 3) * 100 + countLines(this.board, p, 2) * 10;
  int bad = countLines(this.board, enemy, 3) * 100 + countLines(this.board, enemy, 2) * 10;
  return good - bad;
}

int cfEvalState(CF this) {
  if (cfHasWinner(this))
    return -1000000;
  else
    return cfState(this, this.currentPlayer);
}

CF cfBestMove(CF this, int depth) {
  int choice = 0, record = -2000000;
  for (int m = 1; m < 8; m++) {
    if (!cfIsMove(this, m)) continue;
    CF trial = cfMakeMove(duplicate(this), m);
    int score = -cfAlphaBeta(trial, depth - 1, -2000000, 2000000);
    if (score > record) {
      record = score;
      choice = m;
    }
    cfDeleteCF(trial);
  }
  return cfMakeMove(duplicate(this), choice);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation children = cfMkNextGeneration(this);
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (children[i] == NULL) continue;
    int score = -cfAlphaBeta(*children[i], tiefe - 1, -beta, -alpha);
    if (score > alpha) alpha = score;
    if (alpha >= beta) break;
  }
  cfDeleteGeneration(children);
  return alpha;
}
