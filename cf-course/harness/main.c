/* harness LIBRARY CASES REPORT TASK OWN LAYOUT
 *
 * Each line of CASES is a state and an argument. For each, REPORT gets a line with what happened, a
 * tab, and the set of functions called so far; a fault is a line "!reason" and the last one. TASK
 * is a function's number or one of those below, and OWN the set of the student's functions to use. */
#include "harness.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { LIST = FUNCTIONS, LAYOUT, RATE };
enum { CPU_SECONDS = 1, WALL_SECONDS = 3, FILE_BYTES = 16 << 20, ADDRESS_SPACE = 1 << 30 };

FILE *report;

void fault(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("\n!", report);
  vfprintf(report, format, arguments);
  va_end(arguments);
  fputc('\n', report);
  fflush(report);
  _exit(0);
}

static void limitProcess(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_BYTES, FILE_BYTES});
#ifndef SANITIZED
  /* The sanitizer reserves terabytes, and has a limit of its own. */
  setrlimit(RLIMIT_AS, &(struct rlimit){ADDRESS_SPACE, ADDRESS_SPACE});
#endif
}

/* Processor time is the real limit, so that a busy machine fails nobody. */
static void restartClocks(int factor) {
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {CPU_SECONDS * factor, 0}}, NULL);
  alarm((unsigned int)(WALL_SECONDS * factor));
}

static bool readCase(FILE *cases, Plain *plain, int *argument) {
  char cells[cfCOLUMNS * cfROWS + 1];
  int player;
  CF *fields = &plain->fields;
  if (fscanf(cases, "%42s %d %u %d %d %d", cells, &player, &fields->movesDone, &fields->lastRow,
             &fields->lastColumn, argument) != 6)
    return false;
  fields->currentPlayer = (Player)player;
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++)
    plain->cells[i / cfROWS][i % cfROWS] = (Player)(cells[i] - '0');
  return true;
}

int main(int argc, char **argv) {
  if (argc != 7) return 2;
  FILE *cases = fopen(argv[2], "r");
  report = fopen(argv[3], "w");
  if (!cases || !report || !readLayout(argv[6])) return 2;
  int task = atoi(argv[4]), argument;
  unsigned int own = (unsigned int)atoi(argv[5]);
  tracking = task != RATE;

  limitProcess();
  restartClocks(1);
  void *library = dlopen(argv[1], RTLD_NOW);
  if (!library) fault("%s", dlerror());
  unsigned int found = loadStudent(library, own);

  for (Plain plain = {0}; readCase(cases, &plain, &argument); fflush(report)) {
    restartClocks(task == RATE ? 10 : 1);
    if (task == LIST) {
      fprintf(report, "%u", found);
    } else if (task == LAYOUT) {
      CF game = own >> NEW_CF & 1 ? cfNewCF() : cfMakeMove(build(&plain), 1);
      plainOf(game);
      reportLayout(game);
    } else if (task == RATE) {
      fprintf(report, "%d", bestColumn(&plain, argument) + 1);
    } else {
      callFunction(task, &plain, argument);
    }
    fprintf(report, "\t%u\n", calledFunctions);
  }
  _exit(0);
}
