/* Principal-variation search over children sorted with qsort; the rating adds a bonus for the centre column.
   The board is one struct that holds both the pointers and the cells. */
#include "CF.h"

enum { SCORE_WIN = 1000000, SCORE_INF = 2000000, CENTRE_BONUS = 3 };

struct storage {
  Player *columns[cfCOLUMNS];
  Player cells[cfCOLUMNS][cfROWS];
};

struct candidate {
  CF state;
  int guess;
};

Player cfNextPlayer(Player p) { return p == None ? p : (Player)(One + Two - p); }

CF cfNewCF(void) {
  struct storage *s = calloc(1, sizeof *s);
  for (size_t f = 0; f < cfCOLUMNS; f++) s->columns[f] = s->cells[f];
  return (CF){s->columns, One, 0u, -1, -1};
}

void cfDeleteCF(CF pos) { free(pos.board); }

void cfShowCFIn(CF pos, char *dst) {
  for (int rank = cfROWS - 1; rank >= 0; rank--) {
    for (int i = 0; i <= 2 * cfCOLUMNS; i++) *dst++ = i % 2 ? " OX"[pos.board[i / 2][rank]] : '|';
    *dst++ = rank ? '\n' : '\0';
  }
}

char *cfShowCF(CF pos) {
  char *dst = calloc(cfROWS, 2 * cfCOLUMNS + 2);
  cfShowCFIn(pos, dst);
  return dst;
}

bool cfIsMove(CF pos, unsigned int m) { return m && m <= cfCOLUMNS && !pos.board[m - 1][cfROWS - 1]; }

CF cfMakeMove(CF pos, unsigned int m) {
  CF out = cfNewCF();
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++)
    out.board[i % cfCOLUMNS][i / cfCOLUMNS] = pos.board[i % cfCOLUMNS][i / cfCOLUMNS];
  out.lastColumn = (int)m - 1;
  do out.lastRow++;
  while (out.board[out.lastColumn][out.lastRow]);
  out.board[out.lastColumn][out.lastRow] = pos.currentPlayer;
  out.movesDone = pos.movesDone + 1;
  out.currentPlayer = cfNextPlayer(pos.currentPlayer);
  return out;
}

void cfNextGeneration(CF pos, Generation dst) {
  for (unsigned f = 0; f < cfCOLUMNS; f++)
    if ((dst[f] = cfIsMove(pos, f + 1) ? malloc(sizeof(CF)) : NULL)) *dst[f] = cfMakeMove(pos, f + 1);
}

Generation cfMkNextGeneration(CF pos) {
  Generation dst = malloc(sizeof(CF *[cfCOLUMNS]));
  cfNextGeneration(pos, dst);
  return dst;
}

void cfDeleteGeneration(Generation gen) {
  for (size_t f = 0; f < cfCOLUMNS; f++) {
    if (!gen[f]) continue;
    free(gen[f]->board);
    free(gen[f]);
  }
  free(gen);
}

/* Slides a window along one line. One counts 1 and Two counts 5, so a sum tells both numbers. */
static void slide(const CF *pos, int f, int r, int df, int dr, int histogram[21]) {
  static const int code[] = {0, 1, 5};
  int sum = 0;
  for (int n = 0; f < cfCOLUMNS && r >= 0 && r < cfROWS; n++, f += df, r += dr) {
    if (n >= 4) sum -= code[pos->board[f - 4 * df][r - 4 * dr]];
    sum += code[pos->board[f][r]];
    if (n >= 3) histogram[sum]++;
  }
}

static void survey(const CF *pos, int histogram[21]) {
  for (int r = 0; r < cfROWS; r++) {
    slide(pos, 0, r, 1, 0, histogram);
    slide(pos, 0, r, 1, r < 3 ? 1 : -1, histogram);
  }
  for (int f = 0; f < cfCOLUMNS; f++) slide(pos, f, 0, 0, 1, histogram);
  for (int f = 1; f <= 3; f++) {
    slide(pos, f, 0, 1, 1, histogram);
    slide(pos, f, cfROWS - 1, 1, -1, histogram);
  }
}

bool cfHasWinner(CF pos) {
  int h[21] = {0};
  if (pos.movesDone < 7) return false;
  survey(&pos, h);
  return h[4] + h[20] > 0;
}

bool cfFinished(CF pos) { return pos.movesDone == cfCOLUMNS * cfROWS; }

int cfState(CF pos, Player p) {
  int h[21] = {0};
  survey(&pos, h);
  int score = (h[3] - h[15]) * 100 + (h[2] - h[10]) * 10;
  for (int r = 0; r < cfROWS; r++) {
    if (pos.board[cfCOLUMNS / 2][r] == One) score += CENTRE_BONUS;
    if (pos.board[cfCOLUMNS / 2][r] == Two) score -= CENTRE_BONUS;
  }
  return p == Two ? -score : score;
}

int cfEvalState(CF pos) {
  if (cfHasWinner(pos)) return -SCORE_WIN + (int)pos.movesDone;
  return cfState(pos, pos.currentPlayer);
}

static int by_guess(const void *a, const void *b) {
  const struct candidate *x = a, *y = b;
  return x->guess != y->guess ? x->guess - y->guess : x->state.lastColumn - y->state.lastColumn;
}

static int pvs(CF pos, int depth, int alpha, int beta, unsigned *move) {
  struct candidate list[cfCOLUMNS];
  int count = 0, best = -SCORE_INF;
  for (unsigned m = 1; m <= cfCOLUMNS; m++) {
    if (!cfIsMove(pos, m)) continue;
    list[count].state = cfMakeMove(pos, m);
    list[count].guess = cfEvalState(list[count].state);
    count++;
  }
  qsort(list, count, sizeof list[0], by_guess);
  for (int i = 0; i < count && alpha < beta; i++) {
    int score = -cfAlphaBeta(list[i].state, depth - 1, i == 0 ? -beta : -alpha - 1, -alpha);
    if (i > 0 && alpha < score && score < beta) score = -cfAlphaBeta(list[i].state, depth - 1, -beta, -alpha);
    if (score > best) {
      best = score;
      if (move) *move = list[i].state.lastColumn + 1;
    }
    if (score > alpha) alpha = score;
  }
  while (count--) cfDeleteCF(list[count].state);
  return best;
}

int cfAlphaBeta(CF pos, int depth, int alpha, int beta) {
  if (depth <= 0 || cfFinished(pos) || cfHasWinner(pos)) return cfEvalState(pos);
  return pvs(pos, depth, alpha, beta, NULL);
}

CF cfBestMove(CF pos, int depth) {
  unsigned move = 0;
  pvs(pos, depth, -SCORE_INF, SCORE_INF, &move);
  return cfMakeMove(pos, move);
}
