/* Linked into the student's shared object, in front of the C library. Every definition is weak, so a
 * function of the student's with the same name wins, and none calls a name that the student could have. */
#include "hooks.h"

#define WEAK __attribute__((weak))

WEAK int getch(void) { return cfNimHooks.readKey(0); }
WEAK int _getch(void) { return cfNimHooks.readKey(0); }
WEAK int getche(void) { return cfNimHooks.readKey(1); }
WEAK int _getche(void) { return cfNimHooks.readKey(1); }
WEAK int kbhit(void) { return cfNimHooks.keyIsDown(); }
WEAK int _kbhit(void) { return cfNimHooks.keyIsDown(); }
WEAK long read(int file, void *bytes, unsigned long size) { return cfNimHooks.read(file, bytes, size); }
WEAK int fflush(void *file) { return cfNimHooks.flush(file); }
WEAK int tcgetattr(int file, void *settings) { return (void)file, cfNimHooks.getTerminal(settings); }
WEAK int tcsetattr(int file, int when, const void *settings) {
  return (void)file, (void)when, cfNimHooks.setTerminal(settings);
}
WEAK int system(const char *command) { return cfNimHooks.runCommand(command), 0; }

/* A pause for effect would only make the check slow. */
WEAK int sleep(void) { return 0; }
WEAK int usleep(void) { return 0; }
WEAK int nanosleep(void) { return 0; }

/* All that students seed their random numbers with is the same in every check. */
WEAK int getpid(void) { return 4711; }
WEAK long clock(void) { return (long)(cfNimHooks.now() % (1LL << 40)); }

WEAK long time(long *copy) {
  long seconds = (long)(cfNimHooks.now() / 1000000);
  return copy ? *copy = seconds : seconds;
}

static int split(long parts[2], long perMicrosecond) {
  long long now = cfNimHooks.now();
  parts[0] = (long)(now / 1000000), parts[1] = (long)(now % 1000000) * perMicrosecond;
  return 0;
}

WEAK int gettimeofday(long parts[2]) { return split(parts, 1); }
WEAK int clock_gettime(int which, long parts[2]) { return (void)which, split(parts, 1000); }

/* With -finstrument-functions, gcc calls these two in every function. One that ends without `return`
 * then hands on this number, and not by luck the right one, which no other compiler would. */
#define TEXT(word) #word
#define SYMBOL(prefix, name) TEXT(prefix) name
void onEntry(void) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "__cyg_profile_func_enter"));
long onExit(void) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "__cyg_profile_func_exit"));
void onEntry(void) {}
long onExit(void) { return -16843010; }
