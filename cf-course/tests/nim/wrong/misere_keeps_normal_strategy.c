/* Fails: misere */
/* Misere only swaps the winner; the computer keeps its normal strategy and so plays to lose. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0; // 0-kein Computergegner
int schwierigkeit = 1;
int misere = 0; // 1 um Misere einzuschalten

int einlesen(void) {
  int a = 0;
  scanf("%d", &a);
  while (getchar() != '\n')
    ;
  return a;
}

int inputStart(void) {
  printf("Streichhoelzer? ");
  return einlesen();
}
int inputMax(void) {
  printf("Maximal? ");
  return einlesen();
}
int inputGegner(void) {
  printf("0) Mensch\n1) Computer beginnt\n2) Computer zieht nach\n");
  return einlesen();
}
int inputSchwierigkeit(void) {
  printf("1) leicht\n2) mittel\n3) schwer\n4) optimal\n");
  return einlesen();
}
int inputMisere(void) {
  printf("0) Original\n1) Misere\n");
  return einlesen();
}

int gegnerzug(int anz, int max) {
  if (schwierigkeit > 1 && anz <= max) return anz;
  if (schwierigkeit > 2 && anz > max + 1 && anz - (max + 1) <= max) return anz - (max + 1);
  if (schwierigkeit > 3 && anz % (max + 1) != 0) return anz % (max + 1);
  return 1 + rand() % (anz > max ? max : anz);
}

int spiele(int start, int max) {
  int letzter = 2, a;
  printf("|~~~ Nim ~~~|\n");
  do {
    letzter = 3 - letzter;
    for (a = start; a > 0; a--) printf("|");
    printf(" (%d)\nSpieler %d: ", start, letzter);
    if (letzter == gegner)
      printf("%d (Computer)\n", a = gegnerzug(start, max));
    else
      while ((a = einlesen()) < 1 || a > max || a > start) printf("Ungueltig: ");
    start -= a;
  } while (start > 0);
  if (misere) return 3 - letzter;
  return letzter;
}

char menue(int start, int max) {
  char a;
  printf("| a | Anzahl (%d)\n| m | Entnahme (%d)\n", start, max);
  printf("| g | Gegner\n| l | Level\n| v | Variante\n| s | Spielen\n| e | Ende\n");
  scanf(" %c", &a);
  return a;
}

int main(void) {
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
      case 's': printf("Spieler %d ist Sieger\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
