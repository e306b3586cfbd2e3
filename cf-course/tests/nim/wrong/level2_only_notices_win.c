/* Fails: stufe2 */
/* Level 2 only checks and says that it could win; it still moves at random instead of making the winning
 * move. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int gegner = 0, schwierigkeit = 1, misere = 0;

int holeWert(char *satz) {
  char puffer[80];
  int wert = -1;
  while (wert < 0) {
    printf("%s\n", satz);
    if (fgets(puffer, 80, stdin) == NULL) exit(0);
    sscanf(puffer, "%d", &wert);
  }
  return wert;
}

int inputStart() { return holeWert("Mit wie vielen Hölzern soll es losgehen?"); }
int inputMax() { return holeWert("Wie viele darf man auf einmal nehmen?"); }
int inputGegner() { return holeWert("Soll ich Spieler 1 oder 2 sein? Bei 0 schaue ich nur zu."); }
int inputSchwierigkeit() { return holeWert("Auf welcher Stufe (1 bis 4) soll ich spielen?"); }
int inputMisere() { return holeWert("Tippe 1 für Misère oder 0 für das Original.") == 1; }

int meinZug(int da, int max) {
  int bisZiel = da - misere;
  usleep(400000);
  if (schwierigkeit == 2 && bisZiel > 0 && bisZiel <= max)
    printf("Achtung, ich kann in diesem Zug gewinnen!\n");
  if (bisZiel % (max + 1) != 0) {
    if (schwierigkeit == 4 || (schwierigkeit == 3 && bisZiel < 2 * (max + 1))) return bisZiel % (max + 1);
  }
  return rand() % (da < max ? da : max) + 1;
}

int spiele(int start, int max) {
  int spieler = 1;
  while (start != 0) {
    int zug;
    for (int i = 0; i < start; i++) printf("|");
    printf(" (%d Stück)\nSpieler %d ist dran. ", start, spieler);
    if (spieler == gegner) {
      zug = meinZug(start, max);
      printf("Ich nehme %d.\n", zug);
    } else
      zug = holeWert("Wie viele nimmst du?");
    if (zug == 0 || zug > max || zug > start) {
      printf("Das ist gegen die Regeln.\n");
      continue;
    }
    start -= zug;
    spieler = 3 - spieler;
  }
  return misere ? spieler : 3 - spieler;
}

char menue(int start, int max) {
  char puffer[80];
  printf("\nHallo! Du kannst wählen:\n a für die Anzahl (%d)\n m für das Maximum (%d)\n", start, max);
  printf(" c für den Computer\n l für das Level\n x für Misère\n s zum Spielen\n e zum Beenden\n");
  if (fgets(puffer, 80, stdin) == NULL) return 'e';
  return puffer[0];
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
      case 'c': gegner = inputGegner(); break;
      case 'l': schwierigkeit = inputSchwierigkeit(); break;
      case 'x': misere = inputMisere(); break;
      case 's': printf("Bravo, Spieler %d!\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
