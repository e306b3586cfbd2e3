/* Writes all rows, columns and diagonals into one string and finds wins and open patterns with strstr. */
#include "CF.h"
#include <stdio.h>
#include <string.h>

const char *triples[] = {"mmm.", "mm.m", "m.mm", ".mmm", NULL};
const char *pairs[] = {"mm..", ".mm.", "..mm", "m.m.", ".m.m", "m..m", NULL};

Player cfNextPlayer(Player p) {
  Player other = None;
  if (p == One) other = Two;
  if (p == Two) other = One;
  return other;
}

CF cfNewCF() {
  CF cf;
  memset(&cf, 0, sizeof(cf));
  cf.board = (Player **)malloc(sizeof(Player *) * cfCOLUMNS);
  for (int i = 0; i < cfCOLUMNS; i++) {
    cf.board[i] = (Player *)malloc(sizeof(Player) * cfROWS);
    memset(cf.board[i], 0, sizeof(Player) * cfROWS);
  }
  cf.currentPlayer = One;
  cf.lastColumn = cf.lastRow = -1;
  return cf;
}

void cfDeleteCF(CF this) {
  for (int i = 0; i < cfCOLUMNS; i++) free(this.board[i]);
  free(this.board);
}

char letter(Player p) { return p == One ? 'O' : p == Two ? 'X' : ' '; }

void cfShowCFIn(CF this, char *result) {
  Player **b = this.board;
  strcpy(result, "");
  for (int j = cfROWS - 1; j >= 0; j--) {
    char line[20];
    snprintf(line, sizeof line, "|%c|%c|%c|%c|%c|%c|%c|", letter(b[0][j]), letter(b[1][j]), letter(b[2][j]),
             letter(b[3][j]), letter(b[4][j]), letter(b[5][j]), letter(b[6][j]));
    strcat(result, line);
    if (j != 0) strcat(result, "\n");
  }
}

char *cfShowCF(CF this) {
  char buffer[128];
  cfShowCFIn(this, buffer);
  return strdup(buffer);
}

bool cfIsMove(CF this, unsigned int m) {
  return (m >= 1 && m <= 7) ? letter(this.board[m - 1][5]) == ' ' : false;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF cf = cfNewCF();
  for (int i = 0; i < cfCOLUMNS; i++) memcpy(cf.board[i], this.board[i], sizeof(Player) * cfROWS);
  int j = cfROWS - 1;
  while (j > 0 && cf.board[m - 1][j - 1] == None) j--;
  cf.board[m - 1][j] = this.currentPlayer;
  cf.lastRow = j;
  cf.lastColumn = m - 1;
  cf.currentPlayer = cfNextPlayer(this.currentPlayer);
  cf.movesDone = this.movesDone + 1;
  return cf;
}

Generation cfMkNextGeneration(CF this) {
  Generation g = (Generation)malloc(sizeof(CF *) * cfCOLUMNS);
  for (int i = 0; i < cfCOLUMNS; i++) {
    if (cfIsMove(this, i + 1)) {
      g[i] = (CF *)malloc(sizeof(CF));
      g[i][0] = cfMakeMove(this, i + 1);
    } else
      g[i] = NULL;
  }
  return g;
}

void cfNextGeneration(CF this, Generation result) {
  Generation g = cfMkNextGeneration(this);
  memcpy(result, g, sizeof(CF *) * cfCOLUMNS);
  free(g);
}

void cfDeleteGeneration(Generation bs) {
  for (int i = 0; i < cfCOLUMNS; i++)
    if (bs[i]) {
      cfDeleteCF(*bs[i]);
      free(bs[i]);
    }
  free(bs);
}

// m = mine, e = enemy, . = empty, / = end of a line
char *appendLine(char *s, CF cf, Player p, int i, int j, int di, int dj) {
  for (; i < cfCOLUMNS && j >= 0 && j < cfROWS; i += di, j += dj)
    *s++ = cf.board[i][j] == None ? '.' : cf.board[i][j] == p ? 'm' : 'e';
  strcpy(s, "/");
  return s + 1;
}

void allLines(char *s, CF cf, Player p) {
  for (int j = 0; j < cfROWS; j++)
    for (int dj = -1; dj <= 1; dj++) s = appendLine(s, cf, p, 0, j, 1, dj);
  for (int i = 0; i < cfCOLUMNS; i++) s = appendLine(s, cf, p, i, 0, 0, 1);
  for (int i = 1; i < cfCOLUMNS; i++) {
    s = appendLine(s, cf, p, i, 0, 1, 1);
    s = appendLine(s, cf, p, i, cfROWS - 1, 1, -1);
  }
}

int occurrences(const char *text, const char **patterns) {
  int n = 0;
  for (; *patterns; patterns++)
    for (const char *hit = strstr(text, *patterns); hit; hit = strstr(hit + 1, *patterns)) n++;
  return n;
}

bool cfHasWinner(CF this) {
  char text[256];
  allLines(text, this, One);
  return strstr(text, "mmmm") != NULL || strstr(text, "eeee") != NULL;
}

bool cfFinished(CF this) {
  char text[128];
  cfShowCFIn(this, text);
  return strchr(text, ' ') == NULL;
}

int cfState(CF this, Player p) {
  char mine[256], theirs[256];
  allLines(mine, this, p);
  allLines(theirs, this, cfNextPlayer(p));
  return 100 * (occurrences(mine, triples) - occurrences(theirs, triples)) +
         10 * (occurrences(mine, pairs) - occurrences(theirs, pairs));
}

int cfEvalState(CF this) {
  if (cfHasWinner(this))
    return -20000;
  else
    return cfState(this, this.currentPlayer);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe < 1 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  for (const char *move = "4352617"; *move; move++) {
    if (!cfIsMove(this, *move - '0')) continue;
    CF next = cfMakeMove(this, *move - '0');
    int v = -cfAlphaBeta(next, tiefe - 1, -beta, -alpha);
    cfDeleteCF(next);
    if (v >= beta) return beta;
    if (v > alpha) alpha = v;
  }
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  int best = -25000, column = 0;
  for (const char *move = "4352617"; *move; move++) {
    if (!cfIsMove(this, *move - '0')) continue;
    CF next = cfMakeMove(this, *move - '0');
    int v = -cfAlphaBeta(next, depth - 1, -25000, -best);
    cfDeleteCF(next);
    if (v > best) {
      best = v;
      column = *move - '0';
    }
  }
  return cfMakeMove(this, column);
}
