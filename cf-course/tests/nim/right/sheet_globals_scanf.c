#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0; // 0-kein Computergegner
int schwierigkeit = 1;
int misere = 0; // 1 um Misere einzuschalten

int computerZug(int anzahl, int max) {
  int rest = anzahl;
  if (misere == 1) {
    rest = anzahl - 1; // das letzte Holz soll liegen bleiben
  }
  if (schwierigkeit >= 2 && rest >= 1 && rest <= max) {
    return rest;
  }
  if (schwierigkeit >= 3 && rest > max + 1 && rest <= 2 * max + 1) {
    return rest - (max + 1);
  }
  if (schwierigkeit == 4 && rest % (max + 1) != 0) {
    return rest % (max + 1);
  }
  if (anzahl < max) {
    return rand() % anzahl + 1;
  }
  return rand() % max + 1;
}

int spiele(int start, int max) {
  int anzahl = start;
  int spieler = 1;
  int zug, i;

  printf("\n=== Willkommen zum Nim Spiel ===\n\n");
  while (1) {
    for (i = 0; i < anzahl; i++) {
      printf("|");
    }
    printf(" (%d)\n", anzahl);
    printf("Spieler %d: ", spieler);
    if (spieler == gegner) {
      zug = computerZug(anzahl, max);
      printf("%d\n", zug);
    } else {
      scanf("%d", &zug);
    }
    if (zug < 1 || zug > max || zug > anzahl) {
      printf("Ungültiger Zug!\n");
      continue;
    }
    anzahl = anzahl - zug;
    if (anzahl == 0) {
      if (misere == 1) {
        return 3 - spieler;
      }
      return spieler;
    }
    spieler = 3 - spieler;
  }
}

char menue(int start, int max) {
  char c;
  printf("*======================================\n");
  printf("* Nim-Spiel\n");
  printf("*   a .. Anzahl der Streichhölzer (%d)\n", start);
  printf("*   m .. Maximale Entnahme (%d)\n", max);
  printf("*   g .. Computergegner (%d)\n", gegner);
  printf("*   l .. Schwierigkeit (%d)\n", schwierigkeit);
  printf("*   v .. Misère-Variante (%d)\n", misere);
  printf("*   s .. Spielen\n");
  printf("*   e .. Programm beenden\n");
  printf("*======================================\n");
  printf("Deine Wahl: ");
  scanf(" %c", &c);
  return c;
}

int inputStart() {
  int n;
  printf("Anzahl der Streichhölzer: ");
  scanf("%d", &n);
  return n;
}

int inputMax() {
  int n;
  printf("Maximale Entnahme: ");
  scanf("%d", &n);
  return n;
}

int inputGegner() {
  int n;
  printf("Welchen Spieler übernimmt der Computer (0=keinen, 1, 2): ");
  scanf("%d", &n);
  return n;
}

int inputSchwierigkeit() {
  int n;
  printf("Schwierigkeit (1-4): ");
  scanf("%d", &n);
  return n;
}

int inputMisere() {
  int n;
  printf("Misère (0=aus, 1=ein): ");
  scanf("%d", &n);
  return n;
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
      case 's': printf("Spieler %d hat gewonnen!\n\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
