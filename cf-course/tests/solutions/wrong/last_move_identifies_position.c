/* Fails: cfState */
/* The student thinks that the move count and the last disc identify a position. cfState keeps its
   latest answer under that key and repeats it for a different board with the same last move. */
#include "CF.h"

static struct {
  bool valid;
  unsigned int moves;
  int column, row, scoreOfOne;
} memo;

Player cfNextPlayer(Player p) { return p ? (p == One ? Two : One) : None; }

CF cfNewCF(void) {
  CF pos = {.currentPlayer = One, .lastRow = -1, .lastColumn = -1};
  pos.board = malloc(cfCOLUMNS * sizeof pos.board[0]);
  for (size_t f = 0; f < cfCOLUMNS; f++) pos.board[f] = calloc(cfROWS, sizeof pos.board[0][0]);
  return pos;
}

void cfDeleteCF(CF pos) {
  for (size_t f = 0; f < cfCOLUMNS; f++) free(pos.board[f]);
  free(pos.board);
}

static char *put(char *at, char symbol) {
  at[0] = '|';
  at[1] = symbol;
  at[2] = '\0';
  return at + 2;
}

void cfShowCFIn(CF pos, char *at) {
  for (size_t k = 1; k <= cfROWS; k++) {
    for (size_t f = 0; f < cfCOLUMNS; f++) at = put(at, " OX"[pos.board[f][cfROWS - k]]);
    at = put(at, '\n');
  }
}

char *cfShowCF(CF pos) {
  char *diagram = malloc(cfROWS * sizeof "| | | | | | | |" + 1);
  cfShowCFIn(pos, diagram);
  return diagram;
}

bool cfIsMove(CF pos, unsigned int m) {
  return 1 <= m && m <= cfCOLUMNS ? pos.board[m - 1][cfROWS - 1] == None : false;
}

CF cfMakeMove(CF pos, unsigned int m) {
  CF child = pos;
  child.board = cfNewCF().board;
  for (size_t f = 0; f < cfCOLUMNS; f++)
    for (size_t k = 0; k < cfROWS; k++) child.board[f][k] = pos.board[f][k];
  if (cfIsMove(pos, m)) {
    int k = -1;
    do k++;
    while (pos.board[m - 1][k] != None);
    child.board[m - 1][k] = pos.currentPlayer;
    child = (CF){child.board, cfNextPlayer(pos.currentPlayer), pos.movesDone + 1, k, (int)m - 1};
  }
  return child;
}

void cfNextGeneration(CF pos, Generation kids) {
  for (size_t f = 0; f < cfCOLUMNS; f++) {
    kids[f] = NULL;
    if (cfIsMove(pos, f + 1) && (kids[f] = malloc(sizeof pos))) *kids[f] = cfMakeMove(pos, f + 1);
  }
}

Generation cfMkNextGeneration(CF pos) {
  Generation kids = malloc(cfCOLUMNS * sizeof kids[0]);
  cfNextGeneration(pos, kids);
  return kids;
}

void cfDeleteGeneration(Generation kids) {
  for (size_t f = 0; f < cfCOLUMNS; f++) {
    if (kids[f]) cfDeleteCF(*kids[f]);
    free(kids[f]);
  }
  free(kids);
}

/* Adds up judge(discs of One, discs of Two) over the 69 lines of the board. */
static int overLines(CF pos, int (*judge)(int, int)) {
  int sum = 0;
  for (int df = 0; df <= 1; df++)
    for (int dk = df ? -1 : 1; dk <= 1; dk++)
      for (int f = 0; f + 3 * df < cfCOLUMNS; f++)
        for (int k = dk < 0 ? 3 : 0; k < cfROWS && k + 3 * dk < cfROWS; k++) {
          int have[3] = {0};
          for (int i = 0; i < 4; i++) have[pos.board[f + i * df][k + i * dk]]++;
          sum += judge(have[One], have[Two]);
        }
  return sum;
}

static int complete(int o, int x) { return o == 4 || x == 4; }
static int prize(int n) { return n == 3 ? 100 : n == 2 ? 10 : 0; }
static int promise(int o, int x) { return o && x ? 0 : prize(o) - prize(x); }

bool cfHasWinner(CF pos) { return overLines(pos, complete) > 0; }

bool cfFinished(CF pos) { return pos.movesDone == cfCOLUMNS * cfROWS; }

int cfState(CF pos, Player p) {
  bool known =
      memo.valid && memo.moves == pos.movesDone && memo.column == pos.lastColumn && memo.row == pos.lastRow;
  if (!known) {
    memo.valid = true;
    memo.moves = pos.movesDone;
    memo.column = pos.lastColumn;
    memo.row = pos.lastRow;
    memo.scoreOfOne = overLines(pos, promise);
  }
  return p == One ? memo.scoreOfOne : -memo.scoreOfOne;
}

int cfEvalState(CF pos) { return cfHasWinner(pos) ? -300000 : cfState(pos, pos.currentPlayer); }

int cfAlphaBeta(CF pos, int plies, int lo, int hi) {
  if (plies <= 0 || cfHasWinner(pos) || cfFinished(pos)) return cfEvalState(pos);
  Generation kids = cfMkNextGeneration(pos);
  for (size_t f = 0; f < cfCOLUMNS && lo < hi; f++)
    if (kids[f]) {
      int got = -cfAlphaBeta(*kids[f], plies - 1, -hi, -lo);
      lo = got > lo ? got : lo;
    }
  cfDeleteGeneration(kids);
  return lo;
}

CF cfBestMove(CF pos, int plies) {
  Generation kids = cfMkNextGeneration(pos);
  int lo = -600000;
  unsigned int favourite = 0;
  for (size_t f = 0; f < cfCOLUMNS; f++)
    if (kids[f]) {
      int got = -cfAlphaBeta(*kids[f], plies - 1, -600000, -lo);
      if (got > lo) {
        lo = got;
        favourite = f + 1;
      }
    }
  cfDeleteGeneration(kids);
  return cfMakeMove(pos, favourite);
}
