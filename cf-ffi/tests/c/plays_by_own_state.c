/* Linked with own_state.c. */
#include "check.h"

int main(void) {
  CF start = cfNewCF(), corner = after("7"), winning = after("121212");
  for (int depth = 0; depth < 6; depth++) CHECK(columnOf(cfBestMove(start, depth)) == 7);
  CHECK(cfAlphaBeta(start, 3, INT_MIN, INT_MAX) == WIN - 1 && cfEvalState(corner) == 1 - WIN);
  /* No value of a heuristic outweighs a win. */
  CHECK(columnOf(cfBestMove(winning, 0)) == 1);
  cfDeleteCF(start);
  cfDeleteCF(corner);
  cfDeleteCF(winning);
  CHECK_NO_LEAK();
  return 0;
}
