#include <stdio.h>

int spiele(int start, int max) {
  int sp = 2, n, i;
  while (start > 0) {
    sp = sp == 1 ? 2 : 1;
    for (i = 0; i < start; i++) putchar('|');
    printf(" (%d)\nSpieler %d: ", start, sp);
    scanf("%d", &n);
    while (n < 1 || n > max || n > start) {
      printf("Nicht erlaubt. Spieler %d: ", sp);
      scanf("%d", &n);
    }
    start -= n;
  }
  return sp;
}

char menue(int start, int max) {
  char c;
  printf("*======================================\n* Nim-Spiel\n");
  printf("*   a .. Anzahl der Streichhölzer (%d)\n", start);
  printf("*   m .. Maximale Entnahme (%d)\n", max);
  printf("*   s .. Spielen\n*   e .. Programm beenden\n");
  printf("*======================================\nDeine Wahl: ");
  scanf(" %c", &c);
  return c;
}

int inputStart() {
  int n;
  do {
    printf("Neue Anzahl: ");
    scanf("%d", &n);
  } while (n < 1);
  return n;
}

int inputMax() {
  int n;
  do {
    printf("Neue maximale Entnahme: ");
    scanf("%d", &n);
  } while (n < 1);
  return n;
}

int main() {
  char taste;
  int nimstart = 13;
  int nimmax = 3;

  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 's': printf("Sieger ist Spieler %d\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
