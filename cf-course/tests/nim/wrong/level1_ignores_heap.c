/* Fails: gegner stufe1 */
/* A valid random move is taken to mean 1..max, so level 1 can take more matches than are left. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

int leicht(int max) { return rand() % max + 1; }

int mittel(int rest, int max) {
  if (rest == 0) return 1;
  return rest <= max ? rest : leicht(max);
}

int schwer(int rest, int max) {
  if (rest > max + 1 && rest <= 2 * max + 1) return rest - (max + 1);
  return mittel(rest, max);
}

int perfekt(int rest, int max) { return rest % (max + 1) ? rest % (max + 1) : 1; }

int eingeben(const char *t, int von, int bis) {
  int e;
  do {
    printf("%s >> ", t);
    scanf("%d", &e);
    getchar();
  } while (e < von || e > bis);
  return e;
}

int inputStart() { return eingeben("Hölzer", 1, 100); }
int inputMax() { return eingeben("Pro Zug", 1, 100); }
int inputGegner() { return eingeben("Computer spielt 1, 2 oder nicht (0)", 0, 2); }
int inputSchwierigkeit() { return eingeben("1 leicht, 2 mittel, 3 schwer, 4 perfekt", 1, 4); }
int inputMisere() { return eingeben("0 normal, 1 Misère", 0, 1); }

int spiele(int start, int max) {
  int nr = 2;
  while (start > 0) {
    int z;
    nr = nr % 2 + 1;
    printf("[ ");
    for (int i = 0; i < start; i++) printf("| ");
    printf("] %d\n", start);
    if (nr == gegner) {
      switch (schwierigkeit) {
        case 1: z = leicht(max); break;
        case 2: z = mittel(start - misere, max); break;
        case 3: z = schwer(start - misere, max); break;
        default: z = perfekt(start - misere, max);
      }
      printf("Computer >> %d\n", z);
    } else {
      z = eingeben(nr == 1 ? "Spieler 1" : "Spieler 2", 1, start < max ? start : max);
    }
    start -= z;
    printf("Übrig: %d\n", start);
  }
  return misere ? nr % 2 + 1 : nr;
}

char menue(int start, int max) {
  printf("(a) Anzahl %d\n(m) Maximum %d\n(g) Gegner %d\n", start, max, gegner);
  printf("(k) Können %d\n(v) Variante %d\n(s) Spielen\n(e) Ende\n>> ", schwierigkeit, misere);
  char c = getchar();
  if (c != '\n') getchar();
  return c;
}

int main() {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 'k': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's': printf("Es gewinnt Spieler %d\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
