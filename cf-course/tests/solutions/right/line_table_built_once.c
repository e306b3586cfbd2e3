/* Builds a static table of the 69 winning lines on first use and draws with sprintf. Single discs count a
 * little too. */
#include "CF.h"
#include <assert.h>
#include <stdio.h>

typedef struct {
  int col, row;
} Spot;
typedef struct {
  Spot spot[4];
} Line;

static Line lines[69];
static int lineCount;

static void addLines(int dc, int dr) {
  for (int col = 0; col + 3 * dc < cfCOLUMNS; col++)
    for (int row = 0; row < cfROWS; row++) {
      if (row + 3 * dr < 0 || row + 3 * dr >= cfROWS) continue;
      for (int k = 0; k < 4; k++) lines[lineCount].spot[k] = (Spot){col + k * dc, row + k * dr};
      lineCount++;
    }
}

static void prepareLines(void) {
  if (lineCount > 0) return;
  addLines(0, 1);
  for (int dr = -1; dr <= 1; dr++) addLines(1, dr);
  assert(lineCount == 69);
}

static int discsOn(const CF *game, const Line *line, Player who) {
  int n = 0;
  for (int k = 0; k < 4; k++) n += game->board[line->spot[k].col][line->spot[k].row] == who;
  return n;
}

Player cfNextPlayer(Player p) { return p == One ? Two : (p == Two ? One : p); }

CF cfNewCF() {
  CF game = {malloc(sizeof(Player *) * cfCOLUMNS), One, 0, -1, -1};
  for (int col = 0; col < cfCOLUMNS; col++) game.board[col] = calloc(cfROWS, sizeof(Player));
  return game;
}

void cfDeleteCF(CF this) {
  for (int col = cfCOLUMNS; col-- > 0;) free(this.board[col]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  static const char *const symbol[] = {[None] = " ", [One] = "O", [Two] = "X"};
  for (int row = cfROWS; row-- > 0;) {
    for (int col = 0; col < cfCOLUMNS; col++) result += sprintf(result, "|%s", symbol[this.board[col][row]]);
    result += sprintf(result, "|\n");
  }
}

char *cfShowCF(CF this) {
  char *picture = malloc((cfCOLUMNS * 2 + 2) * cfROWS + 1);
  if (picture) cfShowCFIn(this, picture);
  return picture;
}

bool cfIsMove(CF this, unsigned int m) {
  if (m == 0 || m > cfCOLUMNS) return false;
  return this.board[m - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF this, unsigned int m) {
  assert(cfIsMove(this, m));
  CF after = cfNewCF();
  after.lastColumn = (int)m - 1;
  for (int col = 0; col < cfCOLUMNS; col++) {
    int row;
    for (row = 0; row < cfROWS && this.board[col][row] != None; row++)
      after.board[col][row] = this.board[col][row];
    if (col == after.lastColumn) after.lastRow = row;
  }
  after.board[after.lastColumn][after.lastRow] = this.currentPlayer;
  after.movesDone = this.movesDone + 1;
  after.currentPlayer = cfNextPlayer(this.currentPlayer);
  return after;
}

static CF *childOrNull(CF parent, unsigned m) {
  if (!cfIsMove(parent, m)) return NULL;
  CF *child = malloc(sizeof *child);
  *child = cfMakeMove(parent, m);
  return child;
}

Generation cfMkNextGeneration(CF this) {
  Generation children = malloc(sizeof(CF *) * cfCOLUMNS);
  for (int col = 0; col < cfCOLUMNS; col++) children[col] = childOrNull(this, col + 1);
  return children;
}

void cfNextGeneration(CF this, Generation result) {
  for (int col = 0; col < cfCOLUMNS; col++) result[col] = childOrNull(this, col + 1);
}

static void dropChild(CF *child) {
  if (child) cfDeleteCF(*child);
  free(child);
}

void cfDeleteGeneration(Generation bs) {
  if (!bs) return;
  for (int col = 0; col < cfCOLUMNS; col++) dropChild(bs[col]);
  free(bs);
}

bool cfHasWinner(CF this) {
  prepareLines();
  for (const Line *l = lines; l < lines + lineCount; l++)
    if (discsOn(&this, l, One) == 4 || discsOn(&this, l, Two) == 4) return true;
  return false;
}

bool cfFinished(CF this) { return cfROWS * cfCOLUMNS == this.movesDone; }

int cfState(CF this, Player p) {
  static const int worth[] = {0, 1, 10, 100, 1000};
  int balance = 0;
  prepareLines();
  for (const Line *l = lines; l < lines + lineCount; l++) {
    int mine = discsOn(&this, l, p), theirs = discsOn(&this, l, cfNextPlayer(p));
    if (mine == 0 || theirs == 0) balance += worth[mine] - worth[theirs];
  }
  return balance;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -1000000 : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(this) || cfFinished(this)) return cfEvalState(this);
  CF *children[cfCOLUMNS];
  cfNextGeneration(this, children);
  for (int col = 0; col < cfCOLUMNS; col++) {
    if (children[col] && alpha < beta) {
      int score = -cfAlphaBeta(*children[col], tiefe - 1, -beta, -alpha);
      if (score > alpha) alpha = score;
    }
    dropChild(children[col]);
  }
  return alpha;
}

CF cfBestMove(CF this, int depth) {
  CF *champion = NULL;
  int record = 0;
  for (unsigned m = 1; m <= cfCOLUMNS; m++) {
    CF *child = childOrNull(this, m);
    if (!child) continue;
    int score = -cfAlphaBeta(*child, depth - 1, -2000000, 2000000);
    if (!champion || score >= record) {
      dropChild(champion);
      champion = child;
      record = score;
    } else {
      dropChild(child);
    }
  }
  assert(champion != NULL);
  CF answer = *champion;
  free(champion);
  return answer;
}
