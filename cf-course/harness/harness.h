/* The program that calls a student's functions for `connect4 check`. It only reports what it sees;
 * the checker knows what is right.
 *
 * The student's code is a shared object. This program defines all 16 functions too, so every call,
 * even between two of the student's own, comes here first and can be sent to a stand-in. */
#ifndef HARNESS_H
#define HARNESS_H

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cf.h"

/* In the order of `Function` in the checker. */
enum {
  NEXT_PLAYER,
  NEW_CF,
  DELETE_CF,
  SHOW_CF,
  SHOW_CF_IN,
  IS_MOVE,
  MAKE_MOVE,
  MK_NEXT_GENERATION,
  NEXT_GENERATION,
  DELETE_GENERATION,
  HAS_WINNER,
  FINISHED,
  STATE,
  EVAL_STATE,
  BEST_MOVE,
  ALPHA_BETA,
  FUNCTIONS
};

enum { TEXT_SIZE = 97, WIN = 1000000 };

/* A state that owns no memory. */
typedef struct {
  Player cells[cfCOLUMNS][cfROWS];
  CF fields;
} Plain;

/* main.c */
extern FILE *report;
/* Reports what is wrong with the present case, and ends the program. */
_Noreturn void fault(const char *format, ...);

/* memory.c */
typedef struct {
  char *start;
  size_t size;
} Block;
extern bool tracking;
extern size_t liveBlocks;
void *allocate(size_t size);
void release(void *start);
/* The allocated block that holds this address, or NULL. */
const Block *blockAround(const void *address);

/* boards.c */
bool readLayout(const char *text);
void reportLayout(CF game);
Plain copyOf(CF game);
Plain plainOf(CF game);
CF build(const Plain *plain);
void destroy(CF game);

/* stand_ins.c */
extern unsigned int calledFunctions;
/* Finds the student's functions, lets those in the set `wanted` run, and returns all found. */
unsigned int loadStudent(void *library, unsigned int wanted);
void standInNextGeneration(CF game, Generation result);
void standInDeleteGeneration(Generation children);

/* rules.c */
bool hasRoom(const Plain *plain, int column);
Plain play(const Plain *plain, int column);
bool hasWinner(const Plain *plain);
int runs(const Plain *plain, Player player);
int search(const Plain *plain, int depth, int alpha, int beta);
int bestColumn(const Plain *plain, int depth);

/* calls.c */
void callFunction(int function, const Plain *plain, int argument);

#endif
