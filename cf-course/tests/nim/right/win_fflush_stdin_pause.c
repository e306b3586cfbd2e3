#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>

int spiele(int, int, int, int, int);
char menue(int, int);
int inputStart(void), inputMax(void);
int inputGegner(void), inputSchwierigkeit(void), inputMisere(void);

int main(int argc, char *argv[]) {
  char taste;
  int nimstart = 13, nimmax = 3;
  int gegner = 0, schwierigkeit = 1, misere = 0, gewinner;

  system("color 1F");
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a':
      case 'A': nimstart = inputStart(); break;
      case 'm':
      case 'M': nimmax = inputMax(); break;
      case 'p':
      case 'P': gegner = inputGegner(); break;
      case 'l':
      case 'L': schwierigkeit = inputSchwierigkeit(); break;
      case 'b':
      case 'B': misere = inputMisere(); break;
      case 's':
      case 'S':
        gewinner = spiele(nimstart, nimmax, misere, gegner, schwierigkeit);
        printf("\n\tGratulation Spieler %i!\n\n", gewinner);
        system("PAUSE");
        break;
      case 'e': break;
      default: printf("Falsche Taste!\n"); Sleep(1000);
    }
  } while (taste != 'e');

  system("PAUSE");
  return 0;
}

char menue(int start, int max) {
  char t;
  system("CLS");
  printf("\t|--------------------------------|\n");
  printf("\t| a...Anzahl der H%clzer (%3i)    |\n", 148, start);
  printf("\t| m...Maximale Entnahme (%3i)    |\n", max);
  printf("\t| p...PC-Gegner                  |\n");
  printf("\t| l...Level                      |\n");
  printf("\t| b...Bettlerspiel               |\n");
  printf("\t| s...Spielen                    |\n");
  printf("\t| e...Ende                       |\n");
  printf("\t|--------------------------------|\n\tWahl: ");
  fflush(stdin);
  scanf("%c", &t);
  return t;
}

int spiele(int start, int max, int misere, int gegner, int stufe) {
  int i, zug, rest, spieler = 1;

  while (start > 0) {
    printf("\n\t");
    for (i = 0; i < start; i++) printf("| ");
    printf("  noch %i\n", start);
    if (spieler == gegner) {
      Sleep(1000);
      srand(time(NULL));
      zug = rand() % max + 1;
      if (zug > start) zug = start;
      rest = start - misere;
      if (stufe > 1 && rest > 0 && rest <= max) zug = rest;
      if (stufe > 2 && rest > max + 1 && rest - (max + 1) <= max) zug = rest - (max + 1);
      if (stufe > 3 && rest % (max + 1) > 0) zug = rest % (max + 1);
      printf("\tPC zieht %i\n", zug);
    } else {
      zug = 0;
      printf("\tSpieler %i zieht: ", spieler);
      fflush(stdin);
      scanf("%i", &zug);
    }
    if (zug > 0 && zug <= max && zug <= start) {
      start -= zug;
      spieler++;
      if (spieler == 3) spieler = 1;
    } else {
      printf("\tDas geht nicht!\n");
      system("PAUSE");
    }
  }
  if (misere) return spieler;
  return spieler == 1 ? 2 : 1;
}

int inputStart(void) {
  int z = 0;
  while (z < 1 || z > 50) {
    printf("\tAnzahl (1-50): ");
    fflush(stdin);
    scanf("%i", &z);
  }
  return z;
}

int inputMax(void) {
  int z = 0;
  while (z < 1) {
    printf("\tMaximal: ");
    fflush(stdin);
    scanf("%i", &z);
  }
  return z;
}

int inputGegner(void) {
  int z = -1;
  while (z < 0 || z > 2) {
    printf("\tPC = Spieler (0=keiner): ");
    fflush(stdin);
    scanf("%i", &z);
  }
  return z;
}

int inputSchwierigkeit(void) {
  int z = 0;
  while (z < 1 || z > 4) {
    printf("\tLevel (1-4): ");
    fflush(stdin);
    scanf("%i", &z);
  }
  return z;
}

int inputMisere(void) {
  printf("\tBettlerspiel j/n: ");
  fflush(stdin);
  if (getchar() == 'j') return 1;
  return 0;
}
