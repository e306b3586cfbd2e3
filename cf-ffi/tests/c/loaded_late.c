/* Opens the shared library named in the argument, and searches without any memory. A library that
 * is loaded this way allocates its thread-local variables on first use, and aborts if it cannot. */
#define _GNU_SOURCE
#include "failing_allocator.h"

#include <dlfcn.h>

#include "check.h"

int main(int argc, char **argv) {
  void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
  CHECK(library);
  CF (*fromMoves)(const char *);
  int (*alphaBeta)(CF, int, int, int);
  memcpy(&fromMoves, &(void *){dlsym(library, "cfFromMoves")}, sizeof fromMoves);
  memcpy(&alphaBeta, &(void *){dlsym(library, "cfAlphaBeta")}, sizeof alphaBeta);
  CF game = fromMoves("4455");
  lastFailure = LONG_MAX;
  armed = true;
  CHECK_ERRNO(0, alphaBeta(game, 3, -WIN, WIN) == WIN);
  CHECK(requests > 0);
  return 0;
}
