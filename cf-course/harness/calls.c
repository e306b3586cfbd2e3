/* One call of a function: its result as text, and what it did to memory. */
#include "harness.h"

enum { GUARD = 64, UNWRITTEN = '#', WIDE = 1000000000 };

static void reportState(CF game) {
  Plain plain = plainOf(game);
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++) {
    Player cell = plain.cells[i / cfROWS][i % cfROWS];
    fputc(cell == None ? '0' : cell == One ? '1' : cell == Two ? '2' : '?', report);
  }
  fprintf(report, " %d %u %d %d", (int)game.currentPlayer, game.movesDone, game.lastRow, game.lastColumn);
}

static void checkApart(CF a, CF b, const char *which) {
  bool shared = a.board == b.board;
  for (int i = 0; i < cfCOLUMNS * cfCOLUMNS; i++) shared |= a.board[i / cfCOLUMNS] == b.board[i % cfCOLUMNS];
  if (shared) fault("%s share a board or a column, but each state needs its own copy", which);
}

static void checkBlock(const void *start, size_t size, const char *name) {
  const Block *block = blockAround(start);
  if (!start) fault("%s is NULL", name);
  if (!block || block->start != start) fault("%s is not a block from malloc, or was already freed", name);
  if (block->size < size) fault("%s needs %zu bytes, but has %zu", name, size, block->size);
}

static void reportNewState(CF game, CF next) {
  reportState(next);
  checkApart(game, next, "the result and an earlier state");
  destroy(next);
}

static void reportChildren(CF game, Generation children) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (c > 0) fputc(';', report);
    if (!children[c]) continue;
    if (game.board[c][cfROWS - 1] != None) fault("index %d must be NULL, since that column is full", c);
    checkBlock(children[c], sizeof(CF), "a CF in the generation");
    reportState(*children[c]);
    checkApart(game, *children[c], "a state in the generation and the argument");
    for (int d = 0; d < c; d++)
      if (children[d]) checkApart(*children[d], *children[c], "two states in the generation");
  }
  standInDeleteGeneration(children);
}

static void reportText(const char *text, size_t size) {
  if (!memchr(text, '\0', size)) fault("the string has no closing '\\0' within its %zu bytes", size);
  for (int i = 0; text[i] && i < 4 * TEXT_SIZE; i++)
    fputc(text[i] == '\n' ? '~' : text[i] >= ' ' && text[i] < '~' ? text[i] : '?', report);
}

static void callShowIn(CF game) {
  char *text = memset(allocate(TEXT_SIZE + GUARD), UNWRITTEN, TEXT_SIZE + GUARD);
  cfShowCFIn(game, text);
  for (int i = TEXT_SIZE; i < TEXT_SIZE + GUARD; i++)
    if (text[i] != UNWRITTEN) fault("it writes past the %d bytes of the buffer", TEXT_SIZE);
  reportText(text, TEXT_SIZE);
  release(text);
}

static void callShow(CF game) {
  char *text = cfShowCF(game);
  checkBlock(text, 1, "the string");
  reportText(text, blockAround(text)->size);
  release(text);
}

static void callWithGeneration(int function, CF game) {
  Generation children;
  if (function == MK_NEXT_GENERATION) {
    checkBlock(children = cfMkNextGeneration(game), cfCOLUMNS * sizeof *children, "the generation");
  } else {
    children = memset(allocate(cfCOLUMNS * sizeof *children), 0, cfCOLUMNS * sizeof *children);
    (function == NEXT_GENERATION ? cfNextGeneration : standInNextGeneration)(game, children);
  }
  if (function == DELETE_GENERATION)
    cfDeleteGeneration(children);
  else
    reportChildren(game, children);
}

static void call(int function, CF game, const Plain *plain, int argument) {
  CF first;
  switch (function) {
    case NEXT_PLAYER: fprintf(report, "%d", (int)cfNextPlayer((Player)argument)); break;
    case NEW_CF:
      plainOf(first = cfNewCF());
      reportNewState(first, cfNewCF());
      destroy(first);
      break;
    case DELETE_CF: cfDeleteCF(build(plain)); break;
    case SHOW_CF: callShow(game); break;
    case SHOW_CF_IN: callShowIn(game); break;
    case IS_MOVE: fprintf(report, "%d", cfIsMove(game, (unsigned int)argument)); break;
    case MAKE_MOVE: reportNewState(game, cfMakeMove(game, (unsigned int)argument)); break;
    case HAS_WINNER: fprintf(report, "%d", cfHasWinner(game)); break;
    case FINISHED: fprintf(report, "%d", cfFinished(game)); break;
    case STATE: fprintf(report, "%d %d", cfState(game, One), cfState(game, Two)); break;
    case EVAL_STATE: fprintf(report, "%d", cfEvalState(game)); break;
    case BEST_MOVE: reportNewState(game, cfBestMove(game, argument)); break;
    case ALPHA_BETA: fprintf(report, "%d", cfAlphaBeta(game, argument, -WIDE, WIDE)); break;
    default: callWithGeneration(function, game);
  }
}

void callFunction(int function, const Plain *plain, int argument) {
  size_t before = liveBlocks;
  CF game = build(plain);
  Player *columns[cfCOLUMNS];
  memcpy(columns, game.board, sizeof columns);

  call(function, game, plain, argument);

  if (!blockAround(game.board) || !blockAround(columns[0])) fault("it frees the board of its argument");
  Plain now = plainOf(game);
  if (memcmp(columns, game.board, sizeof columns) != 0 ||
      memcmp(now.cells, plain->cells, sizeof now.cells) != 0)
    fault("it changes the board of its argument");
  destroy(game);
  if (liveBlocks > before) fault("it leaks: %zu blocks from malloc are never freed", liveBlocks - before);
}
