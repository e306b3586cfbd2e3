/* The search copies the state once to the stack and then sets and takes back discs there, without any malloc.
   German names; the rating uses the weights 50 and 5. */
#include "CF.h"

#define SIEG 1000000000
#define UNENDLICH 2000000000

typedef struct {
  Player zellen[cfCOLUMNS][cfROWS];
  Player *spalten[cfCOLUMNS];
  CF stand;
} Notizblock;

static void uebertrage(Player **ziel, Player **quelle) {
  for (int x = 0; x < cfCOLUMNS; x++)
    for (int y = 0; y < cfROWS; y++) ziel[x][y] = quelle[x][y];
}

static void abschreiben(Notizblock *block, CF vorlage) {
  for (int x = 0; x < cfCOLUMNS; x++) block->spalten[x] = block->zellen[x];
  uebertrage(block->spalten, vorlage.board);
  block->stand = vorlage;
  block->stand.board = block->spalten;
}

static void setze(CF *s, int x) {
  int y = 0;
  for (; s->board[x][y] != None; y++)
    ;
  s->board[x][y] = s->currentPlayer;
  s->currentPlayer = cfNextPlayer(s->currentPlayer);
  s->lastColumn = x;
  s->lastRow = y;
  s->movesDone += 1;
}

static void nimmZurueck(CF *s, CF vorher) {
  s->board[s->lastColumn][s->lastRow] = None;
  *s = vorher;
}

Player cfNextPlayer(Player p) { return p == Two ? One : p == One ? Two : None; }

CF cfNewCF() {
  CF s = {NULL, One, 0, -1, -1};
  s.board = malloc(sizeof(Player *) * cfCOLUMNS);
  s.board[0] = malloc(sizeof(Player) * cfCOLUMNS * cfROWS);
  for (int i = 0; i < cfCOLUMNS * cfROWS; i++) s.board[0][i] = None;
  for (int x = 1; x < cfCOLUMNS; x++) s.board[x] = s.board[x - 1] + cfROWS;
  return s;
}

void cfDeleteCF(CF this) {
  free(this.board[0]);
  free(this.board);
}

void cfShowCFIn(CF this, char *result) {
  const char zeichen[] = {' ', 'O', 'X'};
  for (int zeile = 0; zeile < cfROWS; zeile++) {
    for (int x = 0; x < cfCOLUMNS; x++) {
      result[zeile * 16 + x * 2] = '|';
      result[zeile * 16 + x * 2 + 1] = zeichen[this.board[x][cfROWS - 1 - zeile]];
    }
    result[zeile * 16 + 14] = '|';
    result[zeile * 16 + 15] = '\n';
  }
  result[96] = 0;
}

char *cfShowCF(CF this) {
  char *bild = malloc(100);
  cfShowCFIn(this, bild);
  return bild;
}

bool cfIsMove(CF this, unsigned int m) {
  return !(m < 1 || m > cfCOLUMNS || this.board[m - 1][cfROWS - 1] != None);
}

CF cfMakeMove(CF this, unsigned int m) {
  CF leer = cfNewCF();
  uebertrage(leer.board, this.board);
  this.board = leer.board;
  if (cfIsMove(this, m)) setze(&this, m - 1);
  return this;
}

void cfNextGeneration(CF this, Generation result) {
  for (int x = cfCOLUMNS - 1; x >= 0; x--) {
    if (!cfIsMove(this, x + 1)) {
      result[x] = NULL;
    } else {
      result[x] = malloc(sizeof(CF));
      *(result[x]) = cfMakeMove(this, x + 1);
    }
  }
}

Generation cfMkNextGeneration(CF this) {
  Generation nachfolger = malloc(sizeof(CF *) * cfCOLUMNS);
  cfNextGeneration(this, nachfolger);
  return nachfolger;
}

void cfDeleteGeneration(Generation bs) {
  for (int x = 0; x < cfCOLUMNS; x++) {
    if (bs[x] != NULL) cfDeleteCF(*(bs[x]));
    free(bs[x]);
  }
  free(bs);
}

static bool imFeld(int x, int y) { return 0 <= x && x < cfCOLUMNS && 0 <= y && y < cfROWS; }

bool cfHasWinner(CF this) {
  int nachbarn[9] = {0};
  if (!imFeld(this.lastColumn, this.lastRow)) return false;
  Player farbe = this.board[this.lastColumn][this.lastRow];
  for (int i = 0; i < 9; i++) {
    if (i == 4) continue;
    int dx = i / 3 - 1, dy = i % 3 - 1;
    for (int x = this.lastColumn + dx, y = this.lastRow + dy; imFeld(x, y) && this.board[x][y] == farbe;
         x += dx, y += dy)
      nachbarn[i]++;
  }
  /* Richtung i liegt 8 - i gegenueber */
  for (int i = 0; i < 4; i++)
    if (nachbarn[i] + nachbarn[8 - i] >= 3) return true;
  return false;
}

bool cfFinished(CF this) { return this.movesDone == 42; }

int cfState(CF this, Player p) {
  int wert = 0;
  for (int i = 5; i < 9; i++) {
    int dx = i / 3 - 1, dy = i % 3 - 1;
    for (int x = 0; x < cfCOLUMNS; x++)
      for (int y = 0; y < cfROWS; y++) {
        if (!imFeld(x + 3 * dx, y + 3 * dy)) continue;
        int saldo = 0, belegt = 0;
        for (int k = 0; k < 4; k++) {
          Player f = this.board[x + k * dx][y + k * dy];
          if (f != None) {
            belegt++;
            saldo += f == p ? 1 : -1;
          }
        }
        if (abs(saldo) == belegt && belegt >= 2) wert += saldo / belegt * (belegt == 2 ? 5 : 50);
      }
  }
  return wert;
}

int cfEvalState(CF this) { return cfHasWinner(this) ? -SIEG : cfState(this, this.currentPlayer); }

static int suche(CF *s, int tiefe, int alpha, int beta, int *zug) {
  if (zug == NULL && (tiefe <= 0 || cfHasWinner(*s) || cfFinished(*s))) return cfEvalState(*s);
  const CF vorher = *s;
  for (int i = 0; i < cfCOLUMNS && alpha < beta; i++) {
    int x = 3 + (i % 2 ? -1 : 1) * ((i + 1) / 2); /* von der Mitte nach aussen */
    if (!cfIsMove(*s, x + 1)) continue;
    setze(s, x);
    int wert = -suche(s, tiefe - 1, -beta, -alpha, NULL);
    nimmZurueck(s, vorher);
    if (wert > alpha) {
      alpha = wert;
      if (zug != NULL) *zug = x + 1;
    }
  }
  return alpha;
}

int cfAlphaBeta(CF this, int tiefe, int alpha, int beta) {
  Notizblock block;
  abschreiben(&block, this);
  return suche(&block.stand, tiefe, alpha, beta, NULL);
}

CF cfBestMove(CF this, int depth) {
  Notizblock block;
  int zug = 0;
  abschreiben(&block, this);
  suche(&block.stand, depth, -UNENDLICH, UNENDLICH, &zug);
  return cfMakeMove(this, zug);
}
