/* Boards in the student's own layout, built and freed without the student's code. */
#include "harness.h"

/* The array of pointers is part 0, and the columns are parts 1 to 7. */
enum { MOST_PARTS = 1 + cfCOLUMNS };
#define PARTS (1 + lineCount())

/* A part lies at `offset` in a block of `size` bytes, which part `owner` is the first to use. */
static struct { size_t owner, offset, size; } layout[MOST_PARTS];

static char *part(CF game, size_t i) { return i ? (char *)game.board[i - 1] : (char *)game.board; }
static size_t partSize(size_t i) {
  return i ? lineLength() * sizeof(Player) : lineCount() * sizeof(Player *);
}

/* Takes what reportLayout wrote. */
bool readLayout(const char *text) {
  for (size_t i = 0; i < PARTS; i++) {
    int used = 0;
    if (sscanf(text, "%zu %zu %zu%n", &layout[i].owner, &layout[i].offset, &layout[i].size, &used) != 3)
      return false;
    text += used;
  }
  return true;
}

void reportLayout(CF game) {
  plainOf(game);
  for (size_t i = 0; i < PARTS; i++) {
    const Block *block = blockAround(part(game, i));
    size_t owner = 0;
    while (blockAround(part(game, owner)) != block) owner++;
    fprintf(report, "%zu %zu %zu ", owner, (size_t)(part(game, i) - block->start), block->size);
  }
}

static void checkPart(CF game, size_t i) {
  const char *what = i ? "AColumn" : "TheColumns", *start = part(game, i);
  const Block *block = blockAround(start);
  if (!start) fault("IsNull what:%s", what);
  if (!block) faultAbout(start, "NotFromMalloc what:%s", what);
  size_t needed = (size_t)(start - block->start) + partSize(i);
  if (needed > block->size)
    faultAbout(block->start, "TooSmall what:%s needed=%zu bytes=%zu", what, needed, block->size);
  for (size_t j = 0; j < i; j++)
    if (start < part(game, j) + partSize(j) && part(game, j) < start + partSize(i)) fault("ColumnsOverlap");
}

/* The contents of a state that must own its memory. */
Plain plainOf(CF game) {
  for (size_t i = 0; i < PARTS; i++) checkPart(game, i);
  return copyOf(game);
}

CF build(const Plain *plain) {
  char *blocks[MOST_PARTS];
  Player **board = NULL;
  for (size_t i = 0; i < PARTS; i++) {
    /* Spare room may be a border of empty cells. */
    size_t size = layout[i].size;
    blocks[i] = layout[i].owner == i ? memset(allocate(size), 0, size) : blocks[layout[i].owner];
    void *place = blocks[i] + layout[i].offset;
    if (i == 0)
      board = place;
    else
      board[i - 1] = place;
  }
  return store(board, plain);
}

/* Frees a board in the student's layout or in the library's. */
void destroy(CF game) {
  char *parts[MOST_PARTS] = {(char *)game.board};
  if (!game.board) return;
  if (!blockAround(game.board)) faultAbout(game.board, "DeletesTwice");
  memcpy(parts + 1, game.board, partSize(0));
  for (size_t i = 0; i < PARTS; i++) {
    char *start = blockAt(parts[i]) ? parts[i] : parts[i] - layout[i].offset;
    if (blockAt(start)) release(start);
  }
}
