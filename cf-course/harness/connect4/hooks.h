/* All that the student's shared object knows of the harness, besides the 16 functions. */
#ifndef HOOKS_H
#define HOOKS_H

#include <stddef.h>

typedef struct {
  void *(*allocate)(size_t size);
  void *(*allocateAligned)(size_t alignment, size_t size);
  void *(*allocateZeros)(size_t count, size_t size);
  void *(*reallocate)(void *start, size_t size);
  void (*release)(void *start);
  char *(*copyText)(const char *text, size_t most);
  int (*printNew)(char **text, const char *format, __builtin_va_list arguments);
  /* What a function returns when it ends without `return`. */
  long unset;
} Hooks;

/* A name with a dot cannot be one of the student's. */
extern __attribute__((visibility("default"))) Hooks hooks __asm__("check.hooks");

#endif
