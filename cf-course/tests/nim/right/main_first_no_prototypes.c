#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

int main() {
  char menue(); // sonst meckert der Compiler
  char taste;
  int nimstart = 13;
  int nimmax = 3;

  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(nimstart); break;
      case 'g': gegner = inputGegner(); break;
      case 'h': schwierigkeit = inputSchwierigkeit(); break;
      case 'i': misere = inputMisere(); break;
      case 's':
        if (spiele(nimstart, nimmax) == 1)
          printf("Der erste Spieler hat gewonnen\n");
        else
          printf("Der zweite Spieler hat gewonnen\n");
        break;
    }
  } while (taste != 'e');
  return 0;
}

char menue(int start, int max) {
  char eingabe;
  printf("\n*======================================\n* Nim-Spiel\n");
  printf("*   a .. Anzahl der Streichhoelzer (%d)\n", start);
  printf("*   m .. Maximale Entnahme (%d)\n", max);
  printf("*   s .. Spielen\n*   e .. Programm beenden\n");
  printf("*   g .. Gegner\n*   h .. Haertegrad\n*   i .. Misere\n");
  printf("*======================================\nDeine Wahl: ");
  do {
    scanf("%c", &eingabe);
  } while (eingabe == '\n');
  return eingabe;
}

int spiele(int start, int max) {
  int a;
  while (1) {
    a = ziehen(1, start, max);
    start = start - a;
    if (start == 0 && misere == 0) return 1;
    if (start == 0 && misere == 1) return 2;

    a = ziehen(2, start, max);
    start = start - a;
    if (start == 0 && misere == 0) return 2;
    if (start == 0 && misere == 1) return 1;
  }
}

int ziehen(int nr, int rest, int max) {
  int a, i;
  if (nr == gegner) {
    a = rechner(rest - misere, max);
    if (a == 0) a = rand() % max + 1;
    if (a > rest) a = rest;
    printf("Der Rechner hat %d genommen\n", a);
    return a;
  }
  do {
    for (i = 0; i < rest; i++) printf("|");
    printf("(%d)\nSpieler%d:", rest, nr);
    scanf("%d", &a);
  } while (!(a >= 1 && a <= max && a <= rest));
  return a;
}

int rechner(int rest, int max) {
  if (schwierigkeit == 1) return 0;
  if (rest <= max) return rest;
  if (schwierigkeit == 2) return 0;
  if (rest < 2 * (max + 1)) return rest - (max + 1);
  if (schwierigkeit == 3) return 0;
  return rest % (max + 1);
}

int inputStart() {
  int a;
  do {
    printf("Neuer Startwert (hoechstens 100): ");
    scanf("%d", &a);
  } while (a < 1 || a > 100);
  return a;
}

int inputMax(int start) {
  int a;
  do {
    printf("Neue Entnahme (hoechstens %d): ", start);
    scanf("%d", &a);
  } while (a < 1 || a > start);
  return a;
}

int inputGegner() {
  int a;
  printf("0 kein Gegner, 1 Rechner zuerst, 2 Rechner als zweiter: ");
  scanf("%d", &a);
  return a;
}

int inputSchwierigkeit() {
  int a;
  printf("Haertegrad 1-4: ");
  scanf("%d", &a);
  return a;
}

int inputMisere() {
  int a;
  printf("Misere? 1 ja, 2 nein: ");
  scanf("%d", &a);
  return a == 1;
}
