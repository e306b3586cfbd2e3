/* Every function of nim.h, with its errors. */
#include "check.h"
#include "nim.h"

int main(void) {
  const uint64_t amounts[] = {4, 1, 3}, zero[] = {0}, huge[] = {UINT64_MAX};
  uint64_t heaps[] = {3, 4, 5}, table[8], value;
  nimGame *game = NULL;
  nimMove moves[2] = {{9, 9}, {9, 9}};
  nimPeriod period;
  nimGroups groups;
  size_t found;
  bool yes;

  CHECK(nimNewMax(0, false, &game) == nimINVALID && nimNewMax(3, false, NULL) == nimINVALID);
  CHECK(nimNewSet(zero, 1, false, &game) == nimINVALID && nimNewSet(NULL, 2, false, &game) == nimINVALID);
  CHECK(nimNewSet(huge, 1, false, &game) == nimLIMIT && game == NULL);
  CHECK(nimWins(NULL, heaps, 3, &yes) == nimINVALID && strlen(nimStatusText(nimLIMIT)) > 0);
  nimDelete(NULL);

  CHECK(nimNewSet(amounts, 3, false, &game) == nimOK && nimSeed(game, 7) == nimOK);
  CHECK(nimTable(game, table, 8) == nimOK && table[6] == 2 && table[7] == 0);
  CHECK(nimGrundy(game, UINT64_MAX, &value) == nimOK && value == 1);
  CHECK(nimFindPeriod(game, false, &period) == nimOK && period.preperiod == 0 && period.period == 7);
  CHECK(nimFindGroups(game, 5, &groups) == nimNOT_APPLICABLE);
  CHECK(nimWinningMoves(game, heaps, 1, moves, 1, &found) == nimOK && found == 2);
  CHECK(moves[0].take == 1 && moves[1].take == 9);
  CHECK(nimPlay(game, heaps, 3, (nimMove){0, 2}) == nimILLEGAL_MOVE);
  CHECK(nimPlay(game, heaps, 3, (nimMove){0, 4}) == nimILLEGAL_MOVE);
  CHECK(nimPlay(game, heaps, 3, (nimMove){3, 1}) == nimILLEGAL_MOVE && heaps[0] == 3);
  nimDelete(game);

  CHECK(nimNewAny(false, &game) == nimOK && nimFindPeriod(game, true, &period) == nimNOT_APPLICABLE);
  CHECK(nimComputerMove(game, heaps, 3, 5, moves) == nimINVALID);
  CHECK(nimComputerMove(game, heaps, 3, 4, moves) == nimOK && nimPlay(game, heaps, 3, moves[0]) == nimOK);
  CHECK(heaps[0] == 1 && nimWins(game, heaps, 3, &yes) == nimOK && !yes);
  CHECK(nimIsOver(game, zero, 1, &yes) == nimOK && yes);
  CHECK(nimComputerMove(game, zero, 1, 1, moves) == nimGAME_OVER);
  nimDelete(game);

  CHECK(nimNewMax(3, true, &game) == nimOK && nimFindGroups(game, 11, &groups) == nimOK);
  CHECK(groups.size == 4 && groups.full == 2 && groups.rest == 2 && groups.reserved == 1);
  nimDelete(game);

  CHECK(nimNewSplitting("0.8", &game) == nimINVALID && nimNewSplitting(NULL, &game) == nimINVALID);
  CHECK(nimNewSplitting("kayles", &game) == nimOK);
  CHECK(nimFindPeriod(game, false, &period) == nimOK && period.preperiod == 71 && period.period == 12);
  CHECK(nimComputerMove(game, heaps, 3, 4, moves) == nimNOT_APPLICABLE);
  uint64_t rows[] = {5, 0, 0};
  size_t count = 2;
  nimSplitMove split;
  CHECK(nimWinningSplitMoves(game, rows, count, NULL, 0, &found, &yes) == nimOK && found == 1 && yes);
  CHECK(nimComputerSplitMove(game, rows, count, 4, &split) == nimOK && split.take == 1 && split.split == 2);
  CHECK(nimPlaySplit(game, rows, &count, 2, split) == nimLIMIT && rows[0] == 5);
  CHECK(nimPlaySplit(game, rows, &count, 3, split) == nimOK && count == 3 && rows[0] == 2 && rows[1] == 2);
  CHECK(nimPlaySplit(game, rows, &count, 3, split) == nimILLEGAL_MOVE);
  nimDelete(game);
  return 0;
}
