/* Fails: spiele */
/* A player may take more matches than are left: that counts as clearing the heap. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

int zahl(char text[]) {
  int z;
  printf("%s: ", text);
  scanf("%d", &z);
  return z;
}

int inputStart() { return zahl("Anzahl der Streichhölzer"); }
int inputMax() { return zahl("Maximale Entnahme"); }
int inputGegner() { return zahl("Computer ist Spieler (0, 1, 2)"); }
int inputSchwierigkeit() { return zahl("Stufe (1-4)"); }
int inputMisere() { return zahl("Misere (0/1)"); }

int computer(int n, int max) {
  int r = n - misere;
  if (schwierigkeit >= 2 && r > 0 && r <= max) return r;
  if (schwierigkeit >= 3 && r > max + 1 && r <= 2 * max + 1) return r - max - 1;
  if (schwierigkeit == 4 && r % (max + 1) > 0) return r % (max + 1);
  return rand() % (n < max ? n : max) + 1;
}

int spiele(int start, int max) {
  int spieler = 2, z;
  printf("=== Willkommen zum Nim Spiel ===\n\n");
  while (start > 0) {
    spieler = 3 - spieler;
    for (int i = 0; i < start; i++) printf("|");
    printf(" (%d)\n", start);
    if (spieler == gegner) {
      z = computer(start, max);
      printf("Computer: %d\n", z);
    } else {
      do {
        printf("Spieler %d: ", spieler);
        scanf("%d", &z);
      } while (z < 1 || z > max);
    }
    start -= z;
  }
  return misere ? 3 - spieler : spieler;
}

char menue(int start, int max) {
  char c;
  printf("*======================================\n* Nim-Spiel\n");
  printf("*   a .. Anzahl der Streichhölzer (%d)\n", start);
  printf("*   m .. Maximale Entnahme (%d)\n", max);
  printf("*   g .. Gegner (%d)\n*   l .. Level (%d)\n", gegner, schwierigkeit);
  printf("*   v .. Misere (%d)\n", misere);
  printf("*   s .. Spielen\n*   e .. Programm beenden\n");
  printf("*======================================\nDeine Wahl: ");
  scanf(" %c", &c);
  return c;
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
      case 'g': gegner = inputGegner(); break;
      case 'l': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's': printf("Spieler %d hat gewonnen\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
