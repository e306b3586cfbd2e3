/* Linked into the student's shared object, in front of the C library. Every definition is weak, so a
 * function of the student's with the same name wins, and none calls a name that the student could have. */
#include <stdarg.h>

#include "hooks.h"

#define WEAK __attribute__((weak))

WEAK unsigned int speicherAlloc, speicherFree;
WEAK void printStorage(void) {}

/* A pause for effect would only make the check slow. */
WEAK int sleep(void) { return 0; }
WEAK int usleep(void) { return 0; }
WEAK int nanosleep(void) { return 0; }
/* Everybody gets the same random numbers, whatever the time. */
WEAK void srand(void) {}
WEAK void srandom(void) {}
/* Students clear the screen with it, or wait for a key. */
WEAK int system(void) { return 0; }
/* Confined code cannot make a file without a name. */
void *fmemopen(void *buffer, size_t size, const char *mode);
WEAK void *tmpfile(void) { return fmemopen(NULL, 1 << 16, "w+"); }

#ifndef ALONE
WEAK void *malloc(size_t size) { return hooks.allocate(size); }
WEAK void *calloc(size_t count, size_t size) { return hooks.allocateZeros(count, size); }
WEAK void *realloc(void *start, size_t size) { return hooks.reallocate(start, size); }
WEAK void *reallocarray(void *start, size_t count, size_t size) {
  return hooks.reallocate(start, count * size);
}
WEAK void *aligned_alloc(size_t alignment, size_t size) { return hooks.allocateAligned(alignment, size); }
WEAK void free(void *start) { hooks.release(start); }
WEAK char *strdup(const char *text) { return hooks.copyText(text, (size_t)-1); }
WEAK char *strndup(const char *text, size_t most) { return hooks.copyText(text, most); }

WEAK int posix_memalign(void **start, size_t alignment, size_t size) {
  *start = hooks.allocateAligned(alignment, size);
  return 0;
}

WEAK int asprintf(char **text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = hooks.printNew(text, format, arguments);
  va_end(arguments);
  return length;
}

/* With -finstrument-functions, gcc calls these two in every function. One that ends without `return`
 * then hands on what the second has left in the register for results. */
#define TEXT(word) #word
#define SYMBOL(prefix, name) TEXT(prefix) name
void onEntry(void) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "__cyg_profile_func_enter"));
long onExit(void) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "__cyg_profile_func_exit"));
void onEntry(void) {}
long onExit(void) { return hooks.unset; }
#endif
