/* Fails: menue */
/* menue returns the position of the chosen item instead of the key that was pressed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NICHTS, ANZAHL, MAXIMUM, GEGNER, STUFE, VARIANTE, SPIELEN, ENDE };
int gegner, schwierigkeit = 1, misere;

char menue(int start, int max) {
  const char *tasten = "amgtvse", *p;
  char c;
  printf("+----------------------+\n");
  printf("| a  Anzahl        %3d |\n", start);
  printf("| m  Maximum       %3d |\n", max);
  printf("| g  Gegner        %3d |\n", gegner);
  printf("| t  Stufe         %3d |\n", schwierigkeit);
  printf("| v  Misere        %3d |\n", misere);
  printf("| s  Spielen   e  Ende |\n");
  printf("+----------------------+\n");
  scanf(" %c", &c);
  p = strchr(tasten, c);
  return p ? p - tasten + 1 : NICHTS;
}

int bereich(int a, int b) {
  int x;
  do {
    printf(" [%d..%d] ", a, b);
    scanf("%d", &x);
  } while (x < a || x > b);
  return x;
}

int inputStart() {
  printf("Anzahl");
  return bereich(1, 999);
}
int inputMax() {
  printf("Maximum");
  return bereich(1, 999);
}
int inputGegner() {
  printf("Computer als Spieler");
  return bereich(0, 2);
}
int inputSchwierigkeit() {
  printf("Stufe");
  return bereich(1, 4);
}
int inputMisere() {
  printf("Misere");
  return bereich(0, 1);
}

int spiele(int start, int max) {
  int s = 1;
  while (start) {
    int g = start < max ? start : max, z;
    for (int i = 1; i <= start; i++) printf(i % 5 ? "|" : "| ");
    printf("\nSpieler %d", s);
    if (s == gegner) {
      z = rand() % g + 1;
      for (int i = 1; i <= g; i++) {
        int r = start - i - misere;
        if ((schwierigkeit > 1 && r == 0) || (schwierigkeit > 2 && r == max + 1) ||
            (schwierigkeit > 3 && r % (max + 1) == 0))
          z = i;
      }
      printf(" nimmt %d\n", z);
    } else
      z = bereich(1, g);
    start -= z;
    s = 3 - s;
  }
  return misere ? s : 3 - s;
}

int main() {
  char punkt;
  int nimstart = 13, nimmax = 3;
  srand(time(NULL));
  do {
    punkt = menue(nimstart, nimmax);
    switch (punkt) {
      case ANZAHL: nimstart = inputStart(); break;
      case MAXIMUM: nimmax = inputMax(); break;
      case GEGNER: gegner = inputGegner(); break;
      case STUFE: schwierigkeit = inputSchwierigkeit(); break;
      case VARIANTE: misere = inputMisere(); break;
      case SPIELEN: printf("Sieger: %d\n", spiele(nimstart, nimmax)); break;
    }
  } while (punkt != ENDE);
  return 0;
}
