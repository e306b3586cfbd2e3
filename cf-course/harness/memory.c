/* Every block of the student's code, which is linked with --wrap, and of the stand-ins. */
#include "harness.h"

#include <search.h>

enum { MOST_BYTES = 256 << 20, GARBAGE = 0x5a };

bool tracking = true;
size_t liveBlocks;
static size_t liveBytes;
static void *tree;

/* Blocks that overlap are equal, so a block of one byte finds the one around it. */
static int compare(const void *left, const void *right) {
  const Block *a = left, *b = right;
  return a->start + a->size <= b->start ? -1 : b->start + b->size <= a->start;
}

const Block *blockAround(const void *address) {
  Block **found = tfind(&(Block){(char *)address, 1}, &tree, compare);
  return found ? *found : NULL;
}

void *allocate(size_t size) {
  if (!tracking) return malloc(size);
  if (size == 0) size = 1;
  if (size > MOST_BYTES - liveBytes) fault("it uses more than %d MB of memory", MOST_BYTES >> 20);
  Block *block = malloc(sizeof *block);
  if (!block || !(block->start = malloc(size))) fault("it runs out of memory");
  block->size = size;
  tsearch(block, &tree, compare);
  liveBlocks++;
  liveBytes += size;
  /* Fresh memory is often zero by luck, which would hide a missing initialisation. */
  return memset(block->start, GARBAGE, size);
}

void release(void *start) {
  Block *block = (Block *)blockAround(start);
  if (block && block->start == start) {
    tdelete(block, &tree, compare);
    liveBlocks--;
    liveBytes -= block->size;
    free(block);
  }
  free(start);
}

void *__wrap_malloc(size_t size) { return allocate(size); }
void __wrap_free(void *start) { release(start); }
char *__wrap_strdup(const char *text) { return strcpy(allocate(strlen(text) + 1), text); }

void *__wrap_calloc(size_t count, size_t size) {
  if (size > 0 && count > (size_t)-1 / size) return NULL;
  return memset(allocate(count * size), 0, count * size);
}

void *__wrap_realloc(void *start, size_t size) {
  const Block *old = blockAround(start);
  if (!old || old->start != start) return start ? realloc(start, size) : allocate(size);
  void *moved = memcpy(allocate(size), start, old->size < size ? old->size : size);
  release(start);
  return moved;
}
