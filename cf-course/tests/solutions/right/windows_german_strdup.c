/* Written on Windows with German names: CRLF, conio.h, BOOL from windows.h, and a drawing made with strcat_s
   and _strdup. A triple whose gap can be played at once earns a little extra. */
#include "CF.h"
#include <conio.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define VERLOREN -77777
#define GRENZE 88888

int richtungX[4] = {1, 0, 1, -1};
int richtungY[4] = {0, 1, 1, 1};

BOOL AufDemBrett(int x, int y) {
  if (x < 0 || x > 6 || y < 0 || y > 5) return FALSE;
  return TRUE;
}

Player cfNextPlayer(Player p) {
  if (p == One)
    p = Two;
  else if (p == Two)
    p = One;
  return p;
}

CF cfNewCF() {
  Player *felder = (Player *)calloc(42, sizeof(Player));
  Player **brett = (Player **)calloc(7, sizeof(Player *));
  for (int x = 0; x < 7; x++) brett[x] = felder + 6 * x;
  CF spiel = {brett, One, 0, -1, -1};
  return spiel;
}

void cfDeleteCF(CF spiel) {
  free(spiel.board[0]);
  free(spiel.board);
}

char *cfShowCF(CF spiel) {
  char puffer[256];
  strcpy_s(puffer, sizeof(puffer), "|");
  for (int y = 5; y >= 0; y--) {
    for (int x = 0; x < 7; x++) {
      switch (spiel.board[x][y]) {
        case One: strcat_s(puffer, sizeof(puffer), "O|"); break;
        case Two: strcat_s(puffer, sizeof(puffer), "X|"); break;
        default: strcat_s(puffer, sizeof(puffer), " |"); break;
      }
    }
    if (y > 0) strcat_s(puffer, sizeof(puffer), "\n|");
  }
  return _strdup(puffer);
}

void cfShowCFIn(CF spiel, char *ergebnis) {
  char *text = cfShowCF(spiel);
  sprintf_s(ergebnis, strlen(text) + 1, "%s", text);
  free(text);
}

bool cfIsMove(CF spiel, unsigned int m) {
  if (m == 0 || m >= 8) return FALSE;
  return spiel.board[m - 1][5] == None;
}

CF cfMakeMove(CF spiel, unsigned int m) {
  CF danach = cfNewCF();
  BOOL gesetzt = FALSE;
  for (int x = 0; x < 7; x++) {
    for (int y = 0; y < 6; y++) {
      danach.board[x][y] = spiel.board[x][y];
      if (!gesetzt && x + 1 == (int)m && spiel.board[x][y] == None) {
        danach.board[x][y] = spiel.currentPlayer;
        danach.lastColumn = x;
        danach.lastRow = y;
        gesetzt = TRUE;
      }
    }
  }
  danach.currentPlayer = cfNextPlayer(spiel.currentPlayer);
  danach.movesDone = spiel.movesDone + 1;
  return danach;
}

Generation cfMkNextGeneration(CF spiel) {
  Generation folge = (Generation)calloc(7, sizeof(CF *));
  cfNextGeneration(spiel, folge);
  return folge;
}

void cfNextGeneration(CF spiel, Generation folge) {
  for (int m = 1; m < 8; m++) {
    if (cfIsMove(spiel, m)) {
      folge[m - 1] = (CF *)malloc(sizeof(CF));
      *folge[m - 1] = cfMakeMove(spiel, m);
    } else
      folge[m - 1] = NULL;
  }
}

void cfDeleteGeneration(Generation folge) {
  for (int x = 0; x < 7; x++) {
    if (!folge[x]) continue;
    cfDeleteCF(*folge[x]);
    free(folge[x]);
    folge[x] = NULL;
  }
  free(folge);
}

bool cfHasWinner(CF spiel) {
  if (spiel.movesDone < 7) return FALSE;
  Player stein = spiel.board[spiel.lastColumn][spiel.lastRow];
  for (int r = 0; r < 4; r++) {
    int x = spiel.lastColumn, y = spiel.lastRow, laenge = 0;
    // erst hinter das eine Ende laufen, dann zurueck zaehlen
    while (AufDemBrett(x, y) && spiel.board[x][y] == stein) {
      x -= richtungX[r];
      y -= richtungY[r];
    }
    while (AufDemBrett(x += richtungX[r], y += richtungY[r]) && spiel.board[x][y] == stein) laenge++;
    if (laenge > 3) return TRUE;
  }
  return FALSE;
}

bool cfFinished(CF spiel) {
  BOOL voll = TRUE;
  for (int x = 0; x < 7; x++) voll = voll && spiel.board[x][5] != None;
  return voll;
}

int Vierer(CF spiel, Player p, int x, int y, int r) {
  int steine = 0;
  BOOL spielbar = FALSE;
  for (int i = 0; i < 4; i++, x += richtungX[r], y += richtungY[r]) {
    if (!AufDemBrett(x, y) || spiel.board[x][y] == cfNextPlayer(p)) return 0;
    if (spiel.board[x][y] == p)
      steine++;
    else
      spielbar = y == 0 || spiel.board[x][y - 1] != None;
  }
  if (steine == 3) return spielbar ? 120 : 100;
  return steine == 2 ? 10 : 0;
}

int cfState(CF spiel, Player p) {
  int punkte = 0;
  for (int r = 0; r < 4; r++)
    for (int y = 0; y < 6; y++)
      for (int x = 0; x < 7; x++)
        punkte += Vierer(spiel, p, x, y, r) - Vierer(spiel, cfNextPlayer(p), x, y, r);
  return punkte;
}

int cfEvalState(CF spiel) { return cfHasWinner(spiel) ? VERLOREN : cfState(spiel, spiel.currentPlayer); }

int cfAlphaBeta(CF spiel, int tiefe, int alpha, int beta) {
  if (tiefe <= 0 || cfHasWinner(spiel) || cfFinished(spiel)) return cfEvalState(spiel);
  Generation folge = cfMkNextGeneration(spiel);
  int bester = -GRENZE;
  for (int x = 6; x >= 0 && bester < beta; x--) {
    if (!folge[x]) continue;
    int wert = -cfAlphaBeta(*folge[x], tiefe - 1, -beta, -alpha);
    if (wert > bester) bester = wert;
    if (wert > alpha) alpha = wert;
  }
  cfDeleteGeneration(folge);
  return bester;
}

CF cfBestMove(CF spiel, int tiefe) {
  Generation folge = cfMkNextGeneration(spiel);
  int wahl = 0, bester = -GRENZE;
  for (int x = 0; x < 7; x++) {
    if (!folge[x]) continue;
    int wert = -cfAlphaBeta(*folge[x], tiefe, -GRENZE, GRENZE);
    if (wert > bester || (wert == bester && abs(x - 3) < abs(wahl - 3))) {
      bester = wert;
      wahl = x;
    }
  }
  CF ergebnis = *folge[wahl];
  free(folge[wahl]);
  folge[wahl] = NULL;
  cfDeleteGeneration(folge);
  return ergebnis;
}
