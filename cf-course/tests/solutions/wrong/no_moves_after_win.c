/* Fails: cfIsMove */
/* The student reads "legal" as "allowed by the rules right now", so cfIsMove refuses every column
   once somebody has won, even a column with room in it. */
#include "CF.h"

typedef struct {
  int col, row;
} Vec;
static const Vec directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static bool on_board(Vec v) { return v.col >= 0 && v.col < cfCOLUMNS && v.row >= 0 && v.row < cfROWS; }
static Vec walk(Vec v, Vec d, int n) { return (Vec){v.col + n * d.col, v.row + n * d.row}; }
static bool holds(CF game, Vec v, Player p) { return on_board(v) && game.board[v.col][v.row] == p; }

static bool has_room(CF game, unsigned int m) {
  return m >= 1 && m <= cfCOLUMNS && game.board[m - 1][cfROWS - 1] == None;
}

Player cfNextPlayer(Player p) { return p == One ? Two : p == Two ? One : None; }

CF cfNewCF() {
  CF game = {.board = malloc(sizeof(Player *) * cfCOLUMNS), .currentPlayer = One};
  game.lastRow = game.lastColumn = -1;
  for (int col = 0; col != cfCOLUMNS; ++col) game.board[col] = calloc(cfROWS, sizeof(Player));
  return game;
}

void cfDeleteCF(CF game) {
  for (int col = 0; col != cfCOLUMNS; ++col) free(game.board[col]);
  free(game.board);
}

char *cfShowCF(CF game) {
  char *buffer = malloc(97);
  cfShowCFIn(game, buffer);
  return buffer;
}

void cfShowCFIn(CF game, char *buffer) {
  for (int i = 0; i != 96; ++i) {
    Vec v = {i % 16 / 2, 5 - i / 16};
    if (i % 16 == 15)
      buffer[i] = '\n';
    else if (i % 2 == 0)
      buffer[i] = '|';
    else
      buffer[i] = holds(game, v, One) ? 'O' : holds(game, v, Two) ? 'X' : ' ';
  }
  buffer[96] = '\0';
}

bool cfIsMove(CF game, unsigned int m) {
  bool game_running = !cfHasWinner(game);
  return game_running && has_room(game, m);
}

CF cfMakeMove(CF game, unsigned int m) {
  Player **cells = cfNewCF().board;
  for (int i = 0; i != 42; ++i) cells[i / 6][i % 6] = game.board[i / 6][i % 6];
  game.board = cells;
  if (has_room(game, m)) {
    game.lastColumn = m - 1;
    for (game.lastRow = 0; cells[m - 1][game.lastRow] != None; ++game.lastRow) {
    }
    cells[m - 1][game.lastRow] = game.currentPlayer;
    game.currentPlayer = cfNextPlayer(game.currentPlayer);
    ++game.movesDone;
  }
  return game;
}

static CF *boxed(CF game) {
  CF *box = malloc(sizeof game);
  *box = game;
  return box;
}

Generation cfMkNextGeneration(CF game) {
  Generation list = calloc(cfCOLUMNS, sizeof(CF *));
  cfNextGeneration(game, list);
  return list;
}

void cfNextGeneration(CF game, Generation list) {
  for (unsigned m = 1; m <= cfCOLUMNS; ++m) *list++ = cfIsMove(game, m) ? boxed(cfMakeMove(game, m)) : NULL;
}

void cfDeleteGeneration(Generation list) {
  for (CF **it = list; it != list + cfCOLUMNS; ++it) {
    if (*it) cfDeleteCF(**it);
    free(*it);
  }
  free(list);
}

bool cfHasWinner(CF game) {
  Vec last = {game.lastColumn, game.lastRow};
  if (!on_board(last)) return false;
  for (int d = 0; d != 4; ++d) {
    int streak = 0;
    for (int n = -3; n <= 3; ++n) {
      streak = holds(game, walk(last, directions[d], n), game.board[last.col][last.row]) ? streak + 1 : 0;
      if (streak == 4) return true;
    }
  }
  return false;
}

bool cfFinished(CF game) { return game.movesDone == cfROWS * cfCOLUMNS; }

static int tally(CF game, Vec from, Vec d, Player p) {
  int hits = 0;
  for (int n = 0; n != 4; ++n) hits += holds(game, walk(from, d, n), p);
  return hits;
}

int cfState(CF game, Player p) {
  static const int by_gaps[] = {0, 100, 10, 0, 0};
  int total = 0;
  for (int i = 0; i != 42; ++i) {
    Vec from = {i / 6, i % 6};
    for (int d = 0; d != 4; ++d) {
      int gaps = tally(game, from, directions[d], None);
      if (gaps + tally(game, from, directions[d], p) == 4) total += by_gaps[gaps];
      if (gaps + tally(game, from, directions[d], cfNextPlayer(p)) == 4) total -= by_gaps[gaps];
    }
  }
  return total;
}

int cfEvalState(CF game) { return cfHasWinner(game) ? -99999 : cfState(game, game.currentPlayer); }

CF cfBestMove(CF game, int depth) {
  CF *options[cfCOLUMNS];
  int top = -999999, pick = 0;
  cfNextGeneration(game, options);
  for (int col = 0; col != cfCOLUMNS; ++col) {
    if (!options[col]) continue;
    int rating = -cfAlphaBeta(*options[col], depth - 1, -999999, -top);
    if (rating > top) top = rating, pick = col + 1;
    cfDeleteCF(*options[col]);
    free(options[col]);
  }
  return cfMakeMove(game, pick);
}

int cfAlphaBeta(CF game, int depth, int alpha, int beta) {
  if (depth <= 0 || cfHasWinner(game) || cfFinished(game)) return cfEvalState(game);
  Generation options = cfMkNextGeneration(game);
  for (CF **it = options; it != options + cfCOLUMNS && alpha < beta; ++it) {
    if (!*it) continue;
    int rating = -cfAlphaBeta(**it, depth - 1, -beta, -alpha);
    if (rating > alpha) alpha = rating;
  }
  cfDeleteGeneration(options);
  return alpha;
}
