/* The leak counters, which the program defines itself under OWN_COUNTERS. */
#include "check.h"

#ifdef OWN_COUNTERS
unsigned int speicherAlloc = 0, speicherFree = 0;
void printStorage(void) { printf("own: %u %u\n", speicherAlloc, speicherFree); }
#endif

int main(void) {
  CF game = cfNewCF();
  char *text = cfShowCF(game);
  Generation children = cfMkNextGeneration(game);
  CHECK(speicherAlloc == 8 + 1 + (1 + 7 * 9) && speicherFree == 0);
  cfDeleteGeneration(children);
  cfDeleteCF(cfBestMove(game, 5));
  cfDeleteCF(game);
  CHECK(speicherAlloc == speicherFree + 1);
  free(text);
  printStorage();
  return 0;
}
