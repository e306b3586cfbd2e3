/* Pre-standard C as learnt from an old book: K&R definitions, implicit int, and calls to functions that were
 * never declared. */
#include "CF.h"

#define NC cfCOLUMNS
#define NR cfROWS

static lost = -16000;
static dx[] = {0, 1, 1, 1};
static dy[] = {1, 0, 1, -1};

Player cfNextPlayer(p)
Player p;
{ return (p == One ? Two : p == Two ? One : None); }

CF cfNewCF() {
  CF g;
  register i;

  g.board = (Player **)malloc(NC * sizeof(Player *));
  for (i = 0; i < NC; i++) g.board[i] = (Player *)calloc(NR, sizeof(Player));
  g.currentPlayer = One;
  g.movesDone = 0;
  g.lastRow = g.lastColumn = -1;
  return (g);
}

void cfDeleteCF(g) CF g;
{
  register i;

  for (i = 0; i < NC; i++) free((char *)g.board[i]);
  free((char *)g.board);
}

void cfShowCFIn(g, s) CF g;
char *s;
{
  register i, j;

  strcpy(s, "");
  for (j = NR; --j >= 0; strcat(s, "|\n"))
    for (i = 0; i < NC; i++) sprintf(s + strlen(s), "|%c", glyph(g.board[i][j]));
}

char *cfShowCF(g)
CF g;
{
  char buf[128];

  cfShowCFIn(g, buf);
  return (strcpy((char *)malloc(strlen(buf) + 1), buf));
}

bool cfIsMove(g, m) CF g;
unsigned m;
{ return (m >= 1 && m <= NC && peek(g.board, (int)m - 1, NR - 1) == None); }

CF cfMakeMove(g, m)
CF g;
unsigned m;
{
  CF h;
  register i;

  h = cfNewCF();
  for (i = 0; i < NC; i++) memcpy(h.board[i], g.board[i], NR * sizeof(Player));
  for (i = 0; h.board[m - 1][i]; i++)
    ;
  h.board[h.lastColumn = m - 1][h.lastRow = i] = g.currentPlayer;
  h.currentPlayer = cfNextPlayer(g.currentPlayer);
  h.movesDone = g.movesDone + 1;
  return (h);
}

void cfNextGeneration(g, v) CF g;
Generation v;
{
  register i;

  for (i = 1; i <= NC; i++, v++)
    if (*v = cfIsMove(g, i) ? (CF *)malloc(sizeof(CF)) : 0) **v = cfMakeMove(g, i);
}

Generation cfMkNextGeneration(g)
CF g;
{
  Generation v;

  cfNextGeneration(g, v = (Generation)malloc(NC * sizeof(CF *)));
  return (v);
}

void cfDeleteGeneration(v) Generation v;
{
  register i;

  for (i = 0; i < NC; i++)
    if (v[i]) {
      cfDeleteCF(*v[i]);
      free((char *)v[i]);
    }
  free((char *)v);
}

bool cfHasWinner(g) CF g;
{ return (tally(g.board, One, 4) || tally(g.board, Two, 4)); }

bool cfFinished(g) CF g;
{ return (g.movesDone == NC * NR); }

cfState(g, p) CF g;
Player p;
{ return (merit(g.board, p) - merit(g.board, cfNextPlayer(p))); }

cfEvalState(g) CF g;
{ return (cfHasWinner(g) ? lost : cfState(g, g.currentPlayer)); }

cfAlphaBeta(g, n, a, b) CF g;
{
  auto col;

  if (n <= 0 || cfHasWinner(g) || cfFinished(g)) return (cfEvalState(g));
  return (tryall(&g, n, a, b, &col));
}

CF cfBestMove(g, n)
CF g;
{
  auto col = 0;

  tryall(&g, n, 2 * lost, -2 * lost, &col);
  return (cfMakeMove(g, col));
}

tryall(gp, n, a, b, colp) CF *gp;
int *colp;
{
  Generation v;
  register i, t;

  v = cfMkNextGeneration(*gp);
  for (i = 0; i < NC && a < b; i++)
    if (v[i] && (t = -cfAlphaBeta(*v[i], n - 1, -b, -a)) > a) a = t, *colp = i + 1;
  cfDeleteGeneration(v);
  return (a);
}

glyph(p) { return (p == One ? 'O' : p == Two ? 'X' : ' '); }

peek(b, x, y) Player **b;
{ return (x < 0 || x >= NC || y < 0 || y >= NR ? -1 : (int)b[x][y]); }

merit(b, p) Player **b;
{ return (100 * tally(b, p, 3) + 10 * tally(b, p, 2)); }

/* windows holding n men of p and blanks otherwise */
tally(b, p, n) Player **b;
{
  int i, d, k, c, men, sum = 0;

  for (i = 0; i < NC * NR; i++)
    for (d = 0; d < 4; d++) {
      for (k = men = 0; k < 4; k++)
        if ((c = peek(b, i / NR + k * dx[d], i % NR + k * dy[d])) == p)
          men++;
        else if (c != None)
          break;
      sum += k == 4 && men == n;
    }
  return (sum);
}
