/* Fails: gegner */
/* gegner is read as an on/off switch: the computer is always player 2 and cannot be made player 1. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

int inputStart() {
  int x;
  printf("\nAnzahl: ");
  scanf("%d", &x);
  return x;
}
int inputMax() {
  int x;
  printf("\nEntnahme: ");
  scanf("%d", &x);
  return x;
}
int inputGegner() {
  int x;
  printf("\nGegen den Computer? (0=nein, 1=ja): ");
  scanf("%d", &x);
  return x;
}
int inputSchwierigkeit() {
  int x;
  printf("\nStufe 1-4: ");
  scanf("%d", &x);
  return x;
}
int inputMisere() {
  int x;
  printf("\nMisere? (0=nein, 1=ja): ");
  scanf("%d", &x);
  return x;
}

int spiele(int start, int max) {
  int sp = 1, x, r, i;
  system("cls");
  for (;;) {
    for (i = 0; i < start; i++) printf("|");
    printf(" (%d)\n", start);
    if (gegner && sp == 2) {
      r = start - misere;
      if (schwierigkeit > 1 && r > 0 && r <= max)
        x = r;
      else if (schwierigkeit > 2 && r > max + 1 && r < 2 * max + 2)
        x = r - max - 1;
      else if (schwierigkeit > 3 && r % (max + 1))
        x = r % (max + 1);
      else
        x = rand() % (start < max ? start : max) + 1;
      printf("Computer: %d\n", x);
    } else
      do {
        printf("Spieler %d: ", sp);
        scanf("%d", &x);
      } while (x < 1 || x > max || x > start);
    start -= x;
    if (start == 0) return misere ? 3 - sp : sp;
    sp = 3 - sp;
  }
}

char menue(int start, int max) {
  system("cls");
  printf("* a .. Anzahl (%d)\n* m .. Maximale Entnahme (%d)\n", start, max);
  printf("* c .. Computer (%d)\n* d .. Schwierigkeit (%d)\n", gegner, schwierigkeit);
  printf("* v .. Misere (%d)\n* s .. Spielen\n* e .. Ende\n", misere);
  return getch();
}

int main(int argc, char *argv[]) {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': gegner = inputGegner(); break;
      case 'd': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's':
        printf("Spieler %d hat gewonnen\n", spiele(nimstart, nimmax));
        system("PAUSE");
        break;
    }
  } while (taste != 'e');
  return 0;
}
