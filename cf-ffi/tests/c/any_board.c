/* Boards of other sizes, through their handle. */
#include "check.h"
#include "cf_ext.h"

int main(void) {
  int lower = 0, upper = 0, scores[12];
  CHECK_ERRNO(EINVAL, cfAnyNew(16, 8, 4) == NULL);
  CHECK_ERRNO(EINVAL, cfAnyNew(7, -6, 4) == NULL);
  CHECK_ERRNO(EINVAL, cfAnyNew(7, 6, 9) == NULL);
  CHECK_ERRNO(EINVAL, cfAnySolve(NULL) == cfNO_SCORE);
  CHECK_ERRNO(EINVAL, !cfAnyPlay(NULL, 1));

  cfAny *game = cfAnyNew(4, 4, 3);
  CHECK(cfAnySolve(game) == 4);
  CHECK_ERRNO(EINVAL, !cfAnyUndo(game));
  CHECK_ERRNO(EINVAL, !cfAnyPlay(game, 5));
  int moves = 0;
  for (; cfAnyMover(game) != None; moves++) CHECK(cfAnyPlay(game, cfAnyBestMove(game)));
  CHECK(moves == 9 && cfAnyWinner(game) == One && cfAnyBestMove(game) == 0 && cfAnySolve(game) == -4);
  cfAnyDelete(game);

  game = cfAnyNew(12, 9, 5);
  CHECK(cfAnyBounds(game, 0.01, &lower, &upper) && lower < 0 && 0 < upper);
  CHECK_ERRNO(EINVAL, !cfAnyBounds(game, -1, &lower, &upper));
  CHECK(cfAnySetMoves(game, "12 1 12 1 12 1 12 1"));
  CHECK_ERRNO(EINVAL, !cfAnySetMoves(game, "4453"));
  CHECK(cfAnyCell(game, 12, 4) == One && cfAnyCell(game, 1, 1) == Two && cfAnyCell(game, 1, 9) == None);
  CHECK_ERRNO(EINVAL, cfAnyCell(game, 1, 10) == None);
  CHECK(cfAnyAnalyze(game, NULL) == false && cfAnySolve(game) == 50 && cfAnyPlay(game, 12));
  CHECK(cfAnyAnalyze(game, scores) && scores[0] == cfNO_SCORE && scores[11] == cfNO_SCORE);
  CHECK(cfAnyUndo(game) && cfAnyMover(game) == One);
  cfAnyDelete(game);
  CHECK_NO_LEAK();
  return 0;
}
