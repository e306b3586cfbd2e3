/* One call of a function: its result as text, and what it did to memory. */
#include "harness.h"

enum { UNWRITTEN = '#', WIDE = 1000000000 };

/* Without the sanitizer, spare bytes after a buffer show that it was overrun. */
#ifdef SANITIZED
enum { GUARD = 0 };
#else
enum { GUARD = 64 };
#endif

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
  STAND_IN(cfDeleteGeneration)(children);
}

static void reportText(const char *text, size_t size) {
  if (!memchr(text, '\0', size))
    faultAbout(text, "the string has no closing '\\0' within its %zu bytes", size);
  for (int i = 0; text[i] && i < 4 * TEXT_SIZE; i++)
    fputc(text[i] == '\n' ? '~' : text[i] >= ' ' && text[i] < '~' ? text[i] : '?', report);
}

static void callShowIn(CF game, Variant variant) {
  int size = TEXT_SIZE + (variant == SANITIZED_BUILD ? GUARD : 64);
  char *text = memset(allocate((size_t)size), UNWRITTEN, (size_t)size);
  cfShowCFIn(game, text);
  for (int i = TEXT_SIZE; i < size; i++)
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

/* cfNextGeneration gets NULLs, or with `allocated` a CF to fill for each legal move. */
static void callWithGeneration(int function, CF game, bool allocated) {
  Generation children;
  if (function == MK_NEXT_GENERATION) {
    checkBlock(children = cfMkNextGeneration(game), cfCOLUMNS * sizeof *children, "the generation");
  } else {
    children = allocate(cfCOLUMNS * sizeof *children);
    for (int c = 0; c < cfCOLUMNS; c++)
      children[c] = allocated && game.board[c][cfROWS - 1] == None ? allocate(sizeof(CF)) : NULL;
    (function == NEXT_GENERATION ? cfNextGeneration : STAND_IN(cfNextGeneration))(game, children);
    checkBlock(children, 1, "the caller's array");
  }
  if (function == DELETE_GENERATION)
    cfDeleteGeneration(children);
  else
    reportChildren(game, children);
}

/* The student's cfEvalState has passed already, so its quicker build will do here. */
static int oracle(const Case *test, const Plain *plain, int depth, Leaning leaning, int *column) {
  useVariant(UNSET_IS_0);
  int value = negamax(plain, depth, leaning, column);
  useVariant(test->variant);
  return value;
}

/* Reports the least and the most that negamax allows, the window, and the result. */
static void callAlphaBeta(CF game, const Case *test) {
  int least = oracle(test, &test->state, test->argument, LEAST, &(int){0});
  int most = oracle(test, &test->state, test->argument, MOST, &(int){0});
  int middle = least == most && abs(least) < WIDE ? least : 0, wide = test->window[0] == test->window[1];
  int alpha = wide ? -WIDE : middle + test->window[0], beta = wide ? WIDE : middle + test->window[1];
  fprintf(report, "%d %d %d %d ", least, most, alpha, beta);
  fprintf(report, "%d", cfAlphaBeta(game, test->argument, alpha, beta));
}

/* Reports the new state. Then, with the depth counted after the move and with the move: the best column,
 * the least that it is worth, and the most that the move played is worth. */
static void callBestMove(CF game, const Case *test) {
  CF next = cfBestMove(game, test->argument);
  reportNewState(game, next);
  if (!hasRoom(&test->state, next.lastColumn)) return;
  Plain played = play(&test->state, next.lastColumn);
  fputc(';', report);
  for (int depth = test->argument; test->argument > 0 && depth >= test->argument - 1; depth--) {
    int column = 0, least = oracle(test, &test->state, depth + 1, LEAST, &column);
    fprintf(report, "%d %d %d ", column + 1, least, -oracle(test, &played, depth, LEAST, &(int){0}));
  }
}

static int rate(int function, CF game) { return function == STATE ? cfState(game, One) : cfEvalState(game); }

/* Weights are free, so a value that comes from something unset may look right. It shows only by changing.
 * This reports the value, and what it is if all that is unset is 0 instead of 1. */
static void reportRating(int function, CF game, Variant variant) {
  int value = rate(function, game), again = value;
  if (variant == UNSET_IS_1) {
    useVariant(UNSET_IS_0);
    again = rate(function, game);
    useVariant(variant);
  }
  fprintf(report, "%d %d", value, again);
}

/* Reports the rating for One, the value for Two, and One's in the mirror image. */
static void callState(CF game, const Case *test) {
  const Plain *plain = &test->state;
  Plain image = *plain;
  for (int c = 0; c < cfCOLUMNS; c++)
    memcpy(image.cells[c], plain->cells[cfCOLUMNS - 1 - c], sizeof image.cells[c]);
  if (plain->fields.lastColumn >= 0) image.fields.lastColumn = cfCOLUMNS - 1 - plain->fields.lastColumn;
  CF mirrored = build(&image);
  reportRating(STATE, game, test->variant);
  int two = cfState(game, Two);
  fprintf(report, " %d %d", two, cfState(mirrored, One));
  destroy(mirrored);
}

static void call(int function, CF game, const Case *test) {
  CF first;
  switch (function) {
    case NEXT_PLAYER: fprintf(report, "%d", (int)cfNextPlayer((Player)test->argument)); break;
    case NEW_CF:
      plainOf(first = cfNewCF());
      reportNewState(first, cfNewCF());
      destroy(first);
      break;
    case DELETE_CF: cfDeleteCF(build(&test->state)); break;
    case SHOW_CF: callShow(game); break;
    case SHOW_CF_IN: callShowIn(game, test->variant); break;
    case IS_MOVE: fprintf(report, "%d", cfIsMove(game, (unsigned int)test->argument)); break;
    case MAKE_MOVE: reportNewState(game, cfMakeMove(game, (unsigned int)test->argument)); break;
    case HAS_WINNER: fprintf(report, "%d", cfHasWinner(game)); break;
    case FINISHED: fprintf(report, "%d", cfFinished(game)); break;
    case STATE: callState(game, test); break;
    case EVAL_STATE: reportRating(function, game, test->variant); break;
    case BEST_MOVE: callBestMove(game, test); break;
    case ALPHA_BETA: callAlphaBeta(game, test); break;
    default: callWithGeneration(function, game, test->argument);
  }
}

/* Returns how many more blocks there are afterwards. */
static size_t callOnce(int function, const Case *test) {
  size_t before = liveBlocks;
  CF game = build(&test->state);
  Player *columns[cfCOLUMNS];
  memcpy(columns, game.board, sizeof columns);

  call(function, game, test);

  if (!blockAround(game.board) || !blockAround(columns[0]))
    faultAbout(blockAround(game.board) ? (void *)columns[0] : game.board,
               "it frees the board of its argument");
  Plain now = plainOf(game);
  if (memcmp(columns, game.board, sizeof columns) != 0 ||
      memcmp(now.cells, test->state.cells, sizeof now.cells) != 0)
    fault("it changes the board of its argument");
  destroy(game);
  return liveBlocks > before ? liveBlocks - before : 0;
}

void callFunction(int function, const Case *test) {
  if (callOnce(function, test) == 0) return;
  /* A table that is allocated once and kept is no leak. The checker ignores this second answer. */
  fputc('\v', report);
  size_t leaked = callOnce(function, test);
  if (leaked == 1)
    faultAbout(newestBlock->start, "it leaks: a block of %zu bytes is never freed", newestBlock->size);
  if (leaked > 1)
    faultAbout(newestBlock->start, "it leaks: %zu blocks from malloc are never freed, the last of %zu bytes",
               leaked, newestBlock->size);
}
