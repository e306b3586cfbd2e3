/* Every block of the student's code and of the stand-ins. */
#include "harness.h"
#include "hooks.h"

#include <pthread.h>
#include <stdint.h>

enum { MOST_BYTES = 256 << 20, MOST_BLOCKS = 1 << 20, BUCKETS = 1 << 14, GARBAGE = 0x5a };

size_t liveBlocks;
Block *newestBlock;
bool startsEmpty;
static size_t liveBytes, everUsed;
static Block pool[MOST_BLOCKS], *spare, *buckets[BUCKETS];
/* The student's search may use threads. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static Block **linkTo(const void *start) {
  Block **link = &buckets[(uintptr_t)start / 16 % BUCKETS];
  while (*link && (*link)->start != start) link = &(*link)->next;
  return link;
}

const Block *blockAt(const void *start) { return *linkTo(start); }

const Block *blockAround(const void *address) {
  const Block *block = blockAt(address);
  if (block) return block;
  for (block = newestBlock; block; block = block->older)
    if ((uintptr_t)address - (uintptr_t)block->start < block->size) break;
  return block;
}

static void *track(char *start, size_t size) {
  if (!start || size > MOST_BYTES - liveBytes || liveBlocks == MOST_BLOCKS)
    fault("AllocatesTooMuch megabytes=%d", MOST_BYTES >> 20);
  pthread_mutex_lock(&lock);
  Block *block = spare ? spare : &pool[everUsed++];
  if (spare) spare = spare->next;
  *block = (Block){start, size, NULL, newestBlock, NULL};
  if (newestBlock) newestBlock->newer = block;
  newestBlock = *linkTo(start) = block;
  liveBlocks++, liveBytes += size;
  pthread_mutex_unlock(&lock);
  /* Fresh memory is often zero by luck, which would hide a missing initialisation. */
  memset(start, GARBAGE, size);
  if (startsEmpty && size > 0) *start = '\0';
  return start;
}

void *allocate(size_t size) { return track(size > MOST_BYTES ? NULL : malloc(size), size); }

void *allocateAligned(size_t alignment, size_t size) {
  void *start = NULL;
  if (alignment < sizeof start) alignment = sizeof start;
  return track(size > MOST_BYTES || posix_memalign(&start, alignment, size) ? NULL : start, size);
}

void release(void *start) {
  pthread_mutex_lock(&lock);
  Block **link = linkTo(start), *block = *link;
  if (block) {
    *link = block->next;
    if (block->older) block->older->newer = block->newer;
    *(block->newer ? &block->newer->older : &newestBlock) = block->older;
    liveBlocks--, liveBytes -= block->size;
    block->next = spare, spare = block;
  }
  pthread_mutex_unlock(&lock);
  /* Any other pointer is the C library's, or a mistake that the sanitizer names. */
  free(start);
}

void *reallocate(void *start, size_t size) {
  const Block *old = blockAt(start);
  if (!old) return start ? realloc(start, size) : allocate(size);
  void *moved = memcpy(allocate(size), start, old->size < size ? old->size : size);
  release(start);
  return moved;
}

static void *allocateZeros(size_t count, size_t size) {
  size_t bytes = size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
  return memset(allocate(bytes), 0, bytes);
}

static char *copyText(const char *text, size_t most) {
  size_t length = strnlen(text, most);
  return memcpy(allocateZeros(length + 1, 1), text, length);
}

static int printNew(char **text, const char *format, __builtin_va_list arguments) {
  char *untracked;
  int length = vasprintf(&untracked, format, arguments);
  if (length >= 0) *text = copyText(untracked, (size_t)length), free(untracked);
  return length;
}

Hooks hooks = {allocate, allocateAligned, allocateZeros, reallocate, release, copyText, printNew, 0};

void checkBlock(const void *start, size_t size, const char *what) {
  const Block *block = blockAt(start);
  if (!start) fault("IsNull what:%s", what);
  if (!block) faultAbout(start, "NotFromMalloc what:%s", what);
  if (block->size < size) faultAbout(start, "TooSmall what:%s needed=%zu bytes=%zu", what, size, block->size);
}
