/* The keyboard and the clock that the student's code gets. Whenever it would wait for a person, the
 * checker is asked. */
#include "harness.h"

#include <termios.h>
#include <unistd.h>

/* What has been typed, but not yet read. */
static char line[64], *unread = line;
static bool purgesInput, readsKeys, wasPolled;
static long long microseconds;
static struct termios terminal = {.c_lflag = ICANON | ECHO};

/* Each look at the clock takes a while, so that a loop which waits for it ends at once. */
static long long now(void) { return microseconds += 310007; }

/* A person takes a few seconds to type, so srand(time(NULL)) gets a new seed each time. */
static const char *typed(const char *event) {
  microseconds += 1000000 + microseconds % 4999963;
  wasPolled = false;
  return ask(event);
}

static int readKey(int echoes) {
  char key = *typed("key");
  if (echoes) putchar(key);
  return key == '\n' ? '\r' : key;
}

/* Code asks once to skip old keys, and again and again to wait for a new one. */
static int keyIsDown(void) {
  bool isWaiting = wasPolled;
  wasPolled = !wasPolled;
  return isWaiting;
}

static ssize_t readInput(void *cookie, char *bytes, size_t size) {
  (void)cookie;
  if (!*unread) {
    unread = strcpy(line, typed(readsKeys ? "key" : "line"));
    if (readsKeys) line[1] = '\0';
  }
  size_t length = strnlen(unread, size);
  memcpy(bytes, unread, length);
  unread += length;
  return (ssize_t)length;
}

static long readFile(int file, void *bytes, unsigned long size) {
  return file == STDIN_FILENO ? readInput(NULL, bytes, size) : read(file, bytes, size);
}

/* On Windows, rewind(stdin) and fseek discard the rest of the line too. */
#ifdef __APPLE__
#define purge fpurge
static int readSome(void *cookie, char *bytes, int size) {
  return (int)readInput(cookie, bytes, (size_t)size);
}
static fpos_t seekInput(void *cookie, fpos_t offset, int whence) {
  (void)cookie, (void)offset, (void)whence;
  return *unread = '\0';
}
static FILE *openInput(void) { return funopen(line, readSome, NULL, seekInput, NULL); }
#else
#include <stdio_ext.h>
#define purge __fpurge
static int seekInput(void *cookie, off64_t *offset, int whence) {
  (void)cookie, (void)whence;
  return (int)(*offset = *unread = '\0');
}
static FILE *openInput(void) {
  return fopencookie(NULL, "r", (cookie_io_functions_t){.read = readInput, .seek = seekInput});
}
#endif

static int flush(void *file) {
  if (file != stdin) return fflush(file ? file : stdout);
  if (purgesInput) purge(stdin), *unread = '\0';
  return 0;
}

static int getTerminal(void *settings) {
  *(struct termios *)settings = terminal;
  return 0;
}

static int setTerminal(const void *settings) {
  terminal = *(const struct termios *)settings;
  readsKeys = !(terminal.c_lflag & ICANON);
  return 0;
}

/* No command is run. Most clear the screen or pause, and so end a line. */
static void runCommand(const char *command) {
  if (!command || !strstr(command, "stty")) {
    putchar('\n');
  } else if (strstr(command, " raw") || strstr(command, " cbreak") || strstr(command, "-icanon")) {
    readsKeys = true;
  } else if (strstr(command, "cooked") || strstr(command, "sane") || strstr(command, "raw") ||
             strstr(command, "cbreak") || strstr(command, "icanon")) {
    readsKeys = false;
  }
}

Hooks cfNimHooks = {readKey, keyIsDown, readFile, flush, getTerminal, setTerminal, runCommand, now};

void openConsole(unsigned int seed, bool purges) {
  purgesInput = purges;
  microseconds = (1700000000 + 86413LL * seed) * 1000000;
  /* Code that never calls srand still has to show all its moves. */
  srand(seed + 1), srandom(seed + 1), srand48(seed + 1);
  stdin = openInput();
  stderr = stdout;
}
