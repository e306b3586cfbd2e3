/* harness SANITIZED-LIBRARY PLAIN-LIBRARY CASES REPORT TASK OWN LAYOUT
 *
 * Each line of CASES is a `Case`. For each, REPORT gets a line with what happened, a tab, and the set
 * of functions called so far, until a fault ends it. TASK is a function's number or one of those below,
 * and OWN is the set of the student's functions to use. */
#include "harness.h"

#include <sys/resource.h>
#include <unistd.h>

enum { LOAD = FUNCTIONS, LAYOUT };
enum { RUN_SECONDS = 20, FILE_BYTES = 16 << 20, ADDRESS_SPACE = 1 << 30 };

static void limitProcess(void) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setrlimit(RLIMIT_CPU, &(struct rlimit){RUN_SECONDS, RUN_SECONDS + 1});
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_BYTES, FILE_BYTES});
#ifndef SANITIZED
  /* The sanitizer reserves terabytes, and has a limit of its own. */
  setrlimit(RLIMIT_AS, &(struct rlimit){ADDRESS_SPACE, ADDRESS_SPACE});
#endif
}

static bool readCase(FILE *cases, Case *test) {
  char line[160];
  int numbers[8];
  if (!fgets(line, sizeof line, cases)) return false;
  for (int i = 0; i < CELLS; i++) test->state.cells[i / cfROWS][i % cfROWS] = (Player)(line[i] - '0');
  char *rest = line + CELLS;
  for (int i = 0; i < 8; i++) numbers[i] = (int)strtol(rest, &rest, 10);
  test->state.fields = (CF){NULL, (Player)numbers[0], (unsigned int)numbers[1], numbers[2], numbers[3]};
  test->argument = numbers[4];
  test->window[0] = numbers[5], test->window[1] = numbers[6];
  test->variant = (Variant)numbers[7];
  return true;
}

int main(int argc, char **argv) {
  static char buffer[BUFSIZ];
  if (argc != 8) return 2;
  FILE *cases = fopen(argv[3], "r");
  report = fopen(argv[4], "w");
  if (!cases || !report || !readLayout(argv[7])) return 2;
  /* A fault may interrupt malloc, so reporting it must not need that. */
  setvbuf(report, buffer, _IOFBF, sizeof buffer);
  int task = atoi(argv[5]);
  unsigned int own = (unsigned int)atoi(argv[6]);

  limitProcess();
  watch();
  restartClock(1);
  loadStudent(argv[1], argv[2], own);

  for (Case test; readCase(cases, &test); fflush(report)) {
    restartClock(task == BEST_MOVE || task == ALPHA_BETA ? 2 : 1);
    useVariant(test.variant);
    if (task == LAYOUT) {
      reportLayout(own >> NEW_CF & 1 ? cfNewCF() : cfMakeMove(build(&test.state), 1));
    } else if (task != LOAD) {
      callFunction(task, &test);
    }
    fprintf(report, "\t%u\n", calledFunctions);
  }
  _exit(0);
}
