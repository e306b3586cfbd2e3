/*
 * Nim-Spiel
 * Alle Eingaben laufen ueber fgets, damit nichts im Puffer bleibt.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_HOELZER 99

int nimstart = 13;
int nimmax = 3;
int gegner = 0;
int schwierigkeit = 1;
int misere = 0;
char zeile[100];

char *lies(void) {
  fgets(zeile, sizeof(zeile), stdin);
  zeile[strcspn(zeile, "\n")] = '\0';
  return zeile;
}

/* Bei einer falschen Eingabe bleibt jeweils der alte Wert. */
int inputStart(void) {
  printf("Anzahl (1-%d): ", MAX_HOELZER);
  int n = atoi(lies());
  if (n < 1 || n > MAX_HOELZER) {
    fprintf(stderr, "Ungueltig, es bleibt bei %d.\n", nimstart);
    return nimstart;
  }
  return n;
}

int inputMax(void) {
  printf("Entnahme (1-%d): ", nimstart);
  int n = atoi(lies());
  if (n < 1 || n > nimstart) {
    fprintf(stderr, "Ungueltig, es bleibt bei %d.\n", nimmax);
    return nimmax;
  }
  return n;
}

int inputGegner(void) {
  printf("Computer spielt als (0/1/2): ");
  int n = atoi(lies());
  return (n >= 0 && n <= 2) ? n : gegner;
}

int inputSchwierigkeit(void) {
  printf("Stufe (1/2/3/4): ");
  int n = atoi(lies());
  return (n >= 1 && n <= 4) ? n : schwierigkeit;
}

int inputMisere(void) {
  printf("Misere spielen (ja/nein): ");
  return strcmp(lies(), "ja") == 0;
}

int stufe1(int n, int max) { return rand() % (n < max ? n : max) + 1; }

int stufe2(int n, int max) {
  int z = n - misere;
  return (z > 0 && z <= max) ? z : stufe1(n, max);
}

int stufe3(int n, int max) {
  int z = n - misere - (max + 1);
  return (z > 0 && z <= max) ? z : stufe2(n, max);
}

int stufe4(int n, int max) {
  int z = (n - misere) % (max + 1);
  return z > 0 ? z : 1; /* verlorene Stellung: Zeit gewinnen */
}

int spiele(int start, int max) {
  int (*stufen[])(int, int) = {stufe1, stufe2, stufe3, stufe4};
  char haufen[MAX_HOELZER + 1] = "";
  int s = 0;

  memset(haufen, '|', start);
  while (haufen[0] != '\0') {
    int n = strlen(haufen), z;
    printf("Haufen: %-*s Rest: %02d\n", start, haufen, n);
    if (s + 1 == gegner) {
      z = stufen[schwierigkeit - 1](n, max);
      printf("Computer: -%d\n", z);
    } else {
      printf("Spieler %d (1-%d): ", s + 1, max);
      z = atoi(lies());
    }
    if (z >= 1 && z <= max && z <= n) {
      haufen[n - z] = '\0';
      s = !s;
    } else {
      fprintf(stderr, "\"%s\" ist kein gueltiger Zug.\n", zeile);
    }
  }
  return (misere ? s : !s) + 1;
}

char menue(int start, int max) {
  printf("\n######## Nim ########\n");
  printf("a) Anzahl         %d\n", start);
  printf("m) Max. Entnahme  %d\n", max);
  printf("G) Gegner         %d\n", gegner);
  printf("S) Schwierigkeit  %d\n", schwierigkeit);
  printf("M) Misere         %s\n", misere ? "ja" : "nein");
  printf("s) Spielen\ne) Ende\n");
  printf("Wahl (Gross-/Kleinschreibung beachten): ");
  return lies()[0];
}

int main(void) {
  char taste;

  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'G': gegner = inputGegner(); break;
      case 'S': schwierigkeit = inputSchwierigkeit(); break;
      case 'M': misere = inputMisere(); break;
      case 's': printf("Gewinner: Spieler %d\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
