/* Fails: cfFinished */
/* The student goes by the name and lets cfFinished mean "the game is over", so it is also true
   after a win on a board that still has empty fields. */
#include "CF.h"
#include <stdio.h>

// ---------- basics ----------
Player cfNextPlayer(Player player) {
  switch (player) {
    case None: return None;
    case One: return Two;
    default: return One;
  }
}

CF cfNewCF() {
  CF state;
  state.board = calloc(cfCOLUMNS, sizeof(Player *));
  for (int column = 0; column < cfCOLUMNS; column++) state.board[column] = calloc(cfROWS, sizeof(Player));
  state.currentPlayer = One;
  state.movesDone = 0;
  state.lastRow = -1;
  state.lastColumn = -1;
  return state;
}

void cfDeleteCF(CF state) {
  for (int column = 0; column < cfCOLUMNS; column++) free(state.board[column]);
  free(state.board);
}

// ---------- output ----------
void cfShowCFIn(CF state, char *target) {
  for (int row = 5; row >= 0; row--) {
    char s[7];
    for (int column = 0; column < 7; column++) s[column] = " OX"[state.board[column][row]];
    target += sprintf(target, "|%c|%c|%c|%c|%c|%c|%c|\n", s[0], s[1], s[2], s[3], s[4], s[5], s[6]);
  }
}

char *cfShowCF(CF state) {
  char *target = malloc(200);
  cfShowCFIn(state, target);
  return target;
}

// ---------- moves ----------
static int discsIn(CF state, int column) {
  int discs = 0;
  while (discs < cfROWS && state.board[column][discs] != None) discs++;
  return discs;
}

bool cfIsMove(CF state, unsigned int move) {
  return move >= 1 && move <= cfCOLUMNS && discsIn(state, move - 1) < cfROWS;
}

CF cfMakeMove(CF state, unsigned int move) {
  CF successor = state;
  successor.board = cfNewCF().board;
  for (int row = 0; row < cfROWS; row++)
    for (int column = 0; column < cfCOLUMNS; column++)
      successor.board[column][row] = state.board[column][row];
  if (cfIsMove(state, move)) {
    successor.lastColumn = move - 1;
    successor.lastRow = discsIn(state, move - 1);
    successor.board[move - 1][successor.lastRow] = state.currentPlayer;
    successor.currentPlayer = cfNextPlayer(state.currentPlayer);
    successor.movesDone += 1;
  }
  return successor;
}

void cfNextGeneration(CF state, Generation successors) {
  for (int move = 1; move <= cfCOLUMNS; move++) {
    bool possible = cfIsMove(state, move);
    successors[move - 1] = possible ? malloc(sizeof(CF)) : NULL;
    if (possible) *successors[move - 1] = cfMakeMove(state, move);
  }
}

Generation cfMkNextGeneration(CF state) {
  Generation successors = malloc(cfCOLUMNS * sizeof(CF *));
  cfNextGeneration(state, successors);
  return successors;
}

void cfDeleteGeneration(Generation successors) {
  for (int column = 0; column < cfCOLUMNS; column++) {
    if (!successors[column]) continue;
    cfDeleteCF(*successors[column]);
    free(successors[column]);
  }
  free(successors);
}

// ---------- rules ----------
// A disc adds 1, an empty field 0, the opponent or the edge spoils the sum.
static int lineSum(CF state, Player player, int column, int row, int right, int up) {
  int sum = 0;
  for (int left = 4; left > 0; left--, column += right, row += up) {
    if (column >= cfCOLUMNS || row >= cfROWS || row < 0) return -1;
    if (state.board[column][row] == cfNextPlayer(player)) return -1;
    if (state.board[column][row] == player) sum++;
  }
  return sum;
}

static int linesWith(CF state, Player player, int discs) {
  int lines = 0;
  for (int row = 0; row < cfROWS; row++)
    for (int column = 0; column < cfCOLUMNS; column++) {
      if (lineSum(state, player, column, row, 1, 0) == discs) lines++;
      if (lineSum(state, player, column, row, 0, 1) == discs) lines++;
      if (lineSum(state, player, column, row, 1, 1) == discs) lines++;
      if (lineSum(state, player, column, row, 1, -1) == discs) lines++;
    }
  return lines;
}

bool cfHasWinner(CF state) { return linesWith(state, One, 4) || linesWith(state, Two, 4); }

bool cfFinished(CF state) {
  if (cfHasWinner(state)) return true;
  return state.movesDone == cfCOLUMNS * cfROWS;
}

// ---------- computer player ----------
static int chances(CF state, Player player) {
  return 100 * linesWith(state, player, 3) + 10 * linesWith(state, player, 2);
}

int cfState(CF state, Player player) { return chances(state, player) - chances(state, cfNextPlayer(player)); }

int cfEvalState(CF state) { return cfHasWinner(state) ? -250000 : cfState(state, state.currentPlayer); }

int cfAlphaBeta(CF state, int depth, int alpha, int beta) {
  if (depth <= 0 || cfHasWinner(state) || cfFinished(state)) return cfEvalState(state);
  for (int move = 1; move <= cfCOLUMNS && alpha < beta; move++) {
    if (!cfIsMove(state, move)) continue;
    CF successor = cfMakeMove(state, move);
    int result = -cfAlphaBeta(successor, depth - 1, -beta, -alpha);
    if (result > alpha) alpha = result;
    cfDeleteCF(successor);
  }
  return alpha;
}

CF cfBestMove(CF state, int depth) {
  int bestMove = 0, bestResult = -750000;
  for (int move = 1; move <= cfCOLUMNS; move++) {
    if (!cfIsMove(state, move)) continue;
    CF successor = cfMakeMove(state, move);
    int result = -cfAlphaBeta(successor, depth - 1, -750000, 750000);
    if (result > bestResult) {
      bestResult = result;
      bestMove = move;
    }
    cfDeleteCF(successor);
  }
  return cfMakeMove(state, bestMove);
}
