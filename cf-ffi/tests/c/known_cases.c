/* Worked values, and faults that are common in Connect Four programs. */
#include "check.h"

static int bestAfter(const char *moves, int depth) {
  CF game = after(moves);
  CF next = cfBestMove(game, depth);
  CHECK(next.movesDone == game.movesDone + 1);
  cfDeleteCF(game);
  return columnOf(next);
}

static int stateAfter(const char *moves) {
  CF game = after(moves);
  int value = cfState(game, One);
  CHECK(cfState(game, Two) == -value && cfState(game, None) == 0);
  cfDeleteCF(game);
  return value;
}

int main(void) {
  CHECK(cfNextPlayer(One) == Two && cfNextPlayer(Two) == One);
  CHECK(cfNextPlayer(None) == None && cfNextPlayer((Player)77) == None);
  CHECK(stateAfter("445") == 10 && stateAfter("44556") == 90);
  CHECK(stateAfter("414244") == 0 && stateAfter("4141411334335766") == 120);

  for (int depth = -1; depth <= 43; depth++) CHECK(bestAfter("747576", depth) == 7);
  for (int depth = 1; depth <= 10; depth++) {
    CHECK(bestAfter("263222373", depth) == 3);
    CHECK(bestAfter("44556", depth) == 3);
  }

  CF game = cfNewCF();
  CHECK(game.currentPlayer == One && game.movesDone == 0);
  CHECK(game.lastRow == -1 && game.lastColumn == -1);
  cfDeleteCF(game);

  game = after("211131416572345677654327654322345677654321");
  CHECK(cfHasWinner(game) && cfFinished(game) && cfEvalState(game) == -WIN);
  cfDeleteCF(game);

  game = after("4343434");
  CHECK(cfHasWinner(game) && game.currentPlayer == Two && cfIsMove(game, 4));
  cfDeleteCF(game);

  game = after("444444");
  const unsigned int illegal[] = {4, 0, 8, 260, UINT_MAX};
  for (int i = 0; i < 5; i++) {
    CHECK(!cfIsMove(game, illegal[i]));
    CHECK_ERRNO(EINVAL, wasCopyOf(game, cfMakeMove(game, illegal[i])));
  }
  cfDeleteCF(game);

  game = after("5162731");
  CHECK(!cfHasWinner(game));
  cfDeleteCF(game);

  CHECK_NO_LEAK();
  return 0;
}
