/* The program that runs a student's Nim for `nim-game check`. It only reports what it sees; the checker
 * knows what is right.
 *
 * Its standard output has all that the student's code prints, with events in between. An event starts
 * with MARK and ends with an empty line. The checker answers `line`, `key` and `enters` with a line on
 * standard input. */
#ifndef HARNESS_H
#define HARNESS_H

#include "../faults.h"

#include <stdlib.h>
#include <string.h>

#include "hooks.h"

#define MARK "\x01\x02\x7f\x03"

/* main.c */
/* Sends an event, and gives the checker's answer with its newline. */
const char *ask(const char *event);

/* console.c */
/* If `purges`, fflush(stdin) discards the rest of the line, as on Windows. */
void openConsole(unsigned int seed, bool purges);

#endif
