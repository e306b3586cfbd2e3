/* Makes the mistake named in the argument, or none for "none". */
#include "check.h"
#include "cf_ext.h"
#include "nim.h"

#define BUG(name) if (strcmp(argv[1], name) == 0)

static int rows = cfROWS;

/* It stays in bounds on the empty board, so only the leaves of a search show the mistake. */
int cfState(CF game, Player player) {
  int discs = 0;
  for (int row = 0; row < (game.movesDone ? rows : cfROWS); row++) discs += game.board[2][row] == player;
  return discs;
}

static void *block(size_t size) {
  /* Otherwise the compiler would find some of the mistakes itself. */
  void *volatile unknown = calloc(size, 1);
  return unknown;
}

static void loseBoard(void) { (void)cfNewCF(); }
static void loseMove(CF game) { (void)cfBestMove(game, 2); }
static void loseText(CF game) { (void)cfShowCF(game); }
static void loseGeneration(CF game) { (void)cfMkNextGeneration(game); }
static void loseNimGame(void) { (void)nimNewSet((uint64_t[]){1, 3}, 2, false, &(nimGame *){NULL}); }

/* A pointer that lingers on the stack would hide a leak. */
static void wipeStack(void) {
  volatile char bytes[1 << 16];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = 0;
}

int main(int argc, char **argv) {
  CHECK(argc == 2);
  CF game = cfNewCF(), played = after("4"), freed = cfNewCF();
  nimGame *nim, *freedNim;
  CHECK(nimNewAny(false, &nim) == nimOK && nimNewAny(false, &freedNim) == nimOK);
  Generation freedChildren = cfMkNextGeneration(game);
  void *bytes90 = block(90), *bytes48 = block(48), *bytes24 = block(24), *bytes8 = block(8);
  cfDeleteCF(freed);
  cfDeleteGeneration(freedChildren);
  nimDelete(freedNim);
  uint64_t ones[] = {1, 1, 1};
  size_t found;
  bool yes;

  BUG("none") cfDeleteCF(cfBestMove(game, 2));
  else rows = cfROWS + 1;
  BUG("row 6 in cfBestMove") cfDeleteCF(cfBestMove(game, 2));
  BUG("row 6 in cfAlphaBeta") cfAlphaBeta(game, 2, -WIN, WIN);
  BUG("row 6 in cfEvalState") cfEvalState(played);
  BUG("row 6 in cfBestMoveWith") cfDeleteCF(cfBestMoveWith(game, 2, cfState));
  rows = cfROWS;

  BUG("short text") cfShowCFIn(game, bytes90);
  BUG("short generation") cfNextGeneration(game, bytes48);
  BUG("short scores") cfAnalyze(game, bytes24);
  BUG("short table") nimTable(nim, bytes48, 7);
  BUG("short moves") nimWinningMoves(nim, ones, 3, bytes24, 3, &found);
  BUG("short answer") nimFindGroups((nimDelete(nim), nimNewMax(3, false, &nim), nim), 9, bytes24);
  BUG("short heaps") nimWins(nim, bytes8, 2, &yes);
  BUG("short heaps in nimPlay") nimPlay(nim, bytes8, 2, (nimMove){1, 1});
  BUG("short column") {
    free(game.board[6]);
    game.board[6] = block(4 * sizeof(Player));
    cfHasWinner(game);
  }
  BUG("short board") {
    memcpy(bytes48, game.board, 48);
    cfIsMove((CF){bytes48, One, 0, -1, -1}, 1);
  }

  BUG("freed board") cfFinished(freed);
  BUG("freed board in cfDeleteCF") cfDeleteCF(freed);
  BUG("freed generation") cfDeleteGeneration(freedChildren);
  BUG("freed game") nimSeed(freedNim, 1);

  BUG("loseBoard") loseBoard();
  BUG("loseMove") loseMove(game);
  BUG("loseText") loseText(game);
  BUG("loseGeneration") loseGeneration(game);
  BUG("loseNimGame") loseNimGame();

  free(bytes90);
  free(bytes48);
  free(bytes24);
  free(bytes8);
  nimDelete(nim);
  cfDeleteCF(game);
  cfDeleteCF(played);
  wipeStack();
  return 0;
}
