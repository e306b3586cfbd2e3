/* Compares every answer with a twin's on seeded random games: random_games GAMES MAX_DEPTH */
#include "check.h"
#ifndef TWIN
#define TWIN "twin.h"
#endif
#include TWIN

static unsigned long long seed = 1;

static void compareBoard(CF game, const Twin *twin, int discs) {
  char expected[97], buffer[97], *end = expected;
  for (int row = cfROWS - 1; row >= 0; row--) {
    for (int column = 0; column < cfCOLUMNS; column++) {
      CHECK((int)game.board[column][row] == twinCell(twin, column, row));
      end += sprintf(end, "|%c", " OX"[twinCell(twin, column, row)]);
    }
    end += sprintf(end, "|\n");
  }
  char *text = cfShowCF(game);
  cfShowCFIn(game, buffer);
  CHECK(strcmp(text, expected) == 0 && strcmp(buffer, expected) == 0);
  free(text);
  CHECK((int)game.movesDone == discs && (int)game.currentPlayer == 1 + discs % 2);
  CHECK(cfHasWinner(game) == twinWon(twin) && cfFinished(game) == (discs == 42));
  CHECK(cfState(game, One) == twinState(twin, 1) && cfState(game, Two) == twinState(twin, 2));
  CHECK(cfEvalState(game) == twinAlphaBeta(twin, 0, -WIN, WIN));
}

static void compareChildren(CF game, const Twin *twin, int discs) {
  Generation children = cfMkNextGeneration(game);
  Generation filled = malloc(cfCOLUMNS * sizeof(CF *));
  cfNextGeneration(game, filled);
  for (int column = 0; column < cfCOLUMNS; column++) {
    bool room = twinHasRoom(twin, column);
    CHECK(cfIsMove(game, (unsigned int)column + 1) == room);
    CHECK((children[column] != NULL) == room && (filled[column] != NULL) == room);
    if (!room) continue;
    Twin next = twinPlay(twin, column);
    CF child = *children[column];
    compareBoard(child, &next, discs + 1);
    CHECK(child.lastColumn == column && child.board[column][child.lastRow] == game.currentPlayer);
    CHECK(game.board[column][child.lastRow] == None && same(child, *filled[column]));
    CHECK(wasCopyOf(child, cfMakeMove(game, (unsigned int)column + 1)));
  }
  cfDeleteGeneration(children);
  cfDeleteGeneration(filled);
}

static void compareSearch(CF game, const Twin *twin, int depth) {
  static const int bounds[] = {INT_MIN, -WIN - 1, -WIN, -100, -15, 0, 1, 20, WIN, WIN + 1, INT_MAX};
  int alpha = bounds[randomBelow(&seed, 11)], beta = bounds[randomBelow(&seed, 11)];
  CHECK(cfAlphaBeta(game, depth, alpha, beta) == twinAlphaBeta(twin, depth, alpha, beta));
  CHECK(cfAlphaBeta(game, depth, INT_MIN, INT_MAX) == twinAlphaBeta(twin, depth, INT_MIN, INT_MAX));
  if (cfHasWinner(game) || cfFinished(game)) {
    CHECK(wasCopyOf(game, cfBestMove(game, depth)));
  } else {
    CHECK(columnOf(cfBestMove(game, depth)) == twinBest(twin, depth) + 1);
  }
}

int main(int argc, char **argv) {
  CHECK(argc == 3);
  int games = atoi(argv[1]), maxDepth = atoi(argv[2]), positions = 0;
  for (int number = 0; number < games; number++) {
    CF game = cfNewCF();
    Twin twin = twinNew();
    for (int discs = 0;; discs++, positions++) {
      compareBoard(game, &twin, discs);
      compareChildren(game, &twin, discs);
      compareSearch(game, &twin, randomBelow(&seed, maxDepth + 1));
      if (discs >= 30) compareSearch(game, &twin, number % 4 == 1 ? -1 : 41 - discs + number % 3);
      if (discs == 42 || twinWon(&twin)) break;

      /* Every other game shies away from winning, so that endgames are reached too. */
      int column, patience = number % 2 * 20;
      Twin next;
      do {
        do column = randomBelow(&seed, cfCOLUMNS);
        while (!twinHasRoom(&twin, column));
        next = twinPlay(&twin, column);
      } while (twinWon(&next) && patience-- > 0);
      twin = next;
      advance(&game, (unsigned int)column + 1);
    }
    cfDeleteCF(game);
  }
  CHECK_NO_LEAK();
  printf("%d positions agree\n", positions + games);
  return 0;
}
