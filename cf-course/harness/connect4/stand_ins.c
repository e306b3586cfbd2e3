/* Right versions of the 16 functions. One for a missing function mostly does what the library would. One for
 * a function that is set aside as faulty also suits whatever the student may have meant it to do. */
#include "harness.h"

Player STAND_IN(cfNextPlayer)(Player p) { return p == One ? Two : p == Two ? One : None; }
CF STAND_IN(cfNewCF)(void) { return build(&(Plain){.fields = {NULL, One, 0, -1, -1}}); }
void STAND_IN(cfDeleteCF)(CF game) { destroy(game); }

static char *draw(CF game, char *result, size_t size) {
  Plain plain = copyOf(game);
  char text[TEXT_SIZE], *end = text;
  for (int r = cfROWS - 1; r >= 0; r--) {
    for (int c = 0; c < cfCOLUMNS; c++) *end++ = '|', *end++ = " OX"[plain.cells[c][r] % 3];
    *end++ = '|', *end++ = '\n';
  }
  text[size - 1] = '\0';
  return memcpy(result, text, size);
}

char *STAND_IN(cfShowCF)(CF game) { return draw(game, allocate(TEXT_SIZE), TEXT_SIZE); }

/* The student's own may leave out the last newline, and so need one byte less. */
void STAND_IN(cfShowCFIn)(CF game, char *result) { draw(game, result, TEXT_SIZE - isSetAside(SHOW_CF_IN)); }

bool STAND_IN(cfIsMove)(CF game, unsigned int m) {
  Plain plain = copyOf(game);
  return hasRoom(&plain, (int)(m - 1));
}

CF STAND_IN(cfMakeMove)(CF game, unsigned int m) {
  Plain plain = copyOf(game);
  if (hasRoom(&plain, (int)(m - 1))) plain = play(&plain, (int)(m - 1));
  return build(&plain);
}

/* The header does not say who allocates the seven CFs, so ones that the caller has are filled. */
void STAND_IN(cfNextGeneration)(CF game, Generation result) {
  CF *children[cfCOLUMNS];
  memcpy(children, result, sizeof children);
  for (unsigned int c = 0; c < cfCOLUMNS; c++) {
    const Block *given = blockAt(children[c]);
    if (STAND_IN(cfIsMove)(game, c + 1)) {
      CF next = STAND_IN(cfMakeMove)(game, c + 1);
      children[c] = memcpy(given ? children[c] : allocate(sizeof next), &next, sizeof next);
    } else {
      if (given) release(children[c]);
      children[c] = NULL;
    }
  }
  memcpy(result, children, sizeof children);
}

Generation STAND_IN(cfMkNextGeneration)(CF game) {
  Generation result = memset(allocate(cfCOLUMNS * sizeof *result), 0, cfCOLUMNS * sizeof *result);
  STAND_IN(cfNextGeneration)(game, result);
  return result;
}

void STAND_IN(cfDeleteGeneration)(Generation all) {
  CF *children[cfCOLUMNS] = {0}, child;
  if (all) memcpy(children, all, sizeof children);
  for (int c = 0; c < cfCOLUMNS; c++) {
    if (children[c]) destroy(*(CF *)memcpy(&child, children[c], sizeof child));
    release(children[c]);
  }
  release(all);
}

bool STAND_IN(cfHasWinner)(CF game) {
  Plain plain = copyOf(game);
  return countLines(&plain, One, 4) + countLines(&plain, Two, 4) > 0;
}

bool STAND_IN(cfFinished)(CF game) {
  Plain plain = copyOf(game);
  for (int c = 0; c < cfCOLUMNS; c++)
    if (hasRoom(&plain, c)) return false;
  return true;
}

/* Small weights, so that no value comes near what a student gives a won game. */
int STAND_IN(cfState)(CF game, Player p) {
  Plain plain = copyOf(game);
  int lead = 10 * (countLines(&plain, One, 3) - countLines(&plain, Two, 3)) + countLines(&plain, One, 2) -
             countLines(&plain, Two, 2);
  return p == One ? lead : p == Two ? -lead : 0;
}

/* The student's search may start from a value just beyond that of the student's own win. */
int ownLoss;

int STAND_IN(cfEvalState)(CF game) {
  if (STAND_IN(cfHasWinner)(game)) return isSetAside(EVAL_STATE) ? ownLoss : -1000000;
  return isSetAside(EVAL_STATE) ? STAND_IN(cfState)(game, game.currentPlayer)
                                : cfState(game, game.currentPlayer);
}

CF STAND_IN(cfBestMove)(CF game, int depth) {
  Plain plain = copyOf(game);
  int column = -1;
  negamax(&plain, depth < 0 ? depth : depth + 1, AS_RATED, &column);
  return STAND_IN(cfMakeMove)(game, (unsigned int)(column + 1));
}

/* The student's own may stop at any depth below 1, and be called accordingly. */
int STAND_IN(cfAlphaBeta)(CF game, int tiefe, int alpha, int beta) {
  if (tiefe < 0 && isSetAside(ALPHA_BETA)) tiefe = 0;
  Plain plain = copyOf(game);
  int column = -1, value = negamax(&plain, tiefe, AS_RATED, &column);
  return column < 0 ? value : value <= alpha ? alpha : value >= beta ? beta : value;
}
