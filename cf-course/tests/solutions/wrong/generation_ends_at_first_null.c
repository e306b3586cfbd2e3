/* Fails: cfDeleteGeneration */
/* The student thinks that NULL ends a generation as the zero byte ends a string. The states to
   the right of a full column are therefore never freed. */
#include "CF.h"

Player cfNextPlayer(Player p) {
  Player anderer = None;
  if (p == One)
    anderer = Two;
  else if (p == Two)
    anderer = One;
  return anderer;
}

CF cfNewCF() {
  CF cf = {malloc(7 * sizeof(Player *)), One, 0, -1, -1};
  int x = 0;
  while (x < 7) cf.board[x++] = calloc(6, sizeof(Player));
  return cf;
}

void cfDeleteCF(CF this) {
  int x = 0;
  while (x < 7) free(this.board[x++]);
  free(this.board);
}

char *cfShowCF(CF this) {
  char *s = malloc(97 * sizeof(char));
  cfShowCFIn(this, s);
  return s;
}

void cfShowCFIn(CF this, char *result) {
  int n = 0, y = 6;
  while (y-- > 0) {
    int x = 0;
    while (x < 7) {
      Player stein = this.board[x++][y];
      result[n++] = '|';
      result[n++] = stein == None ? ' ' : (stein == One ? 'O' : 'X');
    }
    result[n++] = '|';
    result[n++] = '\n';
  }
  result[n] = '\0';
}

bool cfIsMove(CF this, unsigned int m) { return !(m == 0 || m > 7 || this.board[m - 1][5] != None); }

CF cfMakeMove(CF this, unsigned int m) {
  CF kopie = this;
  int x, y;
  kopie.board = cfNewCF().board;
  for (x = 0; x < 7; x++)
    for (y = 0; y < 6; y++) kopie.board[x][y] = this.board[x][y];
  if (cfIsMove(this, m) == false) return kopie;
  x = m - 1;
  y = 0;
  while (kopie.board[x][y] != None) y = y + 1;
  kopie.board[x][y] = this.currentPlayer;
  kopie.currentPlayer = cfNextPlayer(this.currentPlayer);
  kopie.movesDone = this.movesDone + 1;
  kopie.lastColumn = x;
  kopie.lastRow = y;
  return kopie;
}

Generation cfMkNextGeneration(CF this) {
  Generation liste = malloc(7 * sizeof(CF *));
  cfNextGeneration(this, liste);
  return liste;
}

void cfNextGeneration(CF this, Generation result) {
  int x = 7;
  while (x-- > 0) {
    CF *eintrag = NULL;
    if (cfIsMove(this, x + 1)) {
      eintrag = malloc(sizeof(CF));
      *eintrag = cfMakeMove(this, x + 1);
    }
    result[x] = eintrag;
  }
}

void cfDeleteGeneration(Generation bs) {
  int laenge = 0;
  while (laenge < 7 && bs[laenge] != NULL) laenge++;
  while (laenge-- > 0) {
    cfDeleteCF(*bs[laenge]);
    free(bs[laenge]);
  }
  free(bs);
}

// statistik[n]: wie viele Vierer n Steine von p und keinen fremden enthalten
static void zaehle(CF cf, Player p, int statistik[5]) {
  int dx[4] = {1, 1, 1, 0}, dy[4] = {-1, 0, 1, 1};
  int x, y, r;
  for (x = 0; x < 7; x++)
    for (y = 0; y < 6; y++)
      for (r = 0; r < 4; r++) {
        int a = x, b = y, schritte = 0, n = 0;
        while (schritte < 4 && a < 7 && b >= 0 && b < 6 && cf.board[a][b] != cfNextPlayer(p)) {
          if (cf.board[a][b] == p) n++;
          a += dx[r];
          b += dy[r];
          schritte++;
        }
        if (schritte == 4) statistik[n]++;
      }
}

bool cfHasWinner(CF this) {
  int beide[5] = {0};
  zaehle(this, One, beide);
  zaehle(this, Two, beide);
  return beide[4] > 0;
}

bool cfFinished(CF this) { return this.movesDone == 7 * 6; }

int cfState(CF this, Player p) {
  int ich[5] = {0}, du[5] = {0};
  zaehle(this, p, ich);
  zaehle(this, cfNextPlayer(p), du);
  return ich[3] * 100 + ich[2] * 10 - du[3] * 100 - du[2] * 10;
}

int cfEvalState(CF this) {
  if (cfHasWinner(this) == true) return -100000;
  return cfState(this, this.currentPlayer);
}

CF cfBestMove(CF this, int depth) {
  int m = 0, zug = 0, maximum = -200000;
  while (++m <= 7) {
    if (!cfIsMove(this, m)) continue;
    CF test = cfMakeMove(this, m);
    int w = -cfAlphaBeta(test, depth - 1, -200000, 200000);
    cfDeleteCF(test);
    if (w > maximum) {
      maximum = w;
      zug = m;
    }
  }
  return cfMakeMove(this, zug);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  int m = 0;
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  while (++m <= 7 && alpha < beta) {
    if (!cfIsMove(this, m)) continue;
    CF test = cfMakeMove(this, m);
    int w = -cfAlphaBeta(test, tiefe - 1, -beta, -alpha);
    cfDeleteCF(test);
    if (w > alpha) alpha = w;
  }
  return alpha;
}
