/* Every counted way to allocate, with the system's headers after ours unless SYSTEM_FIRST is set. */
#ifndef SYSTEM_FIRST
#include "CF.h"
#endif
#include <assert.h>
#include <malloc.h>
#include <string.h>
#ifdef SYSTEM_FIRST
#include "CF.h"
#endif

unsigned int speicherAlloc, speicherFree;

static void countedOnce(void *block) {
  assert(block && speicherAlloc == speicherFree + 1);
  free(block);
  assert(speicherAlloc == speicherFree);
}

int main(void) {
  countedOnce(malloc(3));
  countedOnce(calloc(2, 3));
  countedOnce(realloc(realloc(NULL, 3), 300));
#if defined(__cplusplus) || __STDC_VERSION__ >= 201112L
  countedOnce(aligned_alloc(64, 64));
#endif
#if defined(_POSIX_C_SOURCE) && !defined(__cplusplus)
  char *text = strdup("four");
  assert(strcmp(text, "four") == 0);
  countedOnce(text);
  text = strndup("four", 2);
  assert(strcmp(text, "fo") == 0);
  countedOnce(text);
  text = strndup("four", 9);
  assert(strcmp(text, "four") == 0);
  countedOnce(text);

  /* Neither of these two calls counts. */
  char *(*volatile duplicate)(const char *) = strdup;
  (free)(duplicate("four"));
  assert(speicherAlloc == speicherFree);
#endif
  return 0;
}
