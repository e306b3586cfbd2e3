/* Leak counters. After this header malloc, calloc, realloc and aligned_alloc add one to speicherAlloc
 * for each new block, and free adds one to speicherFree, as the library does. In C with glibc, strdup
 * and strndup count too. A program without leaks ends with the two equal.
 *
 * Blocks from other functions, such as getline, are not counted. Release those with (free)(block),
 * which does not count either. */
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

#ifdef __GNUC__
#define cfCOUNT(counter) __atomic_fetch_add(&(counter), 1u, __ATOMIC_RELAXED)
#else
#define cfCOUNT(counter) ((counter)++)
#endif

/* A later header such as <malloc.h> declares malloc again, which our macro turns into a declaration
 * of cfCountedMalloc. So each function here has the very type of the one that it stands for. In C++
 * that includes glibc's promise not to throw. */
#if defined(__cplusplus) && defined(__GLIBC__)
#define cfNO_THROW __THROW
#else
#define cfNO_THROW
#endif

static inline void *cfCountedBlock(void *block) {
  if (block) cfCOUNT(speicherAlloc);
  return block;
}

static inline void *cfCountedMalloc(size_t size) cfNO_THROW { return cfCountedBlock(malloc(size)); }

static inline void *cfCountedCalloc(size_t count, size_t size) cfNO_THROW {
  return cfCountedBlock(calloc(count, size));
}

static inline void *cfCountedRealloc(void *block, size_t size) cfNO_THROW {
  return block ? realloc(block, size) : cfCountedMalloc(size);
}

static inline void cfCountedFree(void *block) cfNO_THROW {
  if (block) cfCOUNT(speicherFree);
  free(block);
}

#ifdef __cplusplus
}
#endif

#define malloc(size) cfCountedMalloc(size)
#define calloc(count, size) cfCountedCalloc(count, size)
#define realloc(block, size) cfCountedRealloc(block, size)
#define free(block) cfCountedFree(block)

/* Before C11 the name is the program's to use. */
#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L || defined(__cplusplus) && __cplusplus >= 201703L
#define aligned_alloc(alignment, size) cfCountedBlock(aligned_alloc(alignment, size))
#endif

/* strdup and strndup. We must not include <string.h>, which would take names such as `index` from the
 * program, and many programs have a strdup of their own. So the two names are replaced only where
 * <string.h> declares them: in these language modes, and once it has been included. C++ would not
 * let the program replace them in turn. */
#if defined(__GNUC__) && defined(__GLIBC__) && !defined(__cplusplus) && !defined(strdup) && \
    !defined(strndup) &&                                                                    \
    (defined(__USE_XOPEN2K8) || defined(__STDC_VERSION__) && __STDC_VERSION__ > 201710L)

/* Such a body only serves for inlining. The program may still define the function, and that
 * definition, like the function's address, goes by the usual name. */
#define cfREPLACEABLE extern __inline__ __attribute__((__gnu_inline__, __always_inline__))
#ifdef __clang__
/* Clang takes the program's definition for an inline one too, and would warn about its statics. */
#pragma clang diagnostic ignored "-Wstatic-in-inline"
#endif
char *cfCountedStrndup(const char *text, size_t most) __asm__("strndup");
char *cfCountedStrdup(const char *text) __asm__("strdup");

cfREPLACEABLE char *cfCopyText(const char *text, size_t most) {
  size_t length = 0;
  char *copy;
  while (length < most && text[length]) length++;
  copy = (malloc)(length + 1);
  if (!copy) return NULL;
  cfCOUNT(speicherAlloc);
  copy[length] = '\0';
  return __builtin_memcpy(copy, text, length);
}

cfREPLACEABLE char *cfCountedStrndup(const char *text, size_t most) { return cfCopyText(text, most); }
cfREPLACEABLE char *cfCountedStrdup(const char *text) { return cfCopyText(text, __builtin_strlen(text)); }

/* <string.h> defines _STRING_H as 1. Each use of strdup thus becomes cfSTRDUP1 after that header,
 * and cfSTRDUP_STRING_H, which is plain strdup again, without it. */
#define cfPASTE(left, right) left##right
#define cfJOIN(left, right) cfPASTE(left, right)
#define strdup cfJOIN(cfSTRDUP, _STRING_H)
#define cfSTRDUP1 cfCountedStrdup
#define cfSTRDUP_STRING_H strdup
#define strndup cfJOIN(cfSTRNDUP, _STRING_H)
#define cfSTRNDUP1 cfCountedStrndup
#define cfSTRNDUP_STRING_H strndup
#endif

#endif
