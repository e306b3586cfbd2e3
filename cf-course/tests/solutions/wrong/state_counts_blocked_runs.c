/* Gets a hint: cfState */
/* The student counts every run of two or three neighbouring discs and overlooks that a run is
   only worth something while it can still grow to four. Blocked runs score in full. */
#include "CF.h"

static const int RX[4] = {1, 0, 1, 1};
static const int RY[4] = {0, 1, 1, -1};

Player cfNextPlayer(Player p) {
  if (p == One) {
    return Two;
  } else if (p == Two) {
    return One;
  } else {
    return None;
  }
}

CF cfNewCF() {
  CF erg = {0, One, 0, -1, -1};
  erg.board = (Player **)calloc(cfCOLUMNS, sizeof(Player *));
  for (int x = 0; x < cfCOLUMNS; x++) {
    erg.board[x] = (Player *)calloc(cfROWS, sizeof(Player));
  }
  return erg;
}

void cfDeleteCF(CF this) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    free(this.board[x]);
  }
  free(this.board);
}

char *cfShowCF(CF this) {
  char *erg = (char *)malloc((cfCOLUMNS + 1) * 2 * cfROWS + 1);
  cfShowCFIn(this, erg);
  return erg;
}

void cfShowCFIn(CF this, char *result) {
  int stelle = 0;
  for (int y = cfROWS; y > 0; y--) {
    for (int x = 0; x <= cfCOLUMNS; x++) {
      result[stelle] = '|';
      if (x == cfCOLUMNS) {
        result[stelle + 1] = '\n';
      } else if (this.board[x][y - 1] == One) {
        result[stelle + 1] = 'O';
      } else if (this.board[x][y - 1] == Two) {
        result[stelle + 1] = 'X';
      } else {
        result[stelle + 1] = ' ';
      }
      stelle += 2;
    }
  }
  result[stelle] = '\0';
}

bool cfIsMove(CF this, unsigned int m) {
  if (m >= 1 && m <= cfCOLUMNS) {
    return this.board[m - 1][cfROWS - 1] == None;
  }
  return false;
}

CF cfMakeMove(CF this, unsigned int m) {
  CF erg = this;
  erg.board = cfNewCF().board;
  bool inDerHand = cfIsMove(this, m);
  for (int x = 0; x < cfCOLUMNS; x++) {
    for (int y = 0; y < cfROWS; y++) {
      erg.board[x][y] = this.board[x][y];
      if (inDerHand && x + 1 == (int)m && erg.board[x][y] == None) {
        inDerHand = false;
        erg.board[x][y] = this.currentPlayer;
        erg.currentPlayer = cfNextPlayer(this.currentPlayer);
        erg.lastColumn = x;
        erg.lastRow = y;
        erg.movesDone++;
      }
    }
  }
  return erg;
}

Generation cfMkNextGeneration(CF this) {
  Generation erg = (Generation)calloc(cfCOLUMNS, sizeof(CF *));
  cfNextGeneration(this, erg);
  return erg;
}

void cfNextGeneration(CF this, Generation result) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    if (!cfIsMove(this, x + 1)) {
      result[x] = NULL;
      continue;
    }
    result[x] = (CF *)malloc(sizeof(CF));
    *(result[x]) = cfMakeMove(this, x + 1);
  }
}

void cfDeleteGeneration(Generation bs) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    if (bs[x]) {
      cfDeleteCF(*(bs[x]));
      free(bs[x]);
    }
  }
  free(bs);
}

static bool gehoert(CF spiel, int x, int y, Player p) {
  return x >= 0 && y >= 0 && x < cfCOLUMNS && y < cfROWS && spiel.board[x][y] == p;
}

/* Anzahl der Ketten von p, deren Laenge zwischen min und max liegt */
static int ketten(CF spiel, Player p, int min, int max) {
  int anz = 0;
  for (int r = 0; r < 4; r++) {
    for (int x = 0; x < cfCOLUMNS; x++) {
      for (int y = 0; y < cfROWS; y++) {
        if (gehoert(spiel, x - RX[r], y - RY[r], p)) {
          continue;
        }
        int l = 0;
        while (gehoert(spiel, x + l * RX[r], y + l * RY[r], p)) {
          l++;
        }
        if (l >= min && l <= max) {
          anz++;
        }
      }
    }
  }
  return anz;
}

bool cfHasWinner(CF this) { return ketten(this, One, 4, 7) > 0 || ketten(this, Two, 4, 7) > 0; }

bool cfFinished(CF this) { return this.movesDone >= cfROWS * cfCOLUMNS; }

int cfState(CF this, Player p) {
  Player g = cfNextPlayer(p);
  int erg = 100 * ketten(this, p, 3, 3) + 10 * ketten(this, p, 2, 2);
  erg -= 100 * ketten(this, g, 3, 3) + 10 * ketten(this, g, 2, 2);
  return erg;
}

int cfEvalState(CF this) {
  if (cfHasWinner(this)) {
    return -888888;
  }
  return cfState(this, this.currentPlayer);
}

CF cfBestMove(CF this, int depth) {
  Generation gen = cfMkNextGeneration(this);
  int spalte = 0, bisher = -999999;
  for (int x = 0; x < cfCOLUMNS; x++) {
    if (gen[x]) {
      int w = -cfAlphaBeta(*gen[x], depth - 1, -999999, 999999);
      if (w > bisher) {
        bisher = w;
        spalte = x + 1;
      }
    }
  }
  cfDeleteGeneration(gen);
  return cfMakeMove(this, spalte);
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) {
    return cfEvalState(this);
  }
  Generation gen = cfMkNextGeneration(this);
  for (int x = 0; x < cfCOLUMNS; x++) {
    if (gen[x] && alpha < beta) {
      int w = -cfAlphaBeta(*gen[x], tiefe - 1, -beta, -alpha);
      if (w > alpha) {
        alpha = w;
      }
    }
  }
  cfDeleteGeneration(gen);
  return alpha;
}
