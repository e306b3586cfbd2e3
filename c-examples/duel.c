/* Sets two heuristics against each other, and lets the solver point out their mistakes. */
#include <stdio.h>

#include "cf_ext.h"

/* A heuristic of your own: discs in the middle column are good. */
static int centre(CF game, Player player) {
  int value = 0;
  for (int row = 0; row < cfROWS; row++) {
    if (game.board[3][row] != None) value += game.board[3][row] == player ? 1 : -1;
  }
  return value;
}

int main(void) {
  CF game = cfFromMoves("55466554422442623");
  while (!cfHasWinner(game) && !cfFinished(game)) {
    bool ours = game.currentPlayer == One;
    CF next = cfBestMoveWith(game, 3, ours ? centre : NULL);

    /* A score is for the player to move, so after the move it changes its sign. */
    int before = cfSolve(game), after = -cfSolve(next);
    printf("%c plays %d", ours ? 'O' : 'X', next.lastColumn + 1);
    if (after < before) printf(", which lowers its score from %d to %d", before, after);
    putchar('\n');

    cfDeleteCF(game);
    game = next;
  }
  printf("Final score for O: %d\n", game.currentPlayer == One ? cfSolve(game) : -cfSolve(game));
  cfDeleteCF(game);
  return 0;
}
