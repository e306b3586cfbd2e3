/* States that no game reaches, and memory that the program builds and frees itself. */
#include "check.h"

static CF build(void) {
  CF game = {malloc(cfCOLUMNS * sizeof(Player *)), One, 99, 5, 5};
  for (int c = 0; c < cfCOLUMNS; c++) game.board[c] = calloc(cfROWS, sizeof(Player));
  return game;
}

static void searchesAreRefused(CF game) {
  CHECK_ERRNO(EINVAL, cfBestMove(game, 3).board == NULL);
  CHECK_ERRNO(EINVAL, cfAlphaBeta(game, 3, 5, 9) == 0);
}

static void movesAreRefused(CF game) {
  CF *children[cfCOLUMNS] = {&game, &game, &game, &game, &game, &game, &game};
  CHECK_ERRNO(EINVAL, cfMakeMove(game, 1).board == NULL);
  CHECK_ERRNO(EINVAL, cfMkNextGeneration(game) == NULL);
  CHECK_ERRNO(EINVAL, (cfNextGeneration(game, children), !children[0] && !children[6]));
  searchesAreRefused(game);
}

static void everythingIsRefused(CF game) {
  CHECK_ERRNO(EINVAL, !cfIsMove(game, 1));
  CHECK_ERRNO(EINVAL, !cfHasWinner(game));
  CHECK_ERRNO(EINVAL, !cfFinished(game));
  CHECK_ERRNO(EINVAL, cfState(game, One) == 0);
  CHECK_ERRNO(EINVAL, cfEvalState(game) == 0);
  movesAreRefused(game);
}

static void oddButValid(void) {
  CF game = build();
  game.board[0][0] = game.board[1][0] = game.board[2][0] = Two;
  CHECK(columnOf(cfBestMove(game, 4)) == 4 && !cfFinished(game));

  game.board[6][5] = One;
  CF next = cfMakeMove(game, 7);
  CHECK(next.lastRow == 0 && next.board[6][5] == One && next.movesDone == 5);
  CHECK(cfIsMove(game, 7) && cfState(game, Two) == 100);
  searchesAreRefused(game);
  cfDeleteCF(next);

  game.board[3][0] = Two;
  CHECK(cfHasWinner(game));
  cfDeleteCF(game);
}

static void invalid(void) {
  char text[97] = "x";
  CF game = build();
  game.currentPlayer = None;
  movesAreRefused(game);
  game.currentPlayer = (Player)-3;
  movesAreRefused(game);

  game.currentPlayer = One;
  game.board[1][5] = (Player)3;
  everythingIsRefused(game);
  cfShowCFIn(game, text);
  CHECK(strncmp(text, "| |?| |", 7) == 0 && strlen(text) == 96);
  CHECK_ERRNO(EINVAL, (cfShowCFIn(game, NULL), true));
  CHECK_ERRNO(EINVAL, (cfNextGeneration(game, NULL), true));

  free(game.board[1]);
  game.board[1] = NULL;
  everythingIsRefused(game);
  CHECK_ERRNO(EINVAL, cfShowCF(game) == NULL);
  cfDeleteCF(game);

  game.board = NULL;
  everythingIsRefused(game);
  CHECK_ERRNO(EINVAL, (cfShowCFIn(game, text), text[0] == '\0'));
  cfDeleteCF(game);
  cfDeleteGeneration(NULL);
}

static void freedByHand(void) {
  CF game = after("444444");
  Generation children = cfMkNextGeneration(game);
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (!children[i]) continue;
    for (int c = 0; c < cfCOLUMNS; c++) free(children[i]->board[c]);
    free(children[i]->board);
    free(children[i]);
  }
  free(children);
  cfDeleteCF(game);
}

int main(void) {
  oddButValid();
  invalid();
  freedByHand();
  CHECK_NO_LEAK();
  return 0;
}
