/* What the harness of every exercise uses to report a crash. */
#ifndef FAULTS_H
#define FAULTS_H

#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>

extern FILE *report;
/* Turns crashes, endless loops and calls of exit into faults. If `forgives`, a bad access that the
 * sanitizer sees is reported too, but the program goes on. */
void watch(bool forgives);
/* Gives the student's code so much processor time from now on. With 0, nothing is timed. */
void restartClock(int seconds);
/* Reports what is wrong and where the student's code is, and ends the program. The text is a variant of
 * the checker's `Crash` or `Fault`, followed by its fields: NAME=VALUE, or NAME:VARIANT. */
_Noreturn void fault(const char *format, ...);
/* The same, and where `block` was allocated or freed. */
_Noreturn void faultAbout(const void *block, const char *format, ...);

/* Each harness defines these two. The first ends whatever it was writing to the report. The second may
 * report a fault that says more than that the stack has overflowed. */
void beforeFault(void);
void explainOverflow(void);

#endif
