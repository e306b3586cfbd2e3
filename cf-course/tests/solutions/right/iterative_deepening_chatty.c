/* Iterative deepening that tries the last round's best column first, with a table of cell weights in the
   rating. Debugging printfs and a test main were left in. */
#include "CF.h"
#include <stdio.h>

#define BIG 100000

long nodes = 0;
int cellWeight[7][6] = {{0, 0, 0, 0, 0, 0}, {0, 1, 1, 1, 1, 0}, {1, 1, 2, 2, 1, 1}, {2, 2, 3, 3, 2, 2},
                        {1, 1, 2, 2, 1, 1}, {0, 1, 1, 1, 1, 0}, {0, 0, 0, 0, 0, 0}};

Player cfNextPlayer(Player p) {
  if (p == 1) {
    return 2;
  } else if (p == 2) {
    return 1;
  }
  return 0;
}

CF cfNewCF() {
  CF g = {malloc(7 * sizeof(Player *)), One, 0, -1, -1};
  int i, j;
  for (i = 0; i < 7; i++) g.board[i] = malloc(6 * sizeof(Player));
  for (j = 0; j < 6; j++)
    for (i = 0; i < 7; i++) g.board[i][j] = None;
  return g;
}

void cfDeleteCF(CF this) {
  // printf("delete %p\n", (void*)this.board);
  for (int i = 0; i < 7; i++) free(this.board[i]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  int pos = 0;
  for (int j = 5; j > -1; j--) {
    result[pos] = '|';
    pos++;
    for (int i = 0; i < 7; i++) {
      result[pos] = ' ';
      if (this.board[i][j] == One) result[pos] = 'O';
      if (this.board[i][j] == Two) result[pos] = 'X';
      result[pos + 1] = '|';
      pos = pos + 2;
    }
    result[pos] = '\n';
    pos++;
  }
  result[pos] = '\0';
}

char *cfShowCF(CF this) {
  char *s = malloc(1000);
  cfShowCFIn(this, s);
  return s;
}

bool cfIsMove(CF this, unsigned int m) {
  if (m < 1 || m > 7) {
    printf("column %u does not exist!\n", m);
    return false;
  }
  return this.board[m - 1][5] == None;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF g = cfNewCF();
  for (int i = 0; i < 7; i++)
    for (int j = 0; j < 6; j++) g.board[i][j] = this.board[i][j];
  for (int j = 5; j >= 0; j--)
    if (g.board[m - 1][j] == None) g.lastRow = j;
  g.lastColumn = m - 1;
  g.board[g.lastColumn][g.lastRow] = this.currentPlayer;
  g.movesDone = this.movesDone + 1;
  g.currentPlayer = cfNextPlayer(this.currentPlayer);
  return g;
}

Generation cfMkNextGeneration(CF this) {
  Generation gen = malloc(7 * sizeof(CF)); // more than enough
  cfNextGeneration(this, gen);
  return gen;
}

void cfNextGeneration(CF this, Generation result) {
  for (int i = 0; i < 7; i++) result[i] = NULL;
  for (int i = 0; i < 7; i++)
    if (cfIsMove(this, i + 1) == true) {
      CF *child = malloc(sizeof(CF));
      *child = cfMakeMove(this, i + 1);
      result[i] = child;
    }
}

void cfDeleteGeneration(Generation bs) {
  for (int i = 0; i < 7; i++)
    if (bs[i] != NULL) {
      cfDeleteCF(*bs[i]);
      free(bs[i]);
    }
  free(bs);
}

// number of windows with exactly n discs of p and nothing else
int windows(CF g, Player p, int n) {
  int found = 0;
  for (int di = 0; di <= 1; di++)
    for (int dj = -1; dj <= 1; dj++) {
      if (di == 0 && dj != 1) continue;
      for (int i = 0; i + 3 * di < 7; i++)
        for (int j = (dj < 0 ? 3 : 0); j < (dj > 0 ? 3 : 6); j++) {
          int own = 0;
          for (int k = 0; k < 4; k++) {
            if (g.board[i + k * di][j + k * dj] == p)
              own++;
            else if (g.board[i + k * di][j + k * dj] != None) {
              own = -1;
              break;
            }
          }
          if (own == n) found++;
        }
    }
  return found;
}

bool cfHasWinner(CF this) {
  if (this.movesDone == 0) return false;
  return windows(this, this.board[this.lastColumn][this.lastRow], 4) > 0;
}

bool cfFinished(CF this) {
  if (this.movesDone == 42)
    return true;
  else
    return false;
}

int cfState(CF this, Player p) {
  Player q = cfNextPlayer(p);
  int v = 100 * windows(this, p, 3) + 10 * windows(this, p, 2) - 100 * windows(this, q, 3) -
          10 * windows(this, q, 2);
  for (int i = 0; i < 7; i++)
    for (int j = 0; j < 6; j++) {
      if (this.board[i][j] == p) v += cellWeight[i][j];
      if (this.board[i][j] == q) v -= cellWeight[i][j];
    }
  return v;
}

int cfEvalState(CF this) {
  if (cfHasWinner(this)) return -BIG;
  return cfState(this, this.currentPlayer);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  nodes++;
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  Generation gen = cfMkNextGeneration(this);
  for (int i = 0; i < 7; i++)
    if (gen[i] != NULL) {
      int v = -cfAlphaBeta(*gen[i], tiefe - 1, -beta, -alpha);
      if (v >= beta) {
        cfDeleteGeneration(gen);
        return v;
      }
      if (v > alpha) alpha = v;
    }
  cfDeleteGeneration(gen);
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  Generation gen = cfMkNextGeneration(this);
  int best = 3, d = 0, value;
  nodes = 0;
  do {
    int first = best;
    value = -2 * BIG;
    for (int k = 0; k < 7; k++) {
      int i = (first + k) % 7;
      if (gen[i] == NULL) continue;
      int v = -cfAlphaBeta(*gen[i], d, -2 * BIG, -value);
      if (v > value) {
        value = v;
        best = i;
      }
    }
    d++;
    printf("DEBUG depth %d: column %d, value %d, %ld nodes\n", d, best + 1, value, nodes);
  } while (d < depth && value < BIG);
  cfDeleteGeneration(gen);
  fprintf(stderr, "playing %d\n", best + 1);
  return cfMakeMove(this, best + 1);
}

int main() {
  CF g = cfNewCF();
  while (!cfHasWinner(g) && !cfFinished(g)) {
    CF next = cfBestMove(g, 3);
    cfDeleteCF(g);
    g = next;
  }
  char *s = cfShowCF(g);
  printf("%s", s);
  free(s);
  cfDeleteCF(g);
  printStorage();
  return 0;
}
