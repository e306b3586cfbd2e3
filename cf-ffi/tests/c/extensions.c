/* cf_ext.h, and the hand-over from the course's search to the solver. */
#include "check.h"
#include "cf_ext.h"

static int lovesTheCorner(CF game, Player player) {
  return game.board[0][0] == player ? -1 : game.board[0][0] != None ? -9 : 0;
}

static void swapColours(CF *game) {
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++) {
    Player *cell = &game->board[i / cfROWS][i % cfROWS];
    *cell = cfNextPlayer(*cell);
  }
  game->currentPlayer = cfNextPlayer(game->currentPlayer);
}

int main(void) {
  int scores[7];
  /* Only the book makes these quick enough for valgrind. */
  CF game = cfNewCF();
  cfAnalyze(game, scores);
  for (int i = 0; i < cfCOLUMNS; i++) CHECK(scores[i] == 1 - abs(i - 3));
  CHECK(cfSolve(game) == 1 && cfAlphaBeta(game, 42, -WIN, WIN) == WIN);
  CHECK(columnOf(cfBestMove(game, 42)) == 4 && columnOf(cfPerfectMove(game)) == 4);
  cfDeleteCF(game);

  game = after("4453");
  CHECK(wasCopyOf(game, cfFromMoves("4453")) && wasCopyOf(game, cfFromMoves("1. d1 d2 2. e1 c1")));
  CHECK(columnOf(cfBestMoveWith(game, 0, lovesTheCorner)) == 1);
  CHECK(columnOf(cfBestMoveWith(game, 5, NULL)) == columnOf(cfBestMoveWith(game, 5, cfState)));
  cfDeleteCF(game);
  CHECK_ERRNO(EINVAL, cfFromMoves("12121212").board == NULL);
  CHECK_ERRNO(EINVAL, cfFromMoves(NULL).board == NULL);

  game = cfFromMoves("55466554422442623");
  cfAnalyze(game, scores);
  int best = columnOf(cfPerfectMove(game));
  CHECK(cfSolve(game) == 0 && scores[6] == -12 && scores[best - 1] == 0);
  CHECK(columnOf(cfBestMove(game, 24)) == best && cfAlphaBeta(game, -1, -WIN, WIN) == 0);
  advance(&game, 7);
  CHECK(cfSolve(game) == 12 && cfAlphaBeta(game, 42, INT_MIN, INT_MAX) == WIN);
  swapColours(&game);
  CHECK(cfSolve(game) == 12);

  /* No game has these counts, so the solver refuses and the ordinary search answers. */
  game.board[0][0] = game.board[0][1] = game.currentPlayer;
  CHECK_ERRNO(EINVAL, cfSolve(game) == cfNO_SCORE);
  CHECK_ERRNO(EINVAL, cfPerfectMove(game).board == NULL);
  CHECK_ERRNO(EINVAL, (cfAnalyze(game, scores), scores[6] == cfNO_SCORE));
  CHECK(cfAlphaBeta(game, -1, -WIN, WIN) == WIN);
  cfDeleteCF(game);

  game = cfFromMoves("4343434");
  cfAnalyze(game, scores);
  CHECK(cfSolve(game) == -18 && scores[0] == cfNO_SCORE && wasCopyOf(game, cfPerfectMove(game)));
  cfDeleteCF(game);
  CHECK_NO_LEAK();
  return 0;
}
