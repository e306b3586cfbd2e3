/* The contract's reference code behind the names of cf-ffi/tests/c/twin.h. */
#include "../../shared/plain.h"

typedef Grid Twin;
#define twinNew o_new
#define twinCell o_at
#define twinHasRoom o_legal
#define twinPlay(twin, column) o_play(*(twin), column)
#define twinWon o_won
#define twinState o_state
#define twinAlphaBeta o_alpha_beta
#define twinBest o_best
