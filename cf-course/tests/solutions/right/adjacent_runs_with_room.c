/* Reads cfState literally: each unbroken run of two or three discs counts once if it has room to grow to
   four. The search prefers quick wins by adding the remaining depth. */
#include "CF.h"

#define WON 500000
#define UNREACHABLE 1000000

typedef struct {
  int x;
  int y;
} Vec;

static const Vec axes[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}};

static Vec walk(Vec from, Vec axis, int steps) {
  return (Vec){from.x + steps * axis.x, from.y + steps * axis.y};
}

static bool holds(const CF *state, Vec v, Player who) {
  if (v.x < 0 || v.y < 0 || v.x >= cfCOLUMNS || v.y >= cfROWS) return false;
  return state->board[v.x][v.y] == who;
}

static int run_length(const CF *state, Vec start, Vec axis, int sign, Player who) {
  int n = 0;
  while (holds(state, walk(start, axis, sign * n), who)) n++;
  return n;
}

static int room(const CF *state, Vec start, Vec axis, int sign, Player who) {
  int n = 0;
  while (holds(state, walk(start, axis, sign * n), who) || holds(state, walk(start, axis, sign * n), None))
    n++;
  return n;
}

Player cfNextPlayer(Player p) {
  if (p == None) return None;
  return p == One ? Two : One;
}

CF cfNewCF() {
  CF state = {.currentPlayer = One, .movesDone = 0, .lastRow = -1, .lastColumn = -1};
  state.board = calloc(cfCOLUMNS, sizeof *state.board);
  for (int x = 0; x < cfCOLUMNS; x++) state.board[x] = calloc(cfROWS, sizeof **state.board);
  return state;
}

void cfDeleteCF(CF this) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    free(this.board[x]);
    this.board[x] = NULL;
  }
  free(this.board);
}

static char *append(char *text, size_t *length, char c) {
  text = realloc(text, *length + 2);
  text[(*length)++] = c;
  text[*length] = '\0';
  return text;
}

char *cfShowCF(CF this) {
  char *text = NULL;
  size_t length = 0;
  for (int y = cfROWS - 1; y >= 0; y--) {
    if (length > 0) text = append(text, &length, '\n');
    text = append(text, &length, '|');
    for (int x = 0; x < cfCOLUMNS; x++) {
      text = append(text, &length, this.board[x][y] == Two ? 'X' : this.board[x][y] == One ? 'O' : ' ');
      text = append(text, &length, '|');
    }
  }
  return text;
}

void cfShowCFIn(CF this, char *result) {
  char *text = cfShowCF(this);
  for (int i = 0; (result[i] = text[i]) != '\0'; i++) {
  }
  free(text);
}

bool cfIsMove(CF this, unsigned int m) {
  return m <= cfCOLUMNS && holds(&this, (Vec){(int)m - 1, cfROWS - 1}, None);
}

CF cfMakeMove(CF this, unsigned int m) {
  CF next = this;
  next.board = cfNewCF().board;
  for (int x = 0; x < cfCOLUMNS; x++)
    for (int y = 0; y < cfROWS; y++) next.board[x][y] = this.board[x][y];
  if (cfIsMove(this, m)) {
    next.lastColumn = m - 1;
    next.lastRow = cfROWS - run_length(&this, (Vec){m - 1, cfROWS - 1}, (Vec){0, 1}, -1, None);
    next.board[next.lastColumn][next.lastRow] = this.currentPlayer;
    next.currentPlayer = cfNextPlayer(this.currentPlayer);
    next.movesDone++;
  }
  return next;
}

void cfNextGeneration(CF this, Generation result) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    CF *child = NULL;
    if (cfIsMove(this, x + 1)) *(child = malloc(sizeof *child)) = cfMakeMove(this, x + 1);
    result[x] = child;
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation result = calloc(cfCOLUMNS, sizeof *result);
  cfNextGeneration(this, result);
  return result;
}

void cfDeleteGeneration(Generation bs) {
  for (int x = 0; x < cfCOLUMNS; x++)
    if (bs[x]) cfDeleteCF(*bs[x]);
  for (int x = 0; x < cfCOLUMNS; x++)
    if (bs[x]) free(bs[x]);
  free(bs);
}

bool cfHasWinner(CF this) {
  Vec last = {this.lastColumn, this.lastRow};
  Player mover = cfNextPlayer(this.currentPlayer);
  for (int a = 0; a < 4; a++) {
    // both halves include the last disc
    if (run_length(&this, last, axes[a], 1, mover) + run_length(&this, last, axes[a], -1, mover) > 4)
      return true;
  }
  return false;
}

bool cfFinished(CF this) {
  for (unsigned m = 1; m <= cfCOLUMNS; m++)
    if (cfIsMove(this, m)) return false;
  return true;
}

int cfState(CF this, Player p) {
  int score = 0;
  for (Vec v = {0, 0}; v.x < cfCOLUMNS; v.x++) {
    for (v.y = 0; v.y < cfROWS; v.y++) {
      Player owner = this.board[v.x][v.y];
      for (int a = 0; a < 4 && owner != None; a++) {
        if (holds(&this, walk(v, axes[a], -1), owner)) continue; // not the start of the run
        int length = run_length(&this, v, axes[a], 1, owner);
        if (length < 2) continue;
        if (room(&this, v, axes[a], 1, owner) + room(&this, v, axes[a], -1, owner) - 1 < 4) continue;
        score += (owner == p ? 1 : -1) * (length == 2 ? 10 : 100);
      }
    }
  }
  return score;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -WON : cfState(this, this.currentPlayer); }

int cfAlphaBeta(CF this, int depth, int alpha, int beta) {
  if (cfHasWinner(this)) return cfEvalState(this) - depth;
  if (depth == 0 || cfFinished(this)) return cfEvalState(this);
  int best = -UNREACHABLE;
  for (unsigned m = 1; m <= cfCOLUMNS; m++) {
    if (!cfIsMove(this, m)) continue;
    CF child = cfMakeMove(this, m);
    int score = -cfAlphaBeta(child, depth - 1, -beta, -alpha);
    cfDeleteCF(child);
    if (score > best) best = score;
    if (best > alpha) alpha = best;
    if (alpha >= beta) break;
  }
  return best;
}

CF cfBestMove(CF this, int depth) {
  Generation options = cfMkNextGeneration(this);
  int best = -UNREACHABLE, choice = 0;
  for (int x = 0; x < cfCOLUMNS; x++) {
    int score = options[x] ? -cfAlphaBeta(*options[x], depth, -UNREACHABLE, -best) : -UNREACHABLE;
    if (score > best) {
      best = score;
      choice = x + 1;
    }
  }
  cfDeleteGeneration(options);
  return cfMakeMove(this, choice);
}
