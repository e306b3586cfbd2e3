/* A student's CF.c with nothing but a cfState, which loves the rightmost column. */
#include "check.h"

int cfState(CF game, Player player) {
  unsigned int discs = 0;
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++) discs += game.board[i / cfROWS][i % cfROWS] != None;
  CHECK(discs == game.movesDone && player == game.currentPlayer && !cfHasWinner(game));
  CHECK(discs == 0 || game.board[game.lastColumn][game.lastRow] == cfNextPlayer(player));

  Player corner = game.board[6][0];
  return corner == None ? 0 : corner == player ? INT_MAX : INT_MIN;
}
