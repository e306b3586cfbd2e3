/* Fails: spiele */
/* spiele announces the winner itself and returns 0 for success; main never uses the return value. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0, schwierigkeit = 1, misere = 0;

int spiele(int start, int max) {
  int dran = 1;
  while (start > 0) {
    int n = 0;
    printf("Es sind noch %d da: ", start);
    for (int i = 0; i < start; i++) printf("|");
    printf("\n");
    if (dran == gegner) {
      int r = start - misere;
      if (schwierigkeit == 4 || (schwierigkeit == 3 && r <= 2 * max + 1) || (schwierigkeit == 2 && r <= max))
        n = r % (max + 1);
      while (n < 1 || n > start) n = rand() % max + 1;
      printf("Ich nehme %d.\n", n);
    }
    while (n < 1 || n > max || n > start) {
      printf("Spieler %d, wie viele? ", dran);
      scanf("%d", &n);
    }
    start -= n;
    dran = 3 - dran;
  }
  printf("Spieler %d hat gewonnen!\n", misere ? dran : 3 - dran);
  return 0;
}

int inputStart() {
  int x;
  printf("Wie viele Hoelzer? ");
  scanf("%d", &x);
  return x;
}
int inputMax() {
  int x;
  printf("Wie viele pro Zug? ");
  scanf("%d", &x);
  return x;
}
int inputGegner() {
  int x;
  printf("Welcher Spieler bin ich (0=keiner)? ");
  scanf("%d", &x);
  return x;
}
int inputSchwierigkeit() {
  int x;
  printf("Welche Stufe? ");
  scanf("%d", &x);
  return x;
}
int inputMisere() {
  char x;
  printf("Misere (j/n)? ");
  scanf(" %c", &x);
  return x == 'j';
}

char menue(int start, int max) {
  char x;
  printf("--- NIM ---\na: Anzahl (%d)\nm: Maximum (%d)\n", start, max);
  printf("c: Computer\nw: Schwierigkeit\nv: Variante\ns: Spielen\ne: Ende\n");
  scanf(" %c", &x);
  return x;
}

int main() {
  char taste;
  int nimstart = 13;
  int nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': gegner = inputGegner(); break;
      case 'w': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's': spiele(nimstart, nimmax); break;
    }
  } while (taste != 'e');
  return 0;
}
