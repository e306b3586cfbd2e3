/* Times cfBestMove beside a naive twin, on 20 seeded openings of 1 to 9 moves. */
#include <sys/resource.h>
#include <time.h>

#include "../cf-ffi/tests/c/check.h"
#include TWIN

enum { OPENINGS = 20, DEPTH = 9, DEEPEST = 17 };

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double peakMegabytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  return (double)usage.ru_maxrss / 1024;
}

int main(void) {
  unsigned long long seed = 2;
  CF games[OPENINGS];
  double ours = 0, theirs = 0;
  for (int i = 0; i < OPENINGS; i++) {
    Twin twin = twinNew();
    games[i] = cfNewCF();
    while ((int)games[i].movesDone < 1 + i % 9) {
      int column = randomBelow(&seed, cfCOLUMNS);
      if (!twinHasRoom(&twin, column)) continue;
      Twin next = twinPlay(&twin, column);
      if (twinWon(&next)) continue;
      twin = next;
      advance(&games[i], (unsigned int)column + 1);
    }
    double start = now();
    int found = columnOf(cfBestMove(games[i], DEPTH));
    double between = now();
    CHECK(found == twinBest(&twin, DEPTH) + 1);
    ours += between - start;
    theirs += now() - between;
  }
  printf("cfBestMove, depth %d: %.3f ms a move, the twin %.0f ms: %.0f times as fast, in %.1f MB\n", DEPTH,
         1e3 * ours / OPENINGS, 1e3 * theirs / OPENINGS, theirs / ours, peakMegabytes());

  for (int depth = 1; depth <= DEEPEST; depth += 2) {
    double start = now();
    for (int i = 0; i < OPENINGS; i++) cfDeleteCF(cfBestMove(games[i], depth));
    printf("  depth %2d: %9.3f ms a move, %4.1f MB\n", depth, 1e3 * (now() - start) / OPENINGS,
           peakMegabytes());
  }
  for (int i = 0; i < OPENINGS; i++) cfDeleteCF(games[i]);
  return 0;
}
