/* The 16 functions: each runs the student's if that is wanted, and else does the job itself. */
#include "harness.h"

#include <dlfcn.h>

unsigned int speicherAlloc, speicherFree, calledFunctions;
void printStorage(void) {}

static const char *const NAMES[FUNCTIONS] = {"cfNextPlayer",     "cfNewCF",
                                             "cfDeleteCF",       "cfShowCF",
                                             "cfShowCFIn",       "cfIsMove",
                                             "cfMakeMove",       "cfMkNextGeneration",
                                             "cfNextGeneration", "cfDeleteGeneration",
                                             "cfHasWinner",      "cfFinished",
                                             "cfState",          "cfEvalState",
                                             "cfBestMove",       "cfAlphaBeta"};
static void *student[FUNCTIONS];

unsigned int loadStudent(void *library, unsigned int wanted) {
  unsigned int found = 0;
  for (int i = 0; i < FUNCTIONS; i++) {
    void *function = dlsym(library, NAMES[i]);
    if (function) found |= 1u << i;
    if (wanted >> i & 1) student[i] = function;
  }
  return found;
}

static bool isOwn(int function) {
  calledFunctions |= 1u << function;
  return student[function] != NULL;
}

#define OWN(function, name) ((__typeof__(name) *)student[function])

static CF after(CF game, int column) {
  Plain plain = copyOf(game);
  if (hasRoom(&plain, column)) plain = play(&plain, column);
  return build(&plain);
}

static char *draw(CF game, char *text) {
  char *end = text;
  for (int r = cfROWS - 1; r >= 0; r--) {
    for (int c = 0; c < cfCOLUMNS; c++) end += sprintf(end, "|%c", " OX"[game.board[c][r] % 3]);
    end += sprintf(end, "|\n");
  }
  return text;
}

void standInNextGeneration(CF game, Generation result) {
  Plain plain = copyOf(game);
  for (int c = 0; c < cfCOLUMNS; c++) {
    result[c] = hasRoom(&plain, c) ? allocate(sizeof(CF)) : NULL;
    if (result[c]) *result[c] = after(game, c);
  }
}

void standInDeleteGeneration(Generation children) {
  for (int c = 0; children && c < cfCOLUMNS; c++) {
    if (children[c]) destroy(*children[c]);
    release(children[c]);
  }
  release(children);
}

static int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

Player cfNextPlayer(Player p) {
  if (isOwn(NEXT_PLAYER)) return OWN(NEXT_PLAYER, cfNextPlayer)(p);
  return p == One ? Two : p == Two ? One : None;
}

CF cfNewCF(void) {
  if (isOwn(NEW_CF)) return OWN(NEW_CF, cfNewCF)();
  return build(&(Plain){.fields = {NULL, One, 0, -1, -1}});
}

void cfDeleteCF(CF game) {
  if (isOwn(DELETE_CF))
    OWN(DELETE_CF, cfDeleteCF)(game);
  else
    destroy(game);
}

char *cfShowCF(CF game) {
  return isOwn(SHOW_CF) ? OWN(SHOW_CF, cfShowCF)(game) : draw(game, allocate(TEXT_SIZE));
}

void cfShowCFIn(CF game, char *result) {
  if (isOwn(SHOW_CF_IN))
    OWN(SHOW_CF_IN, cfShowCFIn)(game, result);
  else
    draw(game, result);
}

bool cfIsMove(CF game, unsigned int m) {
  if (isOwn(IS_MOVE)) return OWN(IS_MOVE, cfIsMove)(game, m);
  return m >= 1 && m <= cfCOLUMNS && game.board[m - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF game, unsigned int m) {
  return isOwn(MAKE_MOVE) ? OWN(MAKE_MOVE, cfMakeMove)(game, m) : after(game, (int)(m - 1));
}

Generation cfMkNextGeneration(CF game) {
  if (isOwn(MK_NEXT_GENERATION)) return OWN(MK_NEXT_GENERATION, cfMkNextGeneration)(game);
  Generation result = allocate(cfCOLUMNS * sizeof *result);
  standInNextGeneration(game, result);
  return result;
}

void cfNextGeneration(CF game, Generation result) {
  if (isOwn(NEXT_GENERATION))
    OWN(NEXT_GENERATION, cfNextGeneration)(game, result);
  else
    standInNextGeneration(game, result);
}

void cfDeleteGeneration(Generation children) {
  if (isOwn(DELETE_GENERATION))
    OWN(DELETE_GENERATION, cfDeleteGeneration)(children);
  else
    standInDeleteGeneration(children);
}

bool cfHasWinner(CF game) {
  if (isOwn(HAS_WINNER)) return OWN(HAS_WINNER, cfHasWinner)(game);
  Plain plain = copyOf(game);
  return hasWinner(&plain);
}

bool cfFinished(CF game) {
  if (isOwn(FINISHED)) return OWN(FINISHED, cfFinished)(game);
  for (int c = 0; c < cfCOLUMNS; c++)
    if (game.board[c][cfROWS - 1] == None) return false;
  return true;
}

int cfState(CF game, Player p) {
  if (isOwn(STATE)) return OWN(STATE, cfState)(game, p);
  Plain plain = copyOf(game);
  return (p == One ? 1 : p == Two ? -1 : 0) * (runs(&plain, One) - runs(&plain, Two));
}

int cfEvalState(CF game) {
  if (isOwn(EVAL_STATE)) return OWN(EVAL_STATE, cfEvalState)(game);
  Plain plain = copyOf(game);
  return hasWinner(&plain) ? -WIN : cfState(game, game.currentPlayer);
}

CF cfBestMove(CF game, int depth) {
  if (isOwn(BEST_MOVE)) return OWN(BEST_MOVE, cfBestMove)(game, depth);
  Plain plain = copyOf(game);
  return after(game, hasWinner(&plain) ? -1 : bestColumn(&plain, depth));
}

int cfAlphaBeta(CF game, int tiefe, int alpha, int beta) {
  if (isOwn(ALPHA_BETA)) return OWN(ALPHA_BETA, cfAlphaBeta)(game, tiefe, alpha, beta);
  Plain plain = copyOf(game);
  int value = clamp(search(&plain, tiefe, -WIN, WIN), -WIN, WIN);
  return tiefe == 0 || hasWinner(&plain) ? value : clamp(value, alpha, beta);
}
