/* Many threads at once get the answers of one, and the counters lose nothing. */
#include <pthread.h>

#include "check.h"

static void *playGames(void *result) {
  for (int round = 0; round < 50; round++) {
    CF game = cfNewCF();
    while (!cfHasWinner(game) && !cfFinished(game)) {
      int column = columnOf(cfBestMove(game, game.movesDone < 20 ? round % 5 : -1));
      *(unsigned int *)result = *(unsigned int *)result * 31 + (unsigned int)column;
      cfDeleteGeneration(cfMkNextGeneration(game));
      advance(&game, (unsigned int)column);
    }
    cfDeleteCF(game);
  }
  return NULL;
}

int main(void) {
  pthread_t threads[8];
  unsigned int results[8] = {0}, alone = 0;
  for (int i = 0; i < 8; i++) CHECK(pthread_create(&threads[i], NULL, playGames, &results[i]) == 0);
  for (int i = 0; i < 8; i++) CHECK(pthread_join(threads[i], NULL) == 0);
  playGames(&alone);
  for (int i = 0; i < 8; i++) CHECK(results[i] == alone);
  CHECK_NO_LEAK();
  return 0;
}
