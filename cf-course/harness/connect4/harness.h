/* The program that calls a student's functions for `connect4 check`. It only reports what it sees;
 * the checker knows what is right.
 *
 * The student's code is a shared object that exports the course's functions and nothing else. This
 * program defines all 16 too, so every call, even between two of the student's own, comes here first
 * and can be sent to a stand-in. No other name is shared, so no name of the student's can clash. */
#ifndef HARNESS_H
#define HARNESS_H

#include "../faults.h"

#include <stdlib.h>
#include <string.h>

#pragma GCC visibility push(default)
#include "cf.h"
#pragma GCC visibility pop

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

enum { CELLS = cfCOLUMNS * cfROWS, TEXT_SIZE = 97 };

/* A state that owns no memory. */
typedef struct {
  Player cells[cfCOLUMNS][cfROWS];
  CF fields;
} Plain;

/* The code is built twice. One build has the address sanitizer. The other runs with every variable
 * that was not initialised, and every result that was not returned, set first to 0 and then to 1. */
typedef enum { SANITIZED_BUILD, UNSET_IS_0, UNSET_IS_1 } Variant;

typedef struct {
  int function;
  Plain state;
  int argument;
  /* For cfAlphaBeta: alpha and beta as distances from the true value, or both 0 for a wide window. */
  int window[2];
  Variant variant;
  /* If not NULL, the student's own functions make the state by playing these moves, and delete it. */
  const char *moves;
} Case;

/* Boards are stored as the header says, unless the checker tries out a misunderstanding of it. */
enum { UPSIDE_DOWN = 1, SWAPPED = 2 };
extern int orientation;
/* How many pointers a board has, and how many cells each points to. */
static inline size_t lineCount(void) { return orientation & SWAPPED ? cfROWS : cfCOLUMNS; }
static inline size_t lineLength(void) { return orientation & SWAPPED ? cfCOLUMNS : cfROWS; }

/* memory.c */
typedef struct Block {
  char *start;
  size_t size;
  /* The next in its bucket, and its neighbours in order of age. */
  struct Block *next, *older, *newer;
} Block;
extern size_t liveBlocks;
extern Block *newestBlock;
/* Whether a new block starts with a 0, so that it is an empty string. */
extern bool startsEmpty;
void *allocate(size_t size);
void *allocateAligned(size_t alignment, size_t size);
void *reallocate(void *start, size_t size);
void release(void *start);
/* The live block that starts at this address, or that holds it. NULL if there is none. */
const Block *blockAt(const void *start);
const Block *blockAround(const void *address);
void checkBlock(const void *start, size_t size, const char *what);

/* boards.c */
bool readLayout(const char *text);
void reportLayout(CF game);
Plain plainOf(CF game);
CF build(const Plain *plain);
void destroy(CF game);

/* dispatch.c */
/* A bit for each function called so far, and above them one for each `Sighting` of the checker. */
enum { BOUND_IS_INT_MIN = FUNCTIONS, DEPTH_IS_NEGATIVE, LIBRARY_GETS_CFS, MOVE_INTO_FULL_COLUMN };
extern unsigned int calledFunctions;
/* Loads both builds, and lets the student's functions in the set `own` run. */
void loadStudent(const char *sanitized, const char *plain, unsigned int own);
/* Every program starts with cfNewCF, so a student may fill tables there. */
void startGameOnce(void);
void useVariant(Variant variant);
/* Reports a fault if the functions are calling each other without end. */
void checkForCircle(int depth);
/* Starts to count the different states with so many moves done that are searched or rated. */
void countLeaves(unsigned int movesDone);
size_t stopCounting(void);
/* Whether the student has this function, but a stand-in takes its place. */
bool isSetAside(int function);

/* search.c */
Plain copyOf(CF game);
/* Writes a state into the memory of a board. */
CF store(Player **board, const Plain *plain);
bool hasRoom(const Plain *plain, int column);
Plain play(const Plain *plain, int column);
int countLines(const Plain *plain, Player player, int discs);
/* Where the header leaves a value open, take the one that is worst or best for the player to move. */
typedef enum { LEAST = -1, AS_RATED, MOST } Leaning;
/* Negamax over cfEvalState. `column` gets the first best move. */
int negamax(const Plain *plain, int depth, Leaning leaning, int *column);

/* stand_ins.c. Built ALONE, they are the 16 functions themselves, for code that plays at full speed. */
extern int ownLoss;
#ifdef ALONE
#define STAND_IN(name) name
#else
#define STAND_IN(name) name##StandIn
#endif
/* clang-format off */
#define EACH_FUNCTION(X) \
  X(cfNextPlayer) X(cfNewCF) X(cfDeleteCF) X(cfShowCF) X(cfShowCFIn) X(cfIsMove) X(cfMakeMove) \
  X(cfMkNextGeneration) X(cfNextGeneration) X(cfDeleteGeneration) X(cfHasWinner) X(cfFinished) \
  X(cfState) X(cfEvalState) X(cfBestMove) X(cfAlphaBeta)
/* clang-format on */
#define DECLARE_STAND_IN(name) __typeof__(name) STAND_IN(name);
EACH_FUNCTION(DECLARE_STAND_IN)

/* calls.c */
void callFunction(const Case *test);

#endif
