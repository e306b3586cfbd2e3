/* A user's own shared library, which uses the solver in each way that maps a table. */
#include "check.h"
#include "cf_ext.h"

void useSolver(void) {
  CF game = cfFromMoves("55466554422442623");
  CHECK(cfAlphaBeta(game, -1, -WIN, WIN) == 0);
  CHECK(cfSolve(game) == 0);
  cfDeleteCF(game);

  cfAny *small = cfAnyNew(4, 4, 3);
  CHECK(cfAnySolve(small) == 4);
  cfAnyDelete(small);
}

__attribute__((destructor)) static void solveWhileBeingUnloaded(void) { useSolver(); }
