/* What the C test clients share. */
#ifndef CHECK_H
#define CHECK_H

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "CF.h"

#define CHECK(condition)                                              \
  do {                                                                \
    if (!(condition)) {                                               \
      fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
      exit(1);                                                        \
    }                                                                 \
  } while (0)

#define CHECK_ERRNO(code, condition) \
  do {                               \
    errno = 0;                       \
    CHECK(condition);                \
    CHECK(errno == (code));          \
  } while (0)

#define CHECK_NO_LEAK() CHECK(speicherAlloc > 0 && speicherAlloc == speicherFree)

enum { WIN = 1000000 };

static inline void advance(CF *game, unsigned int column) {
  CF next = cfMakeMove(*game, column);
  cfDeleteCF(*game);
  *game = next;
}

static inline CF after(const char *moves) {
  CF game = cfNewCF();
  for (; *moves; moves++) advance(&game, (unsigned int)(*moves - '0'));
  return game;
}

/* Deletes a state and returns the column, 1 to 7, that led to it. */
static inline int columnOf(CF next) {
  int column = next.lastColumn + 1;
  cfDeleteCF(next);
  return column;
}

static inline bool same(CF a, CF b) {
  for (int c = 0; c < cfCOLUMNS; c++)
    if (memcmp(a.board[c], b.board[c], cfROWS * sizeof(Player)) != 0) return false;
  return a.currentPlayer == b.currentPlayer && a.movesDone == b.movesDone && a.lastRow == b.lastRow &&
         a.lastColumn == b.lastColumn;
}

/* Deletes `copy` and says whether it equalled `game` without sharing its board. */
static inline bool wasCopyOf(CF game, CF copy) {
  bool equal = copy.board != game.board && same(game, copy);
  cfDeleteCF(copy);
  return equal;
}

/* The same numbers on every platform, unlike rand(). */
static inline int randomBelow(unsigned long long *seed, int limit) {
  *seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (int)((*seed >> 33) % (unsigned int)limit);
}

#endif
