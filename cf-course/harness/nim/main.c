/* harness LIBRARY SEED PURGES FUNCTION FIRST SECOND
 *
 * Calls a function of the student's with two numbers. That is usually main, and nothing if it is "-".
 *
 * This program defines the sheet's functions too, so every call of one comes here first. */
#include "harness.h"

#include <dlfcn.h>
#include <unistd.h>

/* The student chooses the parameters. These cover every register that can hold one, and enough of the
 * stack for a struct of settings. */
#define EIGHT(type, name)                                                                           \
  type name##0, type name##1, type name##2, type name##3, type name##4, type name##5, type name##6, \
      type name##7
#define PARAMETERS EIGHT(long, a), EIGHT(long, b), EIGHT(long, c), EIGHT(double, d)
#define ARGUMENTS EIGHT(, a), EIGHT(, b), EIGHT(, c), EIGHT(, d)
typedef long (*Function)(PARAMETERS);

static void *student;
static int answers;

void beforeFault(void) {
  fflush(stdout);
  fputs(MARK, report);
}

void explainOverflow(void) {}

static void tell(const char *event) {
  fflush(stdout);
  fprintf(report, MARK "%s\n\n", event);
  fflush(report);
}

const char *ask(const char *event) {
  static char answer[64];
  restartClock(0);
  tell(event);
  /* The checker writes one short line at a time, so it arrives whole. */
  ssize_t length = read(answers, answer, sizeof answer - 1);
  if (length <= 0) _exit(0);
  answer[length] = '\0';
  restartClock(1);
  return answer;
}

/* The checker lets the function run with an empty line, or gives the result in its place. Calls of a
 * function by itself are not reported. */
static long call(const char *name, bool *isRunning, PARAMETERS) {
  Function own = (Function)dlsym(student, name);
  if (*isRunning) return own(ARGUMENTS);
  char event[64];
  snprintf(event, sizeof event, "enters %s %d %d", name, (int)a0, (int)a1);
  const char *answer = ask(event);
  *isRunning = true;
  long result = *answer == '\n' ? own(ARGUMENTS) : atol(answer);
  *isRunning = false;
  snprintf(event, sizeof event, "returns %s %d", name, (int)result);
  tell(event);
  return result;
}

#define WATCHED(name)                                            \
  __attribute__((visibility("default"))) long name(PARAMETERS) { \
    static bool isRunning;                                       \
    return call(#name, &isRunning, ARGUMENTS);                   \
  }
WATCHED(spiele)
WATCHED(menue)
WATCHED(inputStart)
WATCHED(inputMax)
WATCHED(inputGegner)
WATCHED(inputSchwierigkeit)
WATCHED(inputMisere)

int main(int argc, char **argv) {
  static char buffer[BUFSIZ];
  if (argc != 7) return 2;
  answers = dup(STDIN_FILENO);
  report = fdopen(dup(STDOUT_FILENO), "w");
  if (answers < 0 || !report) return 2;
  /* A fault may interrupt malloc, so reporting it must not need that. */
  setvbuf(report, buffer, _IOFBF, sizeof buffer);
  openConsole((unsigned int)atoi(argv[2]), atoi(argv[3]));

  /* What goes wrong before this event is not the student's fault. */
  tell("ready");
  watch(true);
  restartClock(1);
  student = dlopen(argv[1], RTLD_NOW);
  if (!student) fault("NotLoaded text=%s", dlerror());
  if (strcmp(argv[4], "main") == 0) {
    ((int (*)(int, char **))dlsym(student, "main"))(1, (char *[]){"nim", NULL});
  } else if (strcmp(argv[4], "-") != 0) {
    ((int (*)(int, int))dlsym(RTLD_DEFAULT, argv[4]))(atoi(argv[5]), atoi(argv[6]));
  }
  exit(0);
}
