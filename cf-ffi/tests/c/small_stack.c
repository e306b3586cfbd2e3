/* The solver fits into the stack that the manual states. */
#include <pthread.h>

#include "check.h"
#include "cf_ext.h"

static void *solveStandard(void *unused) {
  CF game = cfFromMoves("17171726263535");
  CHECK(cfSolve(game) != cfNO_SCORE);
  cfDeleteCF(cfBestMove(game, 12));
  cfDeleteCF(game);
  return unused;
}

/* Every move is forced, so the search goes through all 127 cells. */
static void *solveDeepest(void *unused) {
  cfAny *game = cfAnyNew(1, 127, 3);
  CHECK(cfAnySolve(game) == 0);
  cfAnyDelete(game);
  return unused;
}

static void runWithin(size_t kilobytes, void *(*work)(void *)) {
  pthread_attr_t attributes;
  pthread_t thread;
  CHECK(pthread_attr_init(&attributes) == 0);
  CHECK(pthread_attr_setstacksize(&attributes, kilobytes * 1024) == 0);
  CHECK(pthread_create(&thread, &attributes, work, NULL) == 0);
  CHECK(pthread_join(thread, NULL) == 0);
}

int main(void) {
  runWithin(128, solveStandard);
  runWithin(1792, solveDeepest);
  return 0;
}
