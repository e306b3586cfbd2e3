/* The 16 functions: each runs the student's if that is wanted, and else its stand-in. */
#include "harness.h"
#include "hooks.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdint.h>

/* No right solution nests the 16 functions this deep. */
enum { DEEPEST = 1000 };

unsigned int calledFunctions;
static unsigned int ownFunctions;
static void *student[2][FUNCTIONS];
static Variant present;
/* The functions that have been called and have not returned, the outermost first. */
static _Thread_local unsigned char active[DEEPEST];
static _Thread_local int activeCount;

void loadStudent(const char *sanitized, const char *plain, unsigned int own) {
#define NAME(name) #name,
  static const char *const NAMES[FUNCTIONS] = {EACH_FUNCTION(NAME)};
  ownFunctions = own;
  for (int build = 0; build < 2; build++) {
    void *library = dlopen(build ? plain : sanitized, RTLD_NOW);
    if (!library) fault("NotLoaded text=%s", dlerror());
    for (int i = 0; i < FUNCTIONS; i++) student[build][i] = dlsym(library, NAMES[i]);
  }
}

void startGameOnce(void) {
  for (int build = 0; build < 2; build++) {
    useVariant(build ? UNSET_IS_0 : SANITIZED_BUILD);
    ((CF(*)(void))student[build][NEW_CF])();
  }
  calledFunctions = 0;
}

void useVariant(Variant variant) {
  present = variant;
  hooks.unset = variant == UNSET_IS_1;
}

bool isSetAside(int function) { return student[0][function] && !(ownFunctions >> function & 1); }

void checkForCircle(int depth) {
  if (activeCount < depth) return;
  /* The outer calls only lead into the circle. */
  unsigned int members = 0;
  for (int i = activeCount / 2; i < activeCount; i++) members |= 1u << active[i];
  if (members & (members - 1)) fault("Circle members=%u", members);
  fault("StackOverflow");
}

static int enter(int function) {
  checkForCircle(DEEPEST);
  active[activeCount] = (unsigned char)function;
  return activeCount++;
}

static void leave(int *before) { activeCount = *before; }

/* A set of hashes, with room for all states that four moves can reach. */
enum { LEAF_BITS = 13 };
static uint64_t leaves[1 << LEAF_BITS];
static size_t leafCount;
static bool isCounting;
static unsigned int leafMoves;

void countLeaves(unsigned int movesDone) {
  memset(leaves, 0, sizeof leaves);
  leafCount = 0, leafMoves = movesDone, isCounting = true;
}

size_t stopCounting(void) { return isCounting = false, leafCount; }

static CF counted(CF game) {
  if (!isCounting || game.movesDone != leafMoves || leafCount >= 1 << (LEAF_BITS - 1)) return game;
  Plain plain = copyOf(game);
  /* A search may rate a won game without any of the functions that count. */
  if (countLines(&plain, One, 4) + countLines(&plain, Two, 4) > 0) return game;
  uint64_t hash = 1;
  for (int i = 0; i < CELLS; i++) hash = (hash + plain.cells[i / cfROWS][i % cfROWS]) * 0x9e3779b97f4a7c15u;
  size_t at = hash >> (64 - LEAF_BITS);
  while (leaves[at] && leaves[at] != hash) at = (at + 1) % (1 << LEAF_BITS);
  leafCount += !leaves[at];
  leaves[at] = hash;
  return game;
}

/* Inlined, so that the array lies just where the variables of the function called next will be. */
static inline __attribute__((always_inline)) void *choose(int function, void *standIn) {
  typedef long long Bytes __attribute__((vector_size(16)));
  static volatile size_t depth = 1024 / sizeof(Bytes);
  calledFunctions |= 1u << function;
  if (!student[0][function] || isSetAside(function)) return standIn;
  /* The sanitizer's memset would take longer than most of the student's functions. */
  if (present != SANITIZED_BUILD) {
    /* cfNextPlayer is tiny, and is called in the innermost loops. */
    volatile Bytes stack[function == NEXT_PLAYER ? depth / 8 : depth];
    Bytes unset = (Bytes){0} + hooks.unset * 0x0101010101010101LL;
    for (volatile Bytes *at = stack; at < stack + sizeof stack / sizeof *stack; at += 4)
      at[0] = unset, at[1] = unset, at[2] = unset, at[3] = unset;
  }
  return student[present != SANITIZED_BUILD][function];
}

#define CALL(function, name, ...)                                        \
  ({                                                                     \
    __attribute__((cleanup(leave))) int before = enter(function);        \
    ((__typeof__(name) *)choose(function, STAND_IN(name)))(__VA_ARGS__); \
  })

Player cfNextPlayer(Player p) { return CALL(NEXT_PLAYER, cfNextPlayer, p); }
CF cfNewCF(void) { return CALL(NEW_CF, cfNewCF, ); }
void cfDeleteCF(CF game) { CALL(DELETE_CF, cfDeleteCF, game); }
char *cfShowCF(CF game) { return CALL(SHOW_CF, cfShowCF, game); }
void cfShowCFIn(CF game, char *result) { CALL(SHOW_CF_IN, cfShowCFIn, game, result); }
bool cfIsMove(CF game, unsigned int m) { return CALL(IS_MOVE, cfIsMove, game, m); }
Generation cfMkNextGeneration(CF game) { return CALL(MK_NEXT_GENERATION, cfMkNextGeneration, game); }
void cfDeleteGeneration(Generation all) { CALL(DELETE_GENERATION, cfDeleteGeneration, all); }
bool cfHasWinner(CF game) { return CALL(HAS_WINNER, cfHasWinner, game); }
bool cfFinished(CF game) { return CALL(FINISHED, cfFinished, game); }
int cfState(CF game, Player p) { return CALL(STATE, cfState, counted(game), p); }
int cfEvalState(CF game) { return CALL(EVAL_STATE, cfEvalState, counted(game)); }
CF cfBestMove(CF game, int depth) { return CALL(BEST_MOVE, cfBestMove, game, depth); }

CF cfMakeMove(CF game, unsigned int m) {
  if (m - 1 >= cfCOLUMNS || (!orientation && game.board[m - 1][cfROWS - 1] != None))
    calledFunctions |= 1u << MOVE_INTO_FULL_COLUMN;
  return CALL(MAKE_MOVE, cfMakeMove, game, m);
}

int cfAlphaBeta(CF game, int tiefe, int alpha, int beta) {
  if (alpha == INT_MIN || beta == INT_MIN) calledFunctions |= 1u << BOUND_IS_INT_MIN;
  if (tiefe < 0) calledFunctions |= 1u << DEPTH_IS_NEGATIVE;
  return CALL(ALPHA_BETA, cfAlphaBeta, counted(game), tiefe, alpha, beta);
}

void cfNextGeneration(CF game, Generation result) {
  for (int c = 0; !student[0][NEXT_GENERATION] && c < cfCOLUMNS; c++)
    if (blockAt(result[c])) calledFunctions |= 1u << LIBRARY_GETS_CFS;
  CALL(NEXT_GENERATION, cfNextGeneration, game, result);
}
