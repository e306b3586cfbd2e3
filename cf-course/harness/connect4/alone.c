/* What the stand-ins need when they are built ALONE: the library's layout, on plain malloc. */
#include "harness.h"

void *allocate(size_t size) { return malloc(size); }
void release(void *start) { free(start); }
const Block *blockAt(const void *start) { return (void)start, NULL; }
bool isSetAside(int function) { return (void)function, false; }

CF build(const Plain *plain) {
  Player **board = malloc(cfCOLUMNS * sizeof *board);
  for (int c = 0; c < cfCOLUMNS; c++) board[c] = malloc(sizeof plain->cells[c]);
  return store(board, plain);
}

void destroy(CF game) {
  for (int c = 0; game.board && c < cfCOLUMNS; c++) free(game.board[c]);
  free(game.board);
}
