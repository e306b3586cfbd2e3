/* harness SANITIZED-LIBRARY PLAIN-LIBRARY CASES REPORT TASK OWN START ORIENTATION LAYOUT LOSS
 *
 * Each line of CASES is a `Case`. REPORT gets an empty line, and for each case a line with what happened, a
 * tab, and the set of functions called so far, until a fault ends it. OWN is the set of the student's
 * functions to use. If START is 1, the student's cfNewCF is called once before all else. */
#include "harness.h"

#include <unistd.h>

/* In the order of `Task` in the checker. */
enum { CALL, LOAD, LAYOUT };

enum { CIRCLE_AT_OVERFLOW = 100 };

void beforeFault(void) { fprintf(report, "\t%u\n", calledFunctions); }
void explainOverflow(void) { checkForCircle(CIRCLE_AT_OVERFLOW); }

static bool readCase(FILE *cases, Case *test) {
  static char line[256];
  int numbers[10];
  if (!fgets(line, sizeof line, cases)) return false;
  for (int i = 0; i < CELLS; i++) test->state.cells[i / cfROWS][i % cfROWS] = (Player)(line[i] - '0');
  char *rest = line + CELLS;
  for (int i = 0; i < 10; i++) numbers[i] = (int)strtoll(rest, &rest, 10);
  test->state.fields = (CF){NULL, (Player)numbers[0], (unsigned int)numbers[1], numbers[2], numbers[3]};
  test->argument = numbers[4];
  test->window[0] = numbers[5], test->window[1] = numbers[6];
  test->variant = (Variant)numbers[7];
  test->function = numbers[8];
  test->moves = numbers[9] ? rest + 1 : NULL;
  return true;
}

int main(int argc, char **argv) {
  static char buffer[BUFSIZ];
  if (argc != 11) return 2;
  orientation = atoi(argv[8]);
  ownLoss = -atoi(argv[10]);
  FILE *cases = fopen(argv[3], "r");
  report = fopen(argv[4], "w");
  if (!cases || !report || !readLayout(argv[9])) return 2;
  /* A fault may interrupt malloc, so reporting it must not need that. */
  setvbuf(report, buffer, _IOFBF, sizeof buffer);
  int task = atoi(argv[5]);
  unsigned int own = (unsigned int)atoi(argv[6]);

  /* What goes wrong before this line is written is not the student's fault. */
  fputc('\n', report), fflush(report);
  watch(false);
  restartClock(1);
  loadStudent(argv[1], argv[2], own);
  if (atoi(argv[7])) startGameOnce();

  for (Case test; readCase(cases, &test); fflush(report)) {
    restartClock(test.function == BEST_MOVE || test.function == ALPHA_BETA ? 2 : 1);
    /* A sighting belongs to its case. */
    calledFunctions &= (1u << FUNCTIONS) - 1;
    useVariant(test.variant);
    if (task == LAYOUT) {
      reportLayout(own >> NEW_CF & 1 ? cfNewCF() : cfMakeMove(build(&test.state), 1));
    } else if (task == CALL) {
      callFunction(&test);
    }
    fprintf(report, "\t%u\n", calledFunctions);
  }
  _exit(0);
}
