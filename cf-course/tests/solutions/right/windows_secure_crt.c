/* Written in Visual Studio: CRLF, Hungarian names, windows.h, strcpy_s, strcat_s and sprintf_s, and a main
 * that waits for a key. */
#include "CF.h"
#include <stdio.h>
#include <string.h>
#include <windows.h>
#include <conio.h>

#pragma warning(disable : 6011)

#define CCH_BOARD 97
#define SCORE_MAX 999999

Player cfNextPlayer(Player p) { return (p == None) ? None : ((p == One) ? Two : One); }

CF cfNewCF() {
  CF game = {0};
  game.board = (Player **)malloc(sizeof(Player *) * cfCOLUMNS);
  for (int iCol = 0; iCol < cfCOLUMNS; iCol++) game.board[iCol] = (Player *)calloc(cfROWS, sizeof(Player));
  game.currentPlayer = One;
  game.lastRow = game.lastColumn = -1;
  return game;
}

void cfDeleteCF(CF game) {
  for (int iCol = 0; iCol < cfCOLUMNS; iCol++) free(game.board[iCol]);
  free(game.board);
}

void cfShowCFIn(CF game, char *pszResult) {
  char szCell[4];
  strcpy_s(pszResult, CCH_BOARD, "");
  for (int iRow = cfROWS - 1; iRow >= 0; iRow--) {
    for (int iCol = 0; iCol < cfCOLUMNS; iCol++) {
      sprintf_s(szCell, sizeof(szCell), "|%c", " OX"[game.board[iCol][iRow]]);
      strcat_s(pszResult, CCH_BOARD, szCell);
    }
    strcat_s(pszResult, CCH_BOARD, "|\n");
  }
}

char *cfShowCF(CF game) {
  char *pszResult = (char *)malloc(CCH_BOARD);
  cfShowCFIn(game, pszResult);
  return pszResult;
}

bool cfIsMove(CF game, unsigned int uMove) {
  return uMove >= 1 && uMove <= cfCOLUMNS && game.board[uMove - 1][cfROWS - 1] == None;
}

CF cfMakeMove(CF game, unsigned int uMove) {
  CF next = cfNewCF();
  for (int iCol = 0; iCol < cfCOLUMNS; iCol++)
    memcpy(next.board[iCol], game.board[iCol], sizeof(Player) * cfROWS);
  next.lastColumn = (int)uMove - 1;
  while (next.board[next.lastColumn][++next.lastRow] != None) {
  }
  next.board[next.lastColumn][next.lastRow] = game.currentPlayer;
  next.currentPlayer = cfNextPlayer(game.currentPlayer);
  next.movesDone = game.movesDone + 1;
  return next;
}

void cfNextGeneration(CF game, Generation ppResult) {
  for (int iCol = 0; iCol < cfCOLUMNS; iCol++) {
    ppResult[iCol] = cfIsMove(game, iCol + 1) ? (CF *)malloc(sizeof(CF)) : NULL;
    if (ppResult[iCol] != NULL) *ppResult[iCol] = cfMakeMove(game, iCol + 1);
  }
}

Generation cfMkNextGeneration(CF game) {
  Generation ppResult = (Generation)malloc(sizeof(CF *) * cfCOLUMNS);
  cfNextGeneration(game, ppResult);
  return ppResult;
}

void cfDeleteGeneration(Generation ppGames) {
  for (int iCol = 0; iCol < cfCOLUMNS; iCol++) {
    if (ppGames[iCol] == NULL) continue;
    cfDeleteCF(*ppGames[iCol]);
    free(ppGames[iCol]);
  }
  free(ppGames);
}

static int CountWindows(const CF *pGame, Player p, int nWanted, int dx, int dy) {
  int nFound = 0;
  for (int iCol = 0; iCol < cfCOLUMNS - 3 * dx; iCol++)
    for (int iRow = (dy < 0) ? 3 : 0; iRow < cfROWS - ((dy > 0) ? 3 : 0); iRow++) {
      int anSeen[3] = {0};
      for (int i = 0; i < 4; i++) anSeen[pGame->board[iCol + i * dx][iRow + i * dy]]++;
      if (anSeen[p] == nWanted && anSeen[None] == 4 - nWanted) nFound++;
    }
  return nFound;
}

static int CountAll(const CF *pGame, Player p, int nWanted) {
  return CountWindows(pGame, p, nWanted, 1, 0) + CountWindows(pGame, p, nWanted, 0, 1) +
         CountWindows(pGame, p, nWanted, 1, 1) + CountWindows(pGame, p, nWanted, 1, -1);
}

bool cfHasWinner(CF game) { return CountAll(&game, One, 4) + CountAll(&game, Two, 4) != 0; }

bool cfFinished(CF game) { return game.movesDone >= cfROWS * cfCOLUMNS; }

int cfState(CF game, Player p) {
  int nTriples = CountAll(&game, p, 3) - CountAll(&game, cfNextPlayer(p), 3);
  int nPairs = CountAll(&game, p, 2) - CountAll(&game, cfNextPlayer(p), 2);
  return nTriples * 100 + nPairs * 10;
}

int cfEvalState(CF game) { return cfHasWinner(game) ? -SCORE_MAX / 2 : cfState(game, game.currentPlayer); }

static int ScoreMove(CF game, unsigned int uMove, int nDepth, int nAlpha, int nBeta) {
  CF next = cfMakeMove(game, uMove);
  int nScore = -cfAlphaBeta(next, nDepth, -nBeta, -nAlpha);
  cfDeleteCF(next);
  return nScore;
}

int cfAlphaBeta(CF game, int nDepth, int nAlpha, int nBeta) {
  if (nDepth <= 0 || cfHasWinner(game) || cfFinished(game)) return cfEvalState(game);
  for (unsigned int uMove = 1; uMove <= cfCOLUMNS && nAlpha < nBeta; uMove++) {
    if (!cfIsMove(game, uMove)) continue;
    int nScore = ScoreMove(game, uMove, nDepth - 1, nAlpha, nBeta);
    if (nScore > nAlpha) nAlpha = nScore;
  }
  return nAlpha;
}

CF cfBestMove(CF game, int nDepth) {
  unsigned int uBest = 0;
  int nBest = -SCORE_MAX;
  for (unsigned int uMove = 1; uMove <= cfCOLUMNS; uMove++) {
    if (!cfIsMove(game, uMove)) continue;
    int nScore = ScoreMove(game, uMove, nDepth - 1, nBest, SCORE_MAX);
    if (nScore > nBest) {
      nBest = nScore;
      uBest = uMove;
    }
  }
  return cfMakeMove(game, uBest);
}

int main(void) {
  char szBoard[CCH_BOARD];
  CF game = cfNewCF();
  cfShowCFIn(game, szBoard);
  cfDeleteCF(game);
  printf("%sPress any key\n", szBoard);
  Sleep(500);
  _getch();
  return 0;
}
