/* Linked with --wrap=malloc,--wrap=calloc: lets each allocation of each function fail in turn. */
#include "check.h"

static int successesLeft = -1;

static bool mayAllocate(void) { return successesLeft < 0 || (successesLeft > 0 && successesLeft--); }

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) { return mayAllocate() ? __real_malloc(size) : NULL; }

/* The optimiser turns a malloc that is then zeroed into a calloc. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) { return mayAllocate() ? __real_calloc(count, size) : NULL; }

static bool built(CF game) {
  cfDeleteCF(game);
  return game.board != NULL;
}

static bool attempt(int function, CF game) {
  if (function == 0) return built(cfNewCF());
  if (function == 1) return built(cfMakeMove(game, 4));
  if (function == 2) return built(cfBestMove(game, 2));
  if (function == 3) {
    char *text = cfShowCF(game);
    bool shown = text != NULL;
    free(text);
    return shown;
  }
  if (function == 4) {
    Generation children = cfMkNextGeneration(game);
    cfDeleteGeneration(children);
    return children != NULL;
  }
  CF *children[cfCOLUMNS];
  int count = 0;
  cfNextGeneration(game, children);
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (children[i]) count += built(*children[i]);
    free(children[i]);
  }
  CHECK(count == 0 || count == cfCOLUMNS);
  return count > 0;
}

int main(void) {
  const int blocks[] = {8, 8, 8, 1, 64, 63};
  CF game = after("4453");
  for (int function = 0; function < 6; function++) {
    for (int allowed = 0; allowed < blocks[function]; allowed++) {
      successesLeft = allowed;
      CHECK_ERRNO(ENOMEM, !attempt(function, game));
      CHECK(speicherAlloc - speicherFree == 8);
    }
    successesLeft = blocks[function];
    CHECK(attempt(function, game));
  }

  /* A search that gets no table is slower, and as right. */
  successesLeft = 0;
  int withoutTable = cfAlphaBeta(game, 6, INT_MIN, INT_MAX);
  successesLeft = -1;
  CHECK(withoutTable == cfAlphaBeta(game, 6, INT_MIN, INT_MAX));
  cfDeleteCF(game);
  return 0;
}
