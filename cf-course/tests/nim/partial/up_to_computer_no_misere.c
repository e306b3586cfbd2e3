#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0; // 0-kein Computergegner
int schwierigkeit = 1;

int lies(const char *text, int von, int bis) {
  char zeile[40];
  int z;
  do {
    printf("%s (%d-%d): ", text, von, bis);
    if (!fgets(zeile, 40, stdin)) exit(0);
  } while (sscanf(zeile, "%d", &z) != 1 || z < von || z > bis);
  return z;
}

int inputStart() { return lies("Anzahl", 1, 200); }
int inputMax() { return lies("Entnahme", 1, 200); }
int inputGegner() { return lies("Computer ist Spieler", 0, 2); }
int inputSchwierigkeit() { return lies("Stufe", 1, 4); }

int computer(int n, int max) {
  if (schwierigkeit >= 2 && n <= max) return n;
  if (schwierigkeit >= 3 && n > max + 1 && n <= 2 * max + 1) return n - max - 1;
  if (schwierigkeit == 4 && n % (max + 1)) return n % (max + 1);
  return rand() % (n < max ? n : max) + 1;
}

int spiele(int start, int max) {
  for (int s = 1;; s = 3 - s) {
    for (int i = 0; i < start; i++) printf("|");
    printf(" (%d)\nSpieler %d ", start, s);
    if (s == gegner) {
      int z = computer(start, max);
      printf("(Computer) nimmt %d\n", z);
      start -= z;
    } else {
      start -= lies("nimmt", 1, start < max ? start : max);
    }
    if (start == 0) return s;
  }
}

char menue(int start, int max) {
  char zeile[40];
  printf("\n a .. Anzahl (%d)\n m .. Maximale Entnahme (%d)\n", start, max);
  printf(" g .. Gegner (%d)\n l .. Level (%d)\n", gegner, schwierigkeit);
  printf(" s .. Spielen\n e .. Ende\nDeine Wahl: ");
  return fgets(zeile, 40, stdin) ? zeile[0] : 'e';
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
      case 'l': schwierigkeit = inputSchwierigkeit(); break;
      case 's': printf("Spieler %d gewinnt.\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
