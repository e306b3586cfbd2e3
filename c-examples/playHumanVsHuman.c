/* Connect Four for two people at one keyboard. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "CF.h"

static void show(CF game) {
  char *text = cfShowCF(game);
  printf("\n%s 1 2 3 4 5 6 7\n", text ? text : "");
  free(text);
}

/* Asks until the player names a column with room in it. Returns 0 when the input has ended. */
static unsigned int askColumn(CF game) {
  for (;;) {
    printf("Player %d (%c), your column: ", (int)game.currentPlayer, game.currentPlayer == One ? 'O' : 'X');
    fflush(stdout);

    /* Reading the whole line one character at a time means that no line is too long. */
    int c, last = 0, typed = 0;
    while ((c = getchar()) != '\n' && c != EOF) {
      if (isspace(c)) continue;
      last = c;
      if (typed < 2) typed++;
    }
    if (c == EOF && typed == 0) return 0;

    unsigned int column = (unsigned int)(last - '0');
    if (typed != 1 || column < 1 || column > cfCOLUMNS) {
      puts("Please type one number from 1 to 7.");
    } else if (!cfIsMove(game, column)) {
      printf("Column %u is full.\n", column);
    } else {
      return column;
    }
  }
}

int main(void) {
  CF game = cfNewCF();
  show(game);

  while (!cfHasWinner(game) && !cfFinished(game)) {
    unsigned int column = askColumn(game);
    if (column == 0) break;

    /* A move makes a new state, so the old one has to be deleted. */
    CF next = cfMakeMove(game, column);
    cfDeleteCF(game);
    game = next;
    show(game);
  }

  /* The turn passes after a winning move too, so the winner is the one who is not to move. */
  if (cfHasWinner(game)) {
    printf("Player %d wins\n", (int)cfNextPlayer(game.currentPlayer));
  } else if (cfFinished(game)) {
    puts("Draw");
  } else {
    puts("\nThe input ended before the game did.");
  }
  cfDeleteCF(game);
  return 0;
}
