/* Your Connect Four. Write the 16 functions one at a time, from the top down:
 *
 *   1. Switch the function on: change the `#if 0` above it to `#if 1`.
 *   2. Replace its body with your code. Lines such as `(void)game;` only keep the compiler from
 *      warning about an unused parameter, so they can go too.
 *   3. Run `make check` until the function gets a PASS.
 *
 * The library supplies every function that is switched off. A function may call those above it,
 * whether they are yours or the library's. Do not call one further down: you could end up with two
 * functions that call each other for ever.
 *
 * Players count columns from 1 to 7, but game.board[column][row] counts from 0:
 *
 *   row 5  | | | | | | | |
 *   row 4  | | | | | | | |
 *   row 3  | | | | | | | |
 *   row 2  | | | | | | | |
 *   row 1  | | | |X| | | |    After the moves 4, 4 and 5:
 *   row 0  | | | |O|O| | |    board[3][0] and board[4][0] are One, and board[3][1] is Two.
 *  column   0 1 2 3 4 5 6
 *
 * A CF holds only a pointer to its cells. So `CF copy = game;` copies no cell, and writing to
 * copy.board changes the caller's board too. No function here may change the game that it is given,
 * except cfDeleteCF. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "CF.h"

/* ---- Reading a board ---- */

/* 1. Who moves after this player? Two follows One, and One follows Two. None stays None. */
#if 0
Player cfNextPlayer(Player player) {
  (void)player;
  return None;
}
#endif

/* 2. Can a disc be dropped here? Only if the column is 1 to 7 and still has an empty cell. It makes
 * no difference whether somebody has won. The column can be any unsigned number, such as 0, 8 or 257,
 * so test it before you use it as an index. */
#if 0
bool cfIsMove(CF game, unsigned int column) {
  (void)game;
  (void)column;
  return false;
}
#endif

/* 3. Are all 42 cells filled? It makes no difference whether somebody has won. */
#if 0
bool cfFinished(CF game) {
  (void)game;
  return false;
}
#endif

/* 4. Write the board into result as a string: six lines, the top row first. A line looks like
 * "|O| |X|X| | | |\n", with O for One, X for Two and a space for None. The caller provides 97 bytes:
 * six lines of 16 characters, and the '\0' that ends the string. They hold rubbish at first, so if you
 * use strcat, set result[0] = '\0' before it.
 *
 * Do the work here, and do not call cfShowCF. That one will call this one, so once both are yours,
 * they would call each other for ever. */
#if 0
void cfShowCFIn(CF game, char *result) {
  (void)game;
  result[0] = '\0';
}
#endif

/* ---- Memory ---- */

/* 5. Return the board's text in a new block from malloc, and let cfShowCFIn do the writing. The caller
 * will free the block. */
#if 0
char *cfShowCF(CF game) {
  (void)game;
  return NULL;
}
#endif

/* 6. Start a game: every cell is None, One is to move, no move is done, and lastRow and lastColumn
 * are -1. Use eight blocks from malloc, because the library frees boards that way: one for the array
 * of cfCOLUMNS pointers, and one for each column of cfROWS cells. */
#if 0
CF cfNewCF(void) {
  CF game = {0};
  return game;
}
#endif

/* 7. Free the eight blocks of a board. Mind the order: a block that is freed cannot be read. */
#if 0
void cfDeleteCF(CF game) {
  (void)game;
}
#endif

/* ---- Playing ---- */

/* 8. Return a new game, with a board of its own, in which the current player's disc has fallen to
 * the lowest empty cell of the column (1 to 7). In it the other player is to move, even after a win,
 * movesDone is one higher, and lastRow and lastColumn (both from 0) say where the disc lies.
 * You may rely on cfIsMove being true for the column. */
#if 0
CF cfMakeMove(CF game, unsigned int column) {
  (void)game;
  (void)column;
  CF next = cfNewCF();
  return next;
}
#endif

/* 9. Does either player have four or more discs in a line? Lines run in four directions: across, up,
 * and along both diagonals. Take care not to step off the board. */
#if 0
bool cfHasWinner(CF game) {
  (void)game;
  return false;
}
#endif

/* ---- Looking one move ahead ---- */

/* 10. Fill the caller's array of seven pointers with the games after each move. result[0] belongs to
 * column 1. Each points to a CF in a new block from malloc, or is NULL if that column is full. Just
 * overwrite what the array held before: you must not free it.
 *
 * Do the work here, and do not call cfMkNextGeneration. That one will call this one, so once both are
 * yours, they would call each other for ever. */
#if 0
void cfNextGeneration(CF game, Generation result) {
  (void)game;
  (void)result;
}
#endif

/* 11. Return a new array of seven pointers from malloc, and let cfNextGeneration fill it. */
#if 0
Generation cfMkNextGeneration(CF game) {
  (void)game;
  return NULL;
}
#endif

/* 12. Free all that cfMkNextGeneration allocated: each game's board, the block that holds its CF, and
 * at last the array. Some of the seven pointers may be NULL. */
#if 0
void cfDeleteGeneration(Generation generation) {
  (void)generation;
}
#endif

/* ---- The computer player ---- */

/* 13. How well does this player stand? A good start is 10 points for two discs in a line and 100 for
 * three, where the line is open (it can still grow to four), minus the opponent's points. The weights
 * are yours to choose, and you may add ideas, as long as these rules hold:
 *
 *   - Only the cells count. Do not look at lastRow or lastColumn.
 *   - An open two counts for something, and an open three at least twice as much, everywhere on the
 *     board and in all four directions.
 *   - The empty board is worth 0, and one player's value is minus the other's.
 *   - A board is worth the same as its mirror image.
 *
 * The computer plays by your function as soon as you switch it on. */
#if 0
int cfState(CF game, Player player) {
  (void)game;
  (void)player;
  return 0;
}
#endif

/* 14. What is the game worth to the player whose turn it is? If there is a winner, it is the one who
 * has just moved, so return -1000000. Otherwise return cfState for the current player. The 42nd disc
 * can win too, so ask for the winner first, even on a full board. */
#if 0
int cfEvalState(CF game) {
  (void)game;
  return 0;
}
#endif

/* 15. The same question, looking exactly `depth` moves ahead. At depth 0, after a win and on a full
 * board the answer is cfEvalState. Otherwise try each move, and return the highest value. A move is
 * worth minus what the game after it is worth to the opponent, searched one move less deep.
 *
 * alpha and beta save work, and you must use them. You are already sure of alpha, so raise it whenever
 * a move is better. The opponent will not allow more than beta, so stop once alpha reaches it: the
 * right value alone is not enough for a PASS. The opponent sees all this the other way round: pass on
 * -beta as alpha, and -alpha as beta. Free your games when you stop early, too. */
#if 0
int cfAlphaBeta(CF game, int depth, int alpha, int beta) {
  (void)game;
  (void)depth;
  (void)alpha;
  (void)beta;
  return 0;
}
#endif

/* 16. Return the new game after the best move, as cfMakeMove would. A move is worth minus cfAlphaBeta
 * of the game after it, at this depth. Search as deep as you are told, even if that takes long. Choose
 * a move even if all of them lose; among equals any will do. Use -2000000 and 2000000 as the bounds,
 * and never INT_MIN: minus INT_MIN does not fit an int. */
#if 0
CF cfBestMove(CF game, int depth) {
  (void)depth;
  return cfMakeMove(game, 1);
}
#endif
