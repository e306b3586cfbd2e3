#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "CF.h"

/* Only the course's header names these. */
#ifdef __MEMORY_TEST__H__
__attribute__((weak)) unsigned int speicherAlloc, speicherFree;
#endif

/* The states made here stay in this array, so that only a leak of yours is reported. */
CF statesMade[16];

/* The state after some moves. Of your functions, it needs only cfNewCF. */
static inline CF after(const char *moves) {
  static int count;
  CF game = cfNewCF();
  for (; *moves; moves++) {
    game.lastColumn = *moves - '1';
    game.lastRow = 0;
    while (game.board[game.lastColumn][game.lastRow] != None) game.lastRow++;
    game.board[game.lastColumn][game.lastRow] = game.currentPlayer;
    game.currentPlayer = game.currentPlayer == One ? Two : One;
    game.movesDone++;
  }
  return statesMade[count++] = game;
}

static inline bool same(CF a, CF b) {
  for (int c = 0; c < cfCOLUMNS; c++)
    if (memcmp(a.board[c], b.board[c], cfROWS * sizeof(Player)) != 0) return false;
  return a.currentPlayer == b.currentPlayer && a.movesDone == b.movesDone && a.lastRow == b.lastRow &&
         a.lastColumn == b.lastColumn;
}

/* Each state needs a board of its own, and every cell must hold a player. */
static inline void checkApart(CF old, CF next) {
  for (int c = 0; c < cfCOLUMNS; c++) {
    assert(next.board[c] != old.board[c]);
    for (int r = 0; r < cfROWS; r++) assert((unsigned int)next.board[c][r] <= Two);
  }
}

static inline bool isNewGame(CF game) {
  Player empty[cfROWS] = {None}, *columns[] = {empty, empty, empty, empty, empty, empty, empty};
  return same(game, (CF){columns, One, 0, -1, -1});
}
