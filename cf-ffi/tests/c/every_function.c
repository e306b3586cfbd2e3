/* Calls the function named in the argument while each of its requests for memory fails in turn.
 * It must give the right answer and leave errno alone, or give its documented error. It must not
 * leak. Each attempt is a new process, so work that is done only once is tested too. */
#define _GNU_SOURCE
#include "failing_allocator.h"

#include <sys/wait.h>

#include "check.h"
#include "cf_ext.h"
#include "nim.h"

enum { UNTOUCHED = 12345, NOTHING_FAILED = 0, SOMETHING_FAILED = 10 };

#define CALL(call) (errno = UNTOUCHED, armed = true, (call), armed = false)
/* For calls that cannot fail. */
#define ALWAYS(condition) (CALL(holds = (condition)), expect(holds && errno == UNTOUCHED, __LINE__))
/* For calls that can. Each is true if the call succeeded. */
#define CF_OK(condition) (CALL(holds = (condition)), cfOutcome(__LINE__))
#define NIM_OK(call) (CALL(status = (call)), nimOutcome(__LINE__))
#define CASE(function) if (strcmp(name, #function) == 0 && (known = true))

static bool holds, known;
static nimStatus status;

static bool somethingFailed(void) { return requests > firstFailure; }

static void expect(bool condition, int line) {
  if (condition) return;
  fprintf(stderr, "line %d: errno %d, status %d\n", line, errno, status);
  exit(1);
}

static bool cfOutcome(int line) {
  expect(holds ? errno == UNTOUCHED : errno == ENOMEM && somethingFailed(), line);
  return holds;
}

static bool nimOutcome(int line) {
  expect(errno == UNTOUCHED && (status == nimOK || (status == nimNO_MEMORY && somethingFailed())), line);
  return status == nimOK;
}

static int lovesTheCorner(CF game, Player player) {
  return game.board[0][0] == cfNextPlayer(player) ? -9 : 0;
}

static void course(const char *name, CF game, CF late) {
  CF next, *children[cfCOLUMNS];
  Generation generation;
  char *text, buffer[97];
  CASE(cfNextPlayer) ALWAYS(cfNextPlayer(One) == Two);
  CASE(cfIsMove) ALWAYS(cfIsMove(game, 1));
  CASE(cfHasWinner) ALWAYS(!cfHasWinner(game));
  CASE(cfFinished) ALWAYS(!cfFinished(game));
  CASE(cfState) ALWAYS(cfState(game, One) == 10);
  CASE(cfEvalState) ALWAYS(cfEvalState(game) == -10);
  CASE(cfShowCFIn) ALWAYS((cfShowCFIn(game, buffer), strlen(buffer) == 96));
  CASE(printStorage) {
    CHECK(freopen("/dev/null", "w", stdout));
    ALWAYS((printStorage(), true));
    /* That call may have been given a buffer, which is no leak. */
    exit(somethingFailed() ? SOMETHING_FAILED : NOTHING_FAILED);
  }
  CASE(cfAlphaBeta) {
    int value;
    ALWAYS((value = cfAlphaBeta(game, 5, -WIN, WIN), true));
    CHECK(value == cfAlphaBeta(game, 5, -WIN, WIN));
    ALWAYS(cfAlphaBeta(late, -1, -WIN, WIN) == WIN);
  }
  CASE(cfNewCF) if (CF_OK((next = cfNewCF()).board)) CHECK(columnOf(next) == 0);
  CASE(cfMakeMove) if (CF_OK((next = cfMakeMove(game, 2)).board)) CHECK(columnOf(next) == 2);
  CASE(cfBestMove) {
    if (CF_OK((next = cfBestMove(game, 4)).board)) CHECK(columnOf(next) == columnOf(cfBestMove(game, 4)));
    if (CF_OK((next = cfBestMove(late, -1)).board)) CHECK(columnOf(next) == columnOf(cfPerfectMove(late)));
  }
  CASE(cfShowCF) if (CF_OK((text = cfShowCF(game)))) {
    CHECK(strlen(text) == 96);
    free(text);
  }
  CASE(cfMkNextGeneration) if (CF_OK((generation = cfMkNextGeneration(game)))) {
    CHECK(generation[6]->lastColumn == 6);
    cfDeleteGeneration(generation);
  }
  CASE(cfNextGeneration) {
    bool made = CF_OK((cfNextGeneration(game, children), children[0]));
    for (int i = 0; i < cfCOLUMNS; i++) {
      CHECK(made ? columnOf(*children[i]) == i + 1 : !children[i]);
      free(children[i]);
    }
  }
  CASE(cfDeleteCF) next = cfNewCF(), ALWAYS((cfDeleteCF(next), true));
  CASE(cfDeleteGeneration)
  generation = cfMkNextGeneration(game), ALWAYS((cfDeleteGeneration(generation), true));
}

static void extensions(const char *name, CF game, CF late) {
  CF next;
  int score, scores[cfCOLUMNS];
  CASE(cfSolve) if (CF_OK((score = cfSolve(late)) != cfNO_SCORE)) CHECK(score == 12);
  CASE(cfAnalyze) if (CF_OK((cfAnalyze(game, scores), scores[0] != cfNO_SCORE))) {
    CHECK(scores[4] == -cfSolve(next = after("4455")));
    cfDeleteCF(next);
  }
  CASE(cfPerfectMove) if (CF_OK((next = cfPerfectMove(late)).board)) {
    CHECK(cfSolve(next) == -12);
    cfDeleteCF(next);
  }
  CASE(cfBestMoveWith) {
    if (CF_OK((next = cfBestMoveWith(game, 0, lovesTheCorner)).board)) CHECK(columnOf(next) == 1);
    if (CF_OK((next = cfBestMoveWith(game, 4, cfState)).board))
      CHECK(columnOf(next) == columnOf(cfBestMove(game, 4)));
  }
  CASE(cfFromMoves) {
    const char *good[] = {"445", "4,4,5 win", "# note\n1. d1 d2 2. e1\n", "https://example.org/?pos=445"};
    const char *bad[] = {
        "448",      "44 5",
        "d2",       "44\n45",
        "\xff",     "| | | |O| | | |",
        "4.45E+17", "x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b",
    };
    for (size_t i = 0; i < sizeof good / sizeof *good; i++)
      if (CF_OK((next = cfFromMoves(good[i])).board)) CHECK(wasCopyOf(game, next));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
      CALL(next = cfFromMoves(bad[i]));
      CHECK(!next.board && errno == EINVAL);
    }
  }
}

static void otherBoards(const char *name) {
  cfAny *game = cfAnyNew(10, 4, 3), *made;
  int lower, upper, scores[10];
  CHECK(cfAnyPlay(game, 5));
  CASE(cfAnyNew) if (CF_OK((made = cfAnyNew(9, 6, 5)))) cfAnyDelete(made);
  CASE(cfAnyDelete) made = cfAnyNew(4, 4, 4), ALWAYS((cfAnyDelete(made), true));
  CASE(cfAnyPlay) ALWAYS(cfAnyPlay(game, 10));
  CASE(cfAnyUndo) ALWAYS(cfAnyUndo(game));
  CASE(cfAnySetMoves) ALWAYS(cfAnySetMoves(game, "10, 1, 2"));
  CASE(cfAnyCell) ALWAYS(cfAnyCell(game, 5, 1) == One);
  CASE(cfAnyMover) ALWAYS(cfAnyMover(game) == Two);
  CASE(cfAnyWinner) ALWAYS(cfAnyWinner(game) == None);
  CASE(cfAnySolve) if (CF_OK((lower = cfAnySolve(game)) != cfNO_SCORE)) CHECK(lower == cfAnySolve(game));
  CASE(cfAnyBounds) if (CF_OK(cfAnyBounds(game, 60, &lower, &upper))) CHECK(lower == upper);
  CASE(cfAnyAnalyze) if (CF_OK(cfAnyAnalyze(game, scores))) CHECK(scores[9] == -18);
  CASE(cfAnyBestMove) if (CF_OK((lower = cfAnyBestMove(game)))) CHECK(lower == cfAnyBestMove(game));
  cfAnyDelete(game);
}

static void nimConstructors(const char *name) {
  nimGame *game = NULL;
  CASE(nimNewMax) CHECK(NIM_OK(nimNewMax(3, false, &game)) == (game != NULL));
  CASE(nimNewAny) CHECK(NIM_OK(nimNewAny(true, &game)) == (game != NULL));
  CASE(nimNewSet) CHECK(NIM_OK(nimNewSet((uint64_t[]){4, 1, 3}, 3, false, &game)) == (game != NULL));
  nimDelete(game);
}

/* `game` takes 1, 3 or 4, and `upTo3` takes 1 to 3. */
static void nimQuestions(const char *name, nimGame *game, nimGame *upTo3) {
  uint64_t heaps[] = {3, 3, 3, 3, 3}, value, table[1000];
  nimMove moves[10];
  nimPeriod period;
  nimGroups groups;
  size_t found;
  bool yes;
  CASE(nimStatusText) ALWAYS(strcmp(nimStatusText(nimNO_MEMORY), "out of memory") == 0);
  CASE(nimSeed) ALWAYS(nimSeed(game, 1) == nimOK);
  CASE(nimPlay) ALWAYS(nimPlay(game, heaps, 5, (nimMove){1, 3}) == nimOK && heaps[1] == 0);
  CASE(nimIsOver) ALWAYS(nimIsOver(game, heaps, 5, &yes) == nimOK && !yes);
  CASE(nimFindGroups) ALWAYS(nimFindGroups(upTo3, 11, &groups) == nimOK && groups.rest == 3);
  CASE(nimGrundy) if (NIM_OK(nimGrundy(game, UINT64_MAX, &value))) CHECK(value == 1);
  CASE(nimTable) if (NIM_OK(nimTable(game, table, 1000))) CHECK(table[6] == 2 && table[999] == 3);
  CASE(nimWins) for (size_t count = 1; count <= 2; count++) {
    if (NIM_OK(nimWins(game, heaps, count, &yes))) CHECK(yes == (count == 1));
  }
  CASE(nimFindPeriod) for (int outcomes = 0; outcomes < 2; outcomes++) {
    if (NIM_OK(nimFindPeriod(game, outcomes, &period))) CHECK(period.period == 7);
  }
  CASE(nimWinningMoves) {
    if (NIM_OK(nimWinningMoves(game, heaps, 1, moves, 10, &found))) CHECK(found == 2);
    if (NIM_OK(nimWinningMoves(game, heaps, 5, moves, 10, &found))) CHECK(found == 10);
    if (NIM_OK(nimWinningMoves(upTo3, heaps, 5, moves, 10, &found))) CHECK(found == 5);
  }
  CASE(nimComputerMove) for (int level = 1; level <= 4; level++) {
    /* These are won in two moves, so level 3 looks at every reply. */
    if (NIM_OK(nimComputerMove(game, (uint64_t[]){1, 4}, 2, level, moves)))
      CHECK(level < 3 || (moves[0].heap == 1 && moves[0].take == (level == 3 ? 3u : 1u)));
    if (NIM_OK(nimComputerMove(upTo3, (uint64_t[]){6}, 1, level, moves)))
      CHECK(level < 3 || moves[0].take == 2);
  }
  /* A game that ran out of memory is still good. */
  CHECK(nimGrundy(game, 999, &value) == nimOK && value == 3);
}

static void nimSplitting(const char *name, nimGame *kayles) {
  uint64_t heaps[] = {5, 0};
  size_t count = 1, found;
  nimGame *game = NULL;
  nimSplitMove move;
  bool all;
  CASE(nimNewSplitting) CHECK(NIM_OK(nimNewSplitting("lasker", &game)) == (game != NULL));
  CASE(nimPlaySplit) {
    CHECK(NIM_OK(nimPlaySplit(kayles, heaps, &count, 2, (nimSplitMove){0, 1, 2})) == (count == 2));
  }
  CASE(nimWinningSplitMoves) {
    if (NIM_OK(nimWinningSplitMoves(kayles, (uint64_t[]){UINT64_MAX}, 1, &move, 1, &found, &all)))
      CHECK(!all);
  }
  CASE(nimComputerSplitMove) for (int level = 1; level <= 4; level++) {
    if (NIM_OK(nimComputerSplitMove(kayles, (uint64_t[]){3}, 1, level, &move)))
      CHECK(level < 3 || move.split == 1);
  }
  nimDelete(game);
}

static int attempt(const char *name) {
  long blocksBefore = liveBlocks;
  CF game = after("445"), late = after("554665544224426237");
  nimGame *set, *upTo3, *kayles;
  CHECK(nimNewSplitting("0.77", &kayles) == nimOK);
  CHECK(nimNewSet((uint64_t[]){1, 3, 4}, 3, false, &set) == nimOK && nimNewMax(3, false, &upTo3) == nimOK);
  course(name, game, late);
  extensions(name, game, late);
  otherBoards(name);
  nimConstructors(name);
  nimQuestions(name, set, upTo3);
  nimSplitting(name, kayles);
  nimDelete(kayles);
  CASE(nimDelete) ALWAYS((nimDelete(set), set = NULL, true));
  nimDelete(set);
  nimDelete(upTo3);
  cfDeleteCF(game);
  cfDeleteCF(late);
  CHECK(known && "every exported function needs a CASE in this file");
  CHECK(liveBlocks == blocksBefore);
  CHECK_NO_LEAK();
  return somethingFailed() ? SOMETHING_FAILED : NOTHING_FAILED;
}

int main(int argc, char **argv) {
  CHECK(argc == 2);
  /* First a single request fails, then that one and all after it. */
  for (int forGood = 0; forGood < 2; forGood++) {
    int result = SOMETHING_FAILED;
    for (firstFailure = 0; result == SOMETHING_FAILED; firstFailure++) {
      lastFailure = forGood ? LONG_MAX : firstFailure;
      if (fork() == 0) exit(attempt(argv[1]));
      CHECK(wait(&result) > 0);
      result = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    }
    if (result != NOTHING_FAILED) {
      fprintf(stderr, "%s went wrong when requests %ld to %ld failed\n", argv[1], firstFailure - 1,
              lastFailure);
      return 1;
    }
  }
  return 0;
}
