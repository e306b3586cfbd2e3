/* Nim: ein Zug ist ein Tastendruck, daher ist die Entnahme hoechstens 9 */
#include "stdio.h"
#include "stdlib.h"
#include "conio.h"
#include "time.h"
#include "windows.h"

int gegner = 0, schwierigkeit = 1, misere = 0;

int ziffer(int von, int bis) {
  int z;
  z = getche() - '0';
  while (z < von || z > bis) {
    printf(" <- falsch, nochmal: ");
    z = getche() - '0';
  }
  printf("\n");
  return z;
}

int inputStart() {
  int anz;
  do {
    printf("Hoelzer am Anfang (mit Enter): ");
    anz = 0;
    scanf("%d", &anz);
    fflush(stdin);
  } while (anz < 1);
  return anz;
}

int inputMax() {
  printf("Hoelzer pro Zug (1-9): ");
  return ziffer(1, 9);
}

int inputGegner() {
  printf("Computer uebernimmt Spieler (0=niemand): ");
  return ziffer(0, 2);
}

int inputSchwierigkeit() {
  printf("Schwierigkeit (1-4): ");
  return ziffer(1, 4);
}

int inputMisere() {
  printf("o=Original  m=Misere: ");
  return getche() == 'm' ? 1 : 0;
}

int spiele(int start, int max) {
  int nr, k, weg, moeglich, uebrig;

  for (nr = 1;; nr = 3 - nr) {
    moeglich = max;
    if (start < max) moeglich = start;
    if (nr == gegner) {
      weg = 1 + rand() % moeglich;
      for (k = 1; k <= moeglich; k++) {
        uebrig = start - k - misere;
        if (schwierigkeit >= 2 && uebrig == 0) weg = k;
        if (schwierigkeit >= 3 && uebrig == max + 1) weg = k;
        if (schwierigkeit >= 4 && uebrig % (max + 1) == 0) weg = k;
      }
      Sleep(500);
      printf("Der Computer nimmt %d von %d.\n", weg, start);
    } else {
      for (k = 1; k <= start; k++) printf(k % 5 ? "|" : "| ");
      printf(" = %d\tSpieler %d: ", start, nr);
      weg = ziffer(1, moeglich);
    }
    start = start - weg;
    if (start == 0) break;
  }
  if (misere == 1)
    return 3 - nr;
  else
    return nr;
}

char menue(int start, int max) {
  char c;
  printf("\n\xC9\xCD\xCD\xCD\xCD\xCD NIM \xCD\xCD\xCD\xCD\xCD\n");
  printf("\xBA a: Anzahl [%d]\n\xBA m: Maximum [%d]\n", start, max);
  printf("\xBA g: Gegner [%d]\n\xBA w: Schwierigkeit [%d]\n", gegner, schwierigkeit);
  printf("\xBA r: Regel [%s]\n", misere ? "Misere" : "Original");
  printf("\xBA s: Spielen\n\xBA e: Ende\n\xC8\xCD> ");
  c = getche();
  printf("\n");
  return c;
}

void main(void) {
  char taste;
  int nimstart = 13;
  int nimmax = 3;

  srand((unsigned)time(0));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 'w': schwierigkeit = inputSchwierigkeit(); break;
      case 'r': misere = inputMisere(); break;
      case 's': printf("*** Nummer %d gewinnt ***\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
}
