/* One call of a function: its result as text, and what it did to memory. */
#include "harness.h"

enum { UNWRITTEN = '#', WIDE = 1000000000 };

/* Without the sanitizer, spare bytes after a buffer show that it was overrun. */
#ifdef SANITIZED
enum { GUARD = 0 };
#else
enum { GUARD = 64 };
#endif

/* What cfNextGeneration finds in its array, for each column with room. */
enum { NULLS, CFS_TO_FILL, OTHER_STATES };

static bool isPlayed;

static CF stateOf(const Case *test) {
  if (!isPlayed) return build(&test->state);
  CF game = cfNewCF();
  for (const char *move = test->moves; *move > '0'; move++) {
    CF next = cfMakeMove(game, (unsigned int)(*move - '0'));
    cfDeleteCF(game);
    game = next;
  }
  return game;
}

static void discard(CF game) { (isPlayed ? cfDeleteCF : destroy)(game); }

static void reportState(CF game) {
  Plain plain = plainOf(game);
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++) {
    Player cell = plain.cells[i / cfROWS][i % cfROWS];
    fputc(cell == None ? '0' : cell == One ? '1' : cell == Two ? '2' : '?', report);
  }
  fprintf(report, " %d %u %d %d", (int)game.currentPlayer, game.movesDone, plain.fields.lastRow,
          game.lastColumn);
}

static void checkApart(CF a, CF b, const char *which) {
  bool shared = a.board == b.board;
  for (size_t i = 0; i < lineCount(); i++)
    for (size_t j = 0; j < lineCount(); j++) shared |= a.board[i] == b.board[j];
  if (shared) fault("SharedBoard between:%s", which);
}

static void reportNewState(CF game, CF next) {
  reportState(next);
  checkApart(game, next, "ResultAndEarlier");
  discard(next);
}

static void reportChildren(CF game, Generation children) {
  Plain plain = copyOf(game);
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (c > 0) fputc(';', report);
    if (!children[c]) continue;
    if (!hasRoom(&plain, c)) fault("MustBeNull index=%d", c);
    checkBlock(children[c], sizeof(CF), "ACfInTheGeneration");
    reportState(*children[c]);
    checkApart(game, *children[c], "ChildAndArgument");
    for (int d = 0; d < c; d++)
      if (children[d]) checkApart(*children[d], *children[c], "TwoChildren");
  }
  (isPlayed ? cfDeleteGeneration : STAND_IN(cfDeleteGeneration))(children);
}

static void reportText(const char *text, size_t size) {
  if (!memchr(text, '\0', size)) faultAbout(text, "Unterminated bytes=%zu", size);
  for (int i = 0; text[i] && i < 4 * TEXT_SIZE; i++)
    fputc(text[i] == '\n' ? '~' : text[i] >= ' ' && text[i] < '~' ? text[i] : '?', report);
}

static void callShowIn(CF game, Variant variant) {
  int size = TEXT_SIZE + (variant == SANITIZED_BUILD ? GUARD : 64);
  char *text = memset(allocate((size_t)size), UNWRITTEN, (size_t)size);
  if (startsEmpty) text[0] = '\0';
  cfShowCFIn(game, text);
  for (int i = TEXT_SIZE; i < size; i++)
    if (text[i] != UNWRITTEN) fault("PastBuffer bytes=%d", TEXT_SIZE);
  reportText(text, TEXT_SIZE);
  release(text);
}

static void callShow(CF game) {
  char *text = cfShowCF(game);
  checkBlock(text, 1, "TheString");
  reportText(text, blockAround(text)->size);
  release(text);
}

/* The array still points to states that the caller uses. They may be overwritten, but not freed. */
static void callWithOtherStates(CF game, Generation children) {
  CF *old[cfCOLUMNS], states[cfCOLUMNS];
  STAND_IN(cfNextGeneration)(game, children);
  for (int c = 0; c < cfCOLUMNS; c++)
    if ((old[c] = children[c])) states[c] = *old[c];
  cfNextGeneration(game, children);
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (!old[c]) continue;
    if (!blockAt(old[c]) || !blockAround(states[c].board))
      faultAbout(blockAt(old[c]) ? (void *)states[c].board : old[c], "FreesOldEntries");
    if (old[c] != children[c] || old[c]->board != states[c].board) destroy(states[c]);
    if (old[c] != children[c]) release(old[c]);
  }
}

static void callWithGeneration(CF game, const Case *test) {
  Generation children;
  if (test->function == MK_NEXT_GENERATION) {
    checkBlock(children = cfMkNextGeneration(game), cfCOLUMNS * sizeof *children, "TheGeneration");
  } else {
    children = allocate(cfCOLUMNS * sizeof *children);
    for (int c = 0; c < cfCOLUMNS; c++)
      children[c] = test->argument == CFS_TO_FILL && hasRoom(&test->state, c) ? allocate(sizeof(CF)) : NULL;
    if (test->argument == OTHER_STATES)
      callWithOtherStates(game, children);
    else
      (test->function == NEXT_GENERATION ? cfNextGeneration : STAND_IN(cfNextGeneration))(game, children);
    checkBlock(children, 1, "TheCallersArray");
  }
  if (test->function == DELETE_GENERATION)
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

/* Reports the least and the most that negamax allows, the window, the result, and how many different
 * states the search met at its full depth. */
static void callAlphaBeta(CF game, const Case *test) {
  int least = oracle(test, &test->state, test->argument, LEAST, &(int){0});
  int most = oracle(test, &test->state, test->argument, MOST, &(int){0});
  int middle = least == most && abs(least) < WIDE ? least : 0, wide = test->window[0] == test->window[1];
  int alpha = wide ? -WIDE : middle + test->window[0], beta = wide ? WIDE : middle + test->window[1];
  fprintf(report, "%d %d %d %d ", least, most, alpha, beta);
  if (wide) countLeaves(game.movesDone + (unsigned int)test->argument);
  int value = cfAlphaBeta(game, test->argument, alpha, beta);
  fprintf(report, "%d %zu", value, wide ? stopCounting() : 0);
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
    int most = column == next.lastColumn ? least : -oracle(test, &played, depth, LEAST, &(int){0});
    fprintf(report, "%d %d %d ", column + 1, least, most);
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

static void call(CF game, const Case *test) {
  CF first;
  switch (test->function) {
    case NEXT_PLAYER: fprintf(report, "%d", (int)cfNextPlayer((Player)test->argument)); break;
    case NEW_CF:
      plainOf(first = cfNewCF());
      reportNewState(first, cfNewCF());
      discard(first);
      break;
    case DELETE_CF: cfDeleteCF(build(&test->state)); break;
    case SHOW_CF: callShow(game); break;
    case SHOW_CF_IN: callShowIn(game, test->variant); break;
    case IS_MOVE: fprintf(report, "%d", cfIsMove(game, (unsigned int)test->argument)); break;
    case MAKE_MOVE: reportNewState(game, cfMakeMove(game, (unsigned int)test->argument)); break;
    case HAS_WINNER: fprintf(report, "%d", cfHasWinner(game)); break;
    case FINISHED: fprintf(report, "%d", cfFinished(game)); break;
    case STATE: callState(game, test); break;
    case EVAL_STATE: reportRating(EVAL_STATE, game, test->variant); break;
    case BEST_MOVE: callBestMove(game, test); break;
    case ALPHA_BETA: callAlphaBeta(game, test); break;
    default: callWithGeneration(game, test);
  }
}

/* Returns how many more blocks there are afterwards. */
static size_t callOnce(const Case *test) {
  size_t before = liveBlocks;
  CF game = stateOf(test);
  Player *lines[cfCOLUMNS];
  memcpy(lines, game.board, lineCount() * sizeof *lines);

  call(game, test);

  if (!blockAround(game.board) || !blockAround(lines[0]))
    faultAbout(blockAround(game.board) ? (void *)lines[0] : game.board, "FreesArgument");
  Plain now = plainOf(game);
  if (memcmp(lines, game.board, lineCount() * sizeof *lines) != 0 ||
      memcmp(now.cells, test->state.cells, sizeof now.cells) != 0)
    fault("ChangesArgument");
  discard(game);
  return liveBlocks > before ? liveBlocks - before : 0;
}

void callFunction(const Case *test) {
  isPlayed = test->moves != NULL;
  startsEmpty = (test->function == SHOW_CF || test->function == SHOW_CF_IN) && test->argument;
  if (callOnce(test) == 0) return;
  /* A table that is allocated once and kept is no leak. The checker ignores this second answer. */
  fputc('\v', report);
  size_t leaked = callOnce(test);
  if (leaked > 0) faultAbout(newestBlock->start, "Leak blocks=%zu bytes=%zu", leaked, newestBlock->size);
}
