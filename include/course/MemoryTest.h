/* Leak counters. After this header every allocation adds one to speicherAlloc and every free adds
 * one to speicherFree, as the library's do. A program without leaks ends with the two equal. */
#ifndef __MEMORY_TEST__H__
#define __MEMORY_TEST__H__

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library defines these three, unless the program does. */
extern unsigned int speicherAlloc, speicherFree;
/* Prints both counters on standard output. */
void printStorage(void);

#ifdef __cplusplus
}
#endif

#ifdef __GNUC__
#define cfCOUNT(counter) __atomic_fetch_add(&(counter), 1u, __ATOMIC_RELAXED)
#else
#define cfCOUNT(counter) ((counter)++)
#endif

static inline void *cfCountedBlock(void *block) {
  if (block) cfCOUNT(speicherAlloc);
  return block;
}

static inline void *cfCountedRealloc(void *block, size_t size) {
  return block ? realloc(block, size) : cfCountedBlock(malloc(size));
}

static inline void cfCountedFree(void *block) {
  if (block) cfCOUNT(speicherFree);
  free(block);
}

#define malloc(size) cfCountedBlock(malloc(size))
#define calloc(count, size) cfCountedBlock(calloc(count, size))
#define realloc(block, size) cfCountedRealloc(block, size)
#define free(block) cfCountedFree(block)

#endif
