/* Defines function number OWN of the 16, which only counts its calls, and uses all of them. */
#include "check.h"

static int calls;
static Player cells[cfCOLUMNS][cfROWS];
static Player *columns[] = {cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6]};
static const CF empty = {columns, One, 0, -1, -1}, none = {NULL, None, 0, -1, -1};

#pragma GCC diagnostic ignored "-Wunused-parameter"
#if OWN == 0
Player cfNextPlayer(Player p) { return calls++, None; }
#elif OWN == 1
CF cfNewCF(void) { return calls++, none; }
#elif OWN == 2
void cfDeleteCF(CF g) { calls++; }
#elif OWN == 3
char *cfShowCF(CF g) { return calls++, NULL; }
#elif OWN == 4
void cfShowCFIn(CF g, char *text) { calls++; }
#elif OWN == 5
bool cfIsMove(CF g, unsigned int m) { return calls++, false; }
#elif OWN == 6
CF cfMakeMove(CF g, unsigned int m) { return calls++, none; }
#elif OWN == 7
Generation cfMkNextGeneration(CF g) { return calls++, NULL; }
#elif OWN == 8
void cfNextGeneration(CF g, Generation result) { calls++; }
#elif OWN == 9
void cfDeleteGeneration(Generation g) { calls++; }
#elif OWN == 10
bool cfHasWinner(CF g) { return calls++, true; }
#elif OWN == 11
bool cfFinished(CF g) { return calls++, true; }
#elif OWN == 12
int cfState(CF g, Player p) { return calls++, 0; }
#elif OWN == 13
int cfEvalState(CF g) { return calls++, 1; }
#elif OWN == 14
CF cfBestMove(CF g, int depth) { return calls++, none; }
#elif OWN == 15
int cfAlphaBeta(CF g, int tiefe, int alpha, int beta) { return calls++, 1; }
#endif

/* The program's function runs exactly when it is called; any other gives the library's answer.
 * Only cfState is also called by the library, from the three functions after it. */
#define EXPECT(number, libraryAnswer)                                        \
  do {                                                                       \
    calls = 0;                                                               \
    bool answered = (libraryAnswer);                                         \
    CHECK((calls > 0) == (OWN == (number) || (OWN == 12 && (number) > 12))); \
    CHECK(answered || OWN == (number));                                      \
  } while (0)

int main(void) {
  char text[97] = "";
  CF made, *children[cfCOLUMNS] = {NULL};
  Generation generation;
  unsigned int freed;
  (void)none;
  EXPECT(0, cfNextPlayer(One) == Two);
  EXPECT(1, (made = cfNewCF()).board != NULL);
  EXPECT(2, (cfDeleteCF(made), speicherAlloc == speicherFree));
  EXPECT(3, cfShowCF(empty) != NULL);
  EXPECT(4, (cfShowCFIn(empty, text), strlen(text) == 96));
  EXPECT(5, cfIsMove(empty, 1));
  EXPECT(6, cfMakeMove(empty, 2).lastColumn == 1);
  EXPECT(7, (generation = cfMkNextGeneration(empty)) != NULL);
  EXPECT(8, (cfNextGeneration(empty, children), children[6] != NULL));
  freed = speicherFree;
  EXPECT(9, (cfDeleteGeneration(generation), speicherFree == freed + (generation ? 64 : 0)));
  EXPECT(10, !cfHasWinner(empty));
  EXPECT(11, !cfFinished(empty));
  EXPECT(12, cfState(empty, One) == 0);
  EXPECT(13, cfEvalState(empty) == 0);
  EXPECT(14, cfBestMove(empty, 0).lastColumn == 3);
  EXPECT(15, cfAlphaBeta(empty, 2, -WIN, WIN) == 0);
  return 0;
}
