#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

char menue(int start, int max);
int spiele(int start, int max);
int pc(int holz, int max);
int inputStart();
int inputMax();
int inputGegner();
int inputSchwierigkeit();
int inputMisere();

int main(int argc, char *argv[]) {
  char taste;
  int nimstart = 13;
  int nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    system("cls");
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': gegner = inputGegner(); break;
      case 'd': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's':
        printf("\nSpieler %d hat gewonnen!\nWeiter mit beliebiger Taste", spiele(nimstart, nimmax));
        getch();
        break;
    }
  } while (taste != 'e');
  return 0;
}

char menue(int start, int max) {
  system("cls");
  printf("*======================================\n");
  printf("* Nim-Spiel\n");
  printf("*   a .. Anzahl der Streichh\x94lzer (%d)\n", start);
  printf("*   m .. Maximale Entnahme (%d)\n", max);
  printf("*   c .. Computergegner (%d)\n", gegner);
  printf("*   d .. Schwierigkeitsstufe (%d)\n", schwierigkeit);
  printf("*   v .. Variante (%s)\n", misere ? "Mis\x8Are" : "Original");
  printf("*   s .. Spielen\n");
  printf("*   e .. Programm beenden\n");
  printf("*======================================\n");
  printf("Deine Wahl: ");
  return getch();
}

int spiele(int start, int max) {
  int holz = start, spieler = 2, n, i;
  printf("=== Willkommen zum Nim Spiel ===\n\n");
  do {
    if (spieler == 1)
      spieler = 2;
    else
      spieler = 1;
    for (i = 0; i < holz; i++) printf("%c", 124);
    printf(" (%d)\n", holz);
    if (spieler == gegner) {
      n = pc(holz, max);
      printf("Computer: %d\n", n);
    } else {
      do {
        printf("Spieler %d: ", spieler);
        scanf("%d", &n);
        if (n < 1 || n > max || n > holz) printf("Ung\x81ltig!\a\n");
      } while (n < 1 || n > max || n > holz);
    }
    holz -= n;
  } while (holz > 0);
  if (misere) spieler = 3 - spieler;
  return spieler;
}

int pc(int holz, int max) {
  int n;
  if (misere && holz > 1) holz--;
  if (schwierigkeit >= 2 && holz <= max) return holz;
  for (n = 1; n <= max && n <= holz; n++) {
    if (schwierigkeit == 3 && holz - n == max + 1) return n;
    if (schwierigkeit == 4 && (holz - n) % (max + 1) == 0) return n;
  }
  do n = rand() % max + 1;
  while (n > holz);
  return n;
}

int inputStart() {
  int n;
  printf("Wie viele Streichh\x94lzer? ");
  scanf("%d", &n);
  return n;
}

int inputMax() {
  int n;
  printf("Wie viele maximal? ");
  scanf("%d", &n);
  return n;
}

int inputGegner() {
  char c;
  printf("0 .. kein Computer\n1 .. Computer ist Spieler 1\n2 .. Computer ist Spieler 2\n");
  do c = getch();
  while (c < '0' || c > '2');
  return c - '0';
}

int inputSchwierigkeit() {
  char c;
  printf("Stufe 1-4: ");
  do c = getch();
  while (c < '1' || c > '4');
  return c - 48;
}

int inputMisere() {
  printf("Mis\x8Are? [j/n] ");
  return getch() == 'j';
}
