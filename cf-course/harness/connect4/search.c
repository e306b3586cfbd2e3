/* The rules on a plain state, and the negamax that a student's search is held to. */
#include "harness.h"

/* A won game is worth at least LARGE, and no value reaches BEYOND. */
enum { LARGE = 1000, BEYOND = 2000000000 };

int orientation;

static const int STEPS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static int storedRow(int row) { return orientation & UPSIDE_DOWN && row >= 0 ? cfROWS - 1 - row : row; }

/* Where a cell is among those of all lines, one after the other. */
static int storedIndex(int column, int row) {
  return orientation & SWAPPED ? storedRow(row) * cfCOLUMNS + column : column * cfROWS + storedRow(row);
}

/* memcpy lets the sanitizer see a board that is too small or was freed. */
Plain copyOf(CF game) {
  Plain plain = {.fields = game};
  Player *lines[cfCOLUMNS], stored[CELLS];
  memcpy(lines, game.board, lineCount() * sizeof *lines);
  for (size_t i = 0; i < lineCount(); i++)
    memcpy(stored + i * lineLength(), lines[i], lineLength() * sizeof *stored);
  for (int c = 0; c < cfCOLUMNS; c++)
    for (int r = 0; r < cfROWS; r++) plain.cells[c][r] = stored[storedIndex(c, r)];
  plain.fields.lastRow = storedRow(game.lastRow);
  return plain;
}

CF store(Player **board, const Plain *plain) {
  CF game = plain->fields;
  game.board = board;
  game.lastRow = storedRow(game.lastRow);
  for (int c = 0; c < cfCOLUMNS; c++)
    for (int r = 0; r < cfROWS; r++)
      *(orientation & SWAPPED ? &board[storedRow(r)][c] : &board[c][storedRow(r)]) = plain->cells[c][r];
  return game;
}

bool hasRoom(const Plain *plain, int column) {
  return column >= 0 && column < cfCOLUMNS && plain->cells[column][cfROWS - 1] == None;
}

Plain play(const Plain *plain, int column) {
  Plain next = *plain;
  Player mover = plain->fields.currentPlayer;
  int row = 0;
  while (next.cells[column][row] != None) row++;
  next.cells[column][row] = mover;
  next.fields = (CF){NULL, mover == One ? Two : One, plain->fields.movesDone + 1, row, column};
  return next;
}

/* How many lines of four cells hold so many discs of the player, and no other. */
int countLines(const Plain *plain, Player player, int discs) {
  int count = 0;
  for (int d = 0; d < 4; d++)
    for (int c = 0; c + 3 * STEPS[d][0] < cfCOLUMNS; c++)
      for (int r = STEPS[d][1] < 0 ? 3 : 0; r < cfROWS && r + 3 * STEPS[d][1] < cfROWS; r++) {
        int own = 0;
        for (int i = 0; i < 4; i++) {
          Player cell = plain->cells[c + i * STEPS[d][0]][r + i * STEPS[d][1]];
          own += cell == player ? 1 : cell == None ? 0 : 5;
        }
        count += own == discs;
      }
  return count;
}

static int evaluate(CF board, const Plain *plain) { return cfEvalState(store(board.board, plain)); }

/* The searches that judge an answer meet the same leaves again and again, and a student's rating is slow. */
static int evaluateOnce(CF board, const Plain *plain) {
  enum { BITS = 12 };
  static Plain states[1 << BITS];
  static int values[1 << BITS];
  unsigned int hash = (unsigned int)plain->fields.lastColumn;
  for (int i = 0; i < CELLS; i++) hash = (hash + plain->cells[i / cfROWS][i % cfROWS] + 1) * 2654435761u;
  hash >>= 32 - BITS;
  if (memcmp(&states[hash], plain, sizeof *plain) != 0) {
    values[hash] = evaluate(board, plain);
    states[hash] = *plain;
  }
  return values[hash];
}

/* A search may rate the end of a game by itself: a draw as 0, and a win by how soon it comes. */
static int leaf(CF board, const Plain *plain, bool lost, bool full, Leaning leaning) {
  int value = (leaning == AS_RATED ? evaluate : evaluateOnce)(board, plain);
  value = value <= -BEYOND ? 1 - BEYOND : value >= BEYOND ? BEYOND - 1 : value;
  if (lost && leaning == LEAST) return 1 - BEYOND;
  if (lost && leaning == MOST) return value > -LARGE ? value : -LARGE;
  return full && !lost && (int)leaning * value < 0 ? 0 : value;
}

static int search(CF board, const Plain *plain, int depth, int alpha, int beta, Leaning leaning, int *best) {
  static const int ORDER[cfCOLUMNS] = {3, 2, 4, 1, 5, 0, 6};
  bool lost = countLines(plain, plain->fields.currentPlayer == One ? Two : One, 4) > 0, full = true;
  for (int c = 0; c < cfCOLUMNS; c++) full &= !hasRoom(plain, c);
  if (depth == 0 || lost || full) return leaf(board, plain, lost, full, leaning);
  for (int i = 0; i < cfCOLUMNS && alpha < beta; i++) {
    if (!hasRoom(plain, ORDER[i])) continue;
    Plain next = play(plain, ORDER[i]);
    int value = -search(board, &next, depth - 1, -beta, -alpha, -leaning, &(int){0});
    if (value > alpha) alpha = value, *best = ORDER[i];
  }
  return alpha;
}

int negamax(const Plain *plain, int depth, Leaning leaning, int *column) {
  CF board = build(plain);
  int value = search(board, plain, depth, -BEYOND, BEYOND, leaning, column);
  destroy(board);
  return value;
}
