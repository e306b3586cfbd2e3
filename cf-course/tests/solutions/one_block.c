/* A right solution with the board in one block. It looks only at the last disc, leaves out the
 * final newline, has the template's inverted sign, prints, and has a main of its own. */
#include <stdio.h>
#include <string.h>

#include "CF.h"

Player cfNextPlayer(Player p) { return p ? 3 - p : None; }

CF cfNewCF(void) {
  Player **board = calloc(1, 7 * sizeof *board + 42 * sizeof **board);
  for (int i = 0; i < 7; i++) board[i] = (Player *)(board + 7) + 6 * i;
  return (CF){.board = board, .currentPlayer = One, .lastRow = -1, .lastColumn = -1};
}

void cfDeleteCF(CF g) { free(g.board); }

char *cfShowCF(CF g) {
  char *text = calloc(96, 1);
  for (int i = 0; i < 95; i++)
    text[i] = i % 16 == 15 ? '\n' : i % 2 ? " OX"[g.board[i % 16 / 2][5 - i / 16]] : '|';
  return text;
}

void cfShowCFIn(CF g, char *result) {
  char *text = cfShowCF(g);
  strcpy(result, text);
  free(text);
}

bool cfIsMove(CF g, unsigned int m) { return m - 1 < 7 && !g.board[m - 1][5]; }

CF cfMakeMove(CF g, unsigned int m) {
  CF next = {cfNewCF().board, cfNextPlayer(g.currentPlayer), g.movesDone + 1, 5, (int)m - 1};
  memcpy(next.board[0], g.board[0], 42 * sizeof(Player));
  while (next.lastRow > 0 && !g.board[m - 1][next.lastRow - 1]) next.lastRow--;
  next.board[m - 1][next.lastRow] = g.currentPlayer;
  return next;
}

Generation cfMkNextGeneration(CF g) {
  Generation all = malloc(7 * sizeof *all);
  for (int i = 0; i < 7; i++)
    if ((all[i] = cfIsMove(g, i + 1) ? malloc(sizeof **all) : NULL)) *all[i] = cfMakeMove(g, i + 1);
  return all;
}

void cfNextGeneration(CF g, Generation result) {
  Generation all = cfMkNextGeneration(g);
  memcpy(result, all, 7 * sizeof *all);
  free(all);
}

void cfDeleteGeneration(Generation all) {
  for (int i = 7; i-- > 0; free(all[i]))
    if (all[i]) free(all[i]->board);
  free(all);
}

static int run(CF g, int x, int y, int dx, int dy, Player p) {
  return x >= 0 && x < 7 && y >= 0 && y < 6 && g.board[x][y] == p ? 1 + run(g, x + dx, y + dy, dx, dy, p) : 0;
}

bool cfHasWinner(CF g) {
  for (int d = 0; d < 4 && g.movesDone > 0; d++) {
    int x = g.lastColumn, y = g.lastRow, dx = d < 3, dy = d < 3 ? d - 1 : 1;
    if (run(g, x, y, dx, dy, g.board[x][y]) + run(g, x, y, -dx, -dy, g.board[x][y]) > 4) return true;
  }
  return false;
}

bool cfFinished(CF g) {
  unsigned int m = 1;
  while (m <= 7 && !cfIsMove(g, m)) m++;
  return m > 7;
}

/* A run of n discs counts n + ... + 2 + 1, from whichever end it is read. */
static int worth(CF g, int x, int y, Player p) {
  return run(g, x, y, 1, 0, p) + run(g, x, y, 0, 1, p) + run(g, x, y, 1, 1, p) + run(g, x, y, 1, -1, p);
}

int cfState(CF g, Player p) {
  int value = 0;
  for (int i = 0; i < 42; i++) value += worth(g, i % 7, i / 7, p) - worth(g, i % 7, i / 7, cfNextPlayer(p));
  return value;
}

int cfEvalState(CF g) { return cfHasWinner(g) ? -1000000 : cfState(g, cfNextPlayer(g.currentPlayer)); }

static int best(CF g, int depth, int most, int enough, int *column) {
  for (int m = 7; m >= 1 && most < enough; m--) {
    if (!cfIsMove(g, m)) continue;
    CF next = cfMakeMove(g, m);
    int value = -cfAlphaBeta(next, depth, -enough, -most);
    printf("FAIL column %d: %d\n", m, value);
    if (value > most) most = value, *column = m;
    cfDeleteCF(next);
  }
  return most;
}

int cfAlphaBeta(CF g, int tiefe, int alpha, int beta) {
  if (!tiefe || cfHasWinner(g) || cfFinished(g)) return cfEvalState(g);
  return best(g, tiefe - 1, alpha, beta, &(int){0});
}

CF cfBestMove(CF g, int depth) {
  int column = 0;
  best(g, depth, -1000001, 1000001, &column);
  return cfMakeMove(g, column);
}

int main(void) { return getchar(); }
