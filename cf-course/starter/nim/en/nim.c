/* Nim, in five steps. Do them in order, and run `make check` after each.
 *
 * Two players take turns at taking matches from a heap. Whoever takes the last one wins.
 * Keep the names of the functions. All that the program prints is yours to word. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Step 1: the game. Checked as: spiele
 *
 *     int spiele(void)
 *
 * There are 13 matches, and a move takes 1, 2 or 3. Player 1 begins. Before each move, draw a | for each
 * match, and ask how many to take. Ask the same player again if that is less than 1, more than 3, or more
 * than are left. Return the winner's number, 1 or 2, and let main print it. */

/* Step 2: parameters. Checked as: spiele
 *
 *     int spiele(int start, int max)
 *
 * Now the heap starts with `start` matches, and a move takes up to `max`. */

/* Step 3: the menu. Checked as: menue, inputStart, inputMax, main
 *
 *     char menue(int start, int max)    shows the menu with both values, and returns the key
 *     int inputStart(void)              asks for the number of matches, and returns it
 *     int inputMax(void)                asks how many a move may take, and returns that
 *
 * In main, start with 13 and 3, and show the menu again and again. The key a changes the number of matches,
 * m changes the largest move, s plays, and e ends the program.
 *
 * Enter is a character too, and stays in the input after scanf("%d", ...). The space in scanf(" %c", ...)
 * skips it. */

/* Step 4: the computer. Checked as: gegner, stufe1, stufe2, stufe3, stufe4
 *
 *     int inputGegner(void)             asks which player the computer is: 1, 2, or 0 for neither
 *     int inputSchwierigkeit(void)      asks for the level, 1 to 4
 *
 * Give each a key of your choice in the menu. At first two people play, and the level is 1.
 *
 *     Level 1 makes a random move, which must be legal. See rand and srand.
 *     Level 2 wins at once if it can, and otherwise plays like level 1.
 *     Level 3 also leaves max + 1 matches if it can. Why does it then always win?
 *     Level 4 leaves a multiple of max + 1 if it can. What does it do if it cannot? */

/* Step 5: misere. Checked as: misere
 *
 *     int inputMisere(void)             asks for the variant: 0 for the normal game, 1 for misere
 *
 * In misere, whoever takes the last match loses. Give it a key too. The computer plays this variant as well,
 * and level 4 must still never miss a win. Work out on paper which heaps it should leave. */

int main(void) {
  printf("There is no game yet. Start with step 1 in nim.c.\n");
  return 0;
}
