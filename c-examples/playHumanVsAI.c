/* Connect Four against the computer: playHumanVsAI [--depth N] [--computer-first]
 *
 * This file needs no other, so that it can be copied into a course folder as it is. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* Reads a whole number from 0 to 42, the length of the longest game. */
static bool readDepth(const char *text, int *depth) {
  char *end;
  long number = strtol(text, &end, 10);
  if (end == text || *end != '\0' || number < 0 || number > cfCOLUMNS * cfROWS) return false;
  *depth = (int)number;
  return true;
}

static void play(Player computer, int depth) {
  CF game = cfNewCF();
  show(game);

  while (!cfHasWinner(game) && !cfFinished(game)) {
    CF next;
    if (game.currentPlayer == computer) {
      next = cfBestMove(game, depth);
      if (next.board == NULL) {
        perror("The computer cannot move in this state");
        exit(1);
      }
      printf("Computer plays %d\n", next.lastColumn + 1);
    } else {
      unsigned int column = askColumn(game);
      if (column == 0) break;
      next = cfMakeMove(game, column);
    }
    /* A move makes a new state, so the old one has to be deleted. */
    cfDeleteCF(game);
    game = next;
    show(game);
  }

  /* The turn passes after a winning move too, so the winner is the one who is not to move. */
  if (!cfHasWinner(game)) {
    puts(cfFinished(game) ? "Draw" : "\nThe input ended before the game did.");
  } else if (game.currentPlayer == computer) {
    printf("Player %d wins\n", (int)cfNextPlayer(computer));
  } else {
    puts("Computer wins");
  }
  cfDeleteCF(game);
}

int main(int argc, char **argv) {
  Player computer = Two;
  int depth = 9;

  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--computer-first") == 0) {
      computer = One;
    } else if (strcmp(argv[i], "--depth") == 0 && i + 1 < argc && readDepth(argv[i + 1], &depth)) {
      i++;
    } else {
      bool help = strcmp(argv[i], "--help") == 0;
      fprintf(help ? stdout : stderr,
              "Usage: %s [--depth N] [--computer-first]\n"
              "N is how far the computer looks ahead: 0 to 42, normally 9.\n",
              argv[0]);
      return help ? 0 : 2;
    }
  }
  play(computer, depth);
  return 0;
}
