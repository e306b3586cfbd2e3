/* The 16 functions: each runs the student's if that is wanted, and else its stand-in. */
#include "harness.h"
#include "hooks.h"

#include <dlfcn.h>
#include <limits.h>

unsigned int calledFunctions;
static unsigned int ownFunctions;
static void *student[2][FUNCTIONS];
static Variant present;

void loadStudent(const char *sanitized, const char *plain, unsigned int own) {
#define NAME(name) #name,
  static const char *const NAMES[FUNCTIONS] = {EACH_FUNCTION(NAME)};
  ownFunctions = own;
  for (int build = 0; build < 2; build++) {
    void *library = dlopen(build ? plain : sanitized, RTLD_NOW);
    if (!library) fault("%s", dlerror());
    for (int i = 0; i < FUNCTIONS; i++) student[build][i] = dlsym(library, NAMES[i]);
  }
}

void useVariant(Variant variant) {
  present = variant;
  hooks.unset = variant == UNSET_IS_1;
}

bool isSetAside(int function) { return student[0][function] && !(ownFunctions >> function & 1); }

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

#define CHOSEN(function, name) ((__typeof__(name) *)choose(function, STAND_IN(name)))

Player cfNextPlayer(Player p) { return CHOSEN(NEXT_PLAYER, cfNextPlayer)(p); }
CF cfNewCF(void) { return CHOSEN(NEW_CF, cfNewCF)(); }
void cfDeleteCF(CF game) { CHOSEN(DELETE_CF, cfDeleteCF)(game); }
char *cfShowCF(CF game) { return CHOSEN(SHOW_CF, cfShowCF)(game); }
void cfShowCFIn(CF game, char *result) { CHOSEN(SHOW_CF_IN, cfShowCFIn)(game, result); }
bool cfIsMove(CF game, unsigned int m) { return CHOSEN(IS_MOVE, cfIsMove)(game, m); }
CF cfMakeMove(CF game, unsigned int m) { return CHOSEN(MAKE_MOVE, cfMakeMove)(game, m); }
Generation cfMkNextGeneration(CF game) { return CHOSEN(MK_NEXT_GENERATION, cfMkNextGeneration)(game); }
void cfDeleteGeneration(Generation all) { CHOSEN(DELETE_GENERATION, cfDeleteGeneration)(all); }
bool cfHasWinner(CF game) { return CHOSEN(HAS_WINNER, cfHasWinner)(game); }
bool cfFinished(CF game) { return CHOSEN(FINISHED, cfFinished)(game); }
int cfState(CF game, Player p) { return CHOSEN(STATE, cfState)(game, p); }
int cfEvalState(CF game) { return CHOSEN(EVAL_STATE, cfEvalState)(game); }
CF cfBestMove(CF game, int depth) { return CHOSEN(BEST_MOVE, cfBestMove)(game, depth); }

int cfAlphaBeta(CF game, int tiefe, int alpha, int beta) {
  if (alpha == INT_MIN || beta == INT_MIN) calledFunctions |= 1u << BOUND_IS_INT_MIN;
  if (tiefe < 0) calledFunctions |= 1u << DEPTH_IS_NEGATIVE;
  return CHOSEN(ALPHA_BETA, cfAlphaBeta)(game, tiefe, alpha, beta);
}

void cfNextGeneration(CF game, Generation result) {
  for (int c = 0; !student[0][NEXT_GENERATION] && c < cfCOLUMNS; c++)
    if (blockAt(result[c])) calledFunctions |= 1u << LIBRARY_GETS_CFS;
  CHOSEN(NEXT_GENERATION, cfNextGeneration)(game, result);
}
