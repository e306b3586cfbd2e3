/* What goes wrong in the student's code, and where.
 *
 * A fault is a line "!fault", or "?fault" if it is forgiven. Lines "@role address..." follow, with the
 * addresses of a call stack as distances from the start of the student's shared object, and then an empty
 * line. The checker turns the addresses into lines of code. */
#include "faults.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

#ifdef SANITIZED
#pragma GCC visibility push(default)
#include <sanitizer/asan_interface.h>
#pragma GCC visibility pop
#endif

enum { FRAMES = 20, IDLE_SECONDS = 3, STACK_BYTES = 256 << 20 };

FILE *report;
static bool isForgiving;
static uintptr_t stackTop;
static volatile sig_atomic_t isTimed, idleSeconds;

static void reportAddress(void *address) {
  Dl_info info;
  if (dladdr(address, &info) && strstr(info.dli_fname, "/student-"))
    fprintf(report, " %zu", (size_t)((char *)address - (char *)info.dli_fbase));
}

static _Unwind_Reason_Code reportFrame(struct _Unwind_Context *frame, void *count) {
  int interrupted;
  uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
  /* A return address lies after its call, which may be on the next line already. */
  reportAddress((void *)(address - !interrupted));
  return ++*(int *)count < 2 * FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void reportHistory(const void *block) {
#ifdef SANITIZED
  for (int freed = 0; block && freed < 2; freed++) {
    void *trace[FRAMES];
    int thread;
    size_t count =
        (freed ? __asan_get_free_stack : __asan_get_alloc_stack)((void *)block, trace, FRAMES, &thread);
    fputs(freed ? "\n@freed" : "\n@allocated", report);
    for (size_t i = 0; i < count; i++) reportAddress(trace[i]);
  }
#else
  (void)block;
#endif
}

static void describe(char sign, const void *block, const char *format, va_list arguments) {
  beforeFault();
  fputc(sign, report);
  vfprintf(report, format, arguments);
  fputs("\n@at", report);
  /* Walking a stack that was overwritten can crash. */
  fflush(report);
  _Unwind_Backtrace(reportFrame, &(int){0});
  reportHistory(block);
  fputs("\n\n", report);
  fflush(report);
}

static _Noreturn void end(const void *block, const char *format, va_list arguments) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, NULL);
  describe('!', block, format, arguments);
  _exit(0);
}

void fault(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  end(NULL, format, arguments);
}

void faultAbout(const void *block, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  end(block, format, arguments);
}

#ifdef SANITIZED
static void badAccess(const void *block, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!isForgiving) end(block, format, arguments);
  describe('?', block, format, arguments);
  va_end(arguments);
}

static void overrun(const char *access, char *address, size_t size) {
  char name[64] = "";
  void *start = NULL;
  size_t room = 0;
  const char *kind = __asan_locate_address(address, name, sizeof name, &start, &room);
  bool onHeap = strcmp(kind, "heap") == 0;
  void *block = onHeap ? start : NULL;
  const char *place = onHeap ? "heap" : "array";
  if (!start) {
    badAccess(NULL, "Outside access:%s", access);
  } else if (address < (char *)start) {
    badAccess(block, "BeforeStart access:%s place=%s bytes=%td text=%s", access, place,
              (char *)start - address, name);
  } else {
    /* For a function such as memcpy, the address is the first bad byte and the size is that of the whole. */
    size_t offset = (size_t)(address - (char *)start);
    bool isWhole = offset < room || size == sizeof(int) || size == sizeof(void *);
    size_t needed = isWhole ? offset + size : size > offset ? size : offset + 1;
    badAccess(block, "PastEnd access:%s place=%s bytes=%zu needed=%zu text=%s", access, place, room, needed,
              name);
  }
}

static void onSanitizerError(const char *itsOwnReport) {
  (void)itsOwnReport;
  const char *kind = __asan_get_report_description();
  const char *access = __asan_get_report_access_type() ? "Writes" : "Reads";
  char *address = __asan_get_report_address();
  if (strstr(kind, "use-after-free"))
    badAccess(address, "UseAfterFree access:%s", access);
  else if (strstr(kind, "double-free"))
    faultAbout(address, "DoubleFree");
  else if (strstr(kind, "bad-free"))
    fault("BadFree");
  else if (strstr(kind, "stack-use-after"))
    badAccess(NULL, "DeadLocal access:%s", access);
  else if (strstr(kind, "buffer-") || strstr(kind, "unknown-crash"))
    overrun(access, address, __asan_get_report_access_size());
  else
    badAccess(NULL, "Sanitizer text=%s", kind);
}
#endif

/* Waiting costs no processor time, so it needs a clock of its own. A busy machine must fail nobody:
 * a second counts only if we had the processor at its start and gave it back almost at once. */
static void checkIdle(void) {
  static double before;
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  double now = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
  idleSeconds = isTimed && now - before < 0.0005 ? idleSeconds + 1 : 0;
  if (idleSeconds >= IDLE_SECONDS) fault("Waits");
  before = now;
  alarm(1);
}

static void onSignal(int number, siginfo_t *info, void *context) {
  uintptr_t address = (uintptr_t)info->si_addr;
  (void)context;
  switch (number) {
    case SIGALRM: checkIdle(); return;
    case SIGPROF: fault("EndlessLoop");
    case SIGXCPU: fault("TooSlow");
    case SIGXFSZ: fault("FileTooLarge");
    case SIGFPE: fault("DividesByZero");
    case SIGABRT: fault("Aborts");
  }
  if (stackTop - address < STACK_BYTES) {
    explainOverflow();
    fault("StackOverflow");
  }
  /* Without an address, the pointer was so wrong that the processor did not even try it. */
  bool isNull = address < 4096 && (info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR);
  fault(isNull ? "NullPointer" : "InvalidPointer");
}

static void onExit(void) { fault("CallsExit"); }

void watch(bool forgives) {
  static char ownStack[1 << 18];
  isForgiving = forgives;
  stackTop = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&(stack_t){.ss_sp = ownStack, .ss_size = sizeof ownStack}, NULL);
  struct sigaction action = {.sa_sigaction = onSignal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
  const int signals[] = {SIGALRM, SIGPROF, SIGXCPU, SIGXFSZ, SIGFPE, SIGABRT, SIGSEGV, SIGBUS, SIGILL};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
#ifdef SANITIZED
  __asan_set_error_report_callback(onSanitizerError);
#endif
  atexit(onExit);
  alarm(1);
}

void restartClock(int seconds) {
  isTimed = seconds > 0, idleSeconds = 0;
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {seconds, 0}}, NULL);
}
