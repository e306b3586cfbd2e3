/* The functions of Windows's C library that students use. Each is weak, so one of the student's own wins.
 * As on Windows, an _s function aborts the program when the room that it was told of is too small. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WEAK __attribute__((weak))
#define TRUNCATE ((size_t)-1)
/* Returns the result of a call that takes the arguments after `last` as `arguments`. */
#define FORWARD(last, call)  \
  va_list arguments;         \
  va_start(arguments, last); \
  int result = call;         \
  va_end(arguments);         \
  return result

WEAK int min(int a, int b) { return a < b ? a : b; }
WEAK int max(int a, int b) { return a > b ? a : b; }

/* Nobody is at the keyboard, so a wait for a key ends at once. */
WEAK int getch(void) { return '\r'; }
WEAK int _getch(void) { return '\r'; }
WEAK int getche(void) { return '\r'; }
WEAK int _getche(void) { return '\r'; }
WEAK int kbhit(void) { return 0; }
WEAK int _kbhit(void) { return 0; }
WEAK void clrscr(void) { putchar('\n'); }
WEAK int putch(int character) { return putchar(character); }
WEAK int _putch(int character) { return putchar(character); }
WEAK int _cputs(const char *text) { return fputs(text, stdout); }
WEAK int cprintf(const char *format, ...) { FORWARD(format, vprintf(format, arguments)); }
WEAK int _cprintf(const char *format, ...) { FORWARD(format, vprintf(format, arguments)); }
WEAK int flushall(void) { return fflush(stdin); }
WEAK int _flushall(void) { return fflush(stdin); }
WEAK unsigned int GetTickCount(void) { return (unsigned int)(clock() / (CLOCKS_PER_SEC / 1000)); }
WEAK void _sleep(unsigned long milliseconds) { (void)milliseconds; }
WEAK void Sleep(unsigned long milliseconds) { (void)milliseconds; }

static int need(size_t bytes, size_t room) {
  if (bytes > room) abort();
  return (int)bytes - 1;
}

static char *reverse(char *text) {
  for (char *start = text, *end = text + strlen(text); end - start > 1; start++) {
    char first = *start;
    *start = *--end;
    *end = first;
  }
  return text;
}

static char *digits(int number, char *text, size_t room, unsigned int base) {
  char backwards[40], *end = backwards;
  int isNegative = number < 0 && base == 10;
  unsigned int rest = isNegative ? -(unsigned int)number : (unsigned int)number;
  do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (isNegative) *end++ = '-';
  *end++ = '\0';
  need((size_t)(end - backwards), room);
  return strcpy(text, reverse(backwards));
}

/* Writes up to `most` characters of `from` after the first `kept` of `to`. */
static int copy(char *to, size_t room, size_t kept, const char *from, size_t most) {
  need(kept + 1, room);
  size_t length = strnlen(from, most == TRUNCATE ? room - kept - 1 : most);
  need(kept + length + 1, room);
  memcpy(to + kept, from, length);
  to[kept + length] = '\0';
  return 0;
}

static int move(void *to, size_t room, const void *from, size_t size) {
  need(size, room);
  memmove(to, from, size);
  return 0;
}

WEAK char *itoa(int number, char *text, int base) { return digits(number, text, TRUNCATE, base); }
WEAK char *_itoa(int number, char *text, int base) { return digits(number, text, TRUNCATE, base); }
WEAK int _itoa_s(int number, char *text, size_t room, int base) { return !digits(number, text, room, base); }
WEAK char *_strdup(const char *text) { return strdup(text); }
WEAK char *strrev(char *text) { return reverse(text); }
WEAK char *_strrev(char *text) { return reverse(text); }
WEAK size_t strnlen_s(const char *text, size_t most) { return text ? strnlen(text, most) : 0; }
WEAK char *strtok_s(char *text, const char *marks, char **rest) { return strtok_r(text, marks, rest); }

WEAK int strcpy_s(char *to, size_t room, const char *from) { return copy(to, room, 0, from, room); }
WEAK int strcat_s(char *to, size_t room, const char *from) {
  return copy(to, room, strnlen(to, room), from, room);
}
WEAK int strncpy_s(char *to, size_t room, const char *from, size_t most) {
  return copy(to, room, 0, from, most);
}
WEAK int strncat_s(char *to, size_t room, const char *from, size_t most) {
  return copy(to, room, strnlen(to, room), from, most);
}
WEAK int memcpy_s(void *to, size_t room, const void *from, size_t size) { return move(to, room, from, size); }
WEAK int memmove_s(void *to, size_t room, const void *from, size_t size) {
  return move(to, room, from, size);
}

WEAK int sprintf_s(char *to, size_t room, const char *format, ...) {
  FORWARD(format, need((size_t)vsnprintf(to, room, format, arguments) + 1, room));
}
WEAK int _snprintf(char *to, size_t room, const char *format, ...) {
  FORWARD(format, vsnprintf(to, room, format, arguments));
}
WEAK int _snprintf_s(char *to, size_t room, size_t most, const char *format, ...) {
  FORWARD(format, vsnprintf(to, most < room ? most + 1 : room, format, arguments));
}
WEAK int printf_s(const char *format, ...) { FORWARD(format, vprintf(format, arguments)); }
WEAK int fprintf_s(FILE *file, const char *format, ...) {
  FORWARD(format, vfprintf(file, format, arguments));
}
/* The sizes that follow its buffers are left over, which is right for one buffer at the end. */
WEAK int scanf_s(const char *format, ...) { FORWARD(format, vscanf(format, arguments)); }
WEAK int sscanf_s(const char *text, const char *format, ...) {
  FORWARD(format, vsscanf(text, format, arguments));
}
WEAK char *gets_s(char *text, size_t room) {
  if (!fgets(text, (int)room, stdin)) return NULL;
  text[strcspn(text, "\n")] = '\0';
  return text;
}
WEAK int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
