/* Fails: inputStart inputMax */
/* inputStart and inputMax store the value in a global and return a success flag instead of the value. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int nimstart = 13, nimmax = 3;
int gegner = 0, schwierigkeit = 1, misere = 0;

int inputStart() {
  int neu;
  printf("Neue Anzahl eingeben: ");
  if (scanf("%d", &neu) != 1 || neu < 1) return 0;
  nimstart = neu;
  return 1;
}

int inputMax() {
  int neu;
  printf("Neues Maximum eingeben: ");
  if (scanf("%d", &neu) != 1 || neu < 1) return 0;
  nimmax = neu;
  return 1;
}

int inputGegner() {
  int neu;
  printf("Computerspieler eingeben (0-2): ");
  scanf("%d", &neu);
  return neu;
}

int inputSchwierigkeit() {
  int neu;
  printf("Stufe eingeben (1-4): ");
  scanf("%d", &neu);
  return neu;
}

int inputMisere() { return misere ? 0 : 1; }

int automat(int h, int max) {
  int z = 0;
  if (schwierigkeit == 2) z = h - misere;
  if (schwierigkeit == 3) z = h - misere > max ? h - misere - max - 1 : h - misere;
  if (schwierigkeit == 4) z = (h - misere) % (max + 1);
  while (z < 1 || z > max || z > h) z = rand() % max + 1;
  printf("%d\n", z);
  return z;
}

int spiele(int start, int max) {
  int sp = 1, z, i;
  while (1) {
    for (i = 0; i < start; i++) printf("|");
    printf(" <%d>\nSpieler %d -> ", start, sp);
    if (sp == gegner)
      z = automat(start, max);
    else
      scanf("%d", &z);
    if (z < 1 || z > max || z > start) {
      printf("Nochmal!\n");
      continue;
    }
    start -= z;
    if (start == 0) return misere ? 3 - sp : sp;
    sp = 3 - sp;
  }
}

char menue(int start, int max) {
  char t;
  printf("\na - Anzahl (%d)\nm - Maximum (%d)\n", start, max);
  printf("1 - Computer (%d)\n2 - Stufe (%d)\n3 - Misere (%d)\n", gegner, schwierigkeit, misere);
  printf("s - Spielen\ne - Ende\n-> ");
  scanf(" %c", &t);
  return t;
}

int main() {
  char taste;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a':
        if (!inputStart()) printf("Fehler\n");
        break;
      case 'm':
        if (!inputMax()) printf("Fehler\n");
        break;
      case '1': gegner = inputGegner(); break;
      case '2': schwierigkeit = inputSchwierigkeit(); break;
      case '3': misere = inputMisere(); break;
      case 's': printf("Spieler %d gewinnt\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
