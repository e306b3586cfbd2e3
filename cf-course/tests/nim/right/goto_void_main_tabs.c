#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int gegner, schwierigkeit = 1, misere;
int i, x;
int spiele(int start, int max) {
  int sp = 1, r;
  printf("SPIEL START\n");
oben:
  for (i = 1; i <= start; i++) printf("|");
  printf("\n");
  if (sp == gegner) goto pc;
eingabe:
  printf("SPIELER %d ZIEHT:", sp);
  scanf("%d", &x);
  getchar();
  if (x < 1) goto fehler;
  if (x > max) goto fehler;
  if (x > start) goto fehler;
  goto abziehen;
fehler:
  printf("FEHLER!!!\n");
  goto eingabe;
pc:
  r = start;
  if (misere) r--;
  x = r;
  if (schwierigkeit > 1 && x > 0 && x <= max) goto abziehen;
  x = r - max - 1;
  if (schwierigkeit > 2 && x > 0 && x <= max) goto abziehen;
  x = r % (max + 1);
  if (schwierigkeit > 3 && x > 0) goto abziehen;
wuerfeln:
  x = rand() % max + 1;
  if (x > start) goto wuerfeln;
abziehen:
  start = start - x;
  if (start == 0 && !misere) return sp;
  if (sp == 1)
    sp = 2;
  else
    sp = 1;
  if (start == 0) return sp;
  goto oben;
}
int inputStart() {
nochmal:
  printf("ANZAHL:");
  scanf("%d", &x);
  getchar();
  if (x <= 0) goto nochmal;
  return x;
}
int inputMax() {
nochmal:
  printf("MAX:");
  scanf("%d", &x);
  getchar();
  if (x <= 0) goto nochmal;
  return x;
}
int inputGegner() {
  printf("PC IST SPIELER (0,1,2):");
  scanf("%d", &x);
  getchar();
  return x;
}
int inputSchwierigkeit() {
  printf("STUFE (1,2,3,4):");
  scanf("%d", &x);
  getchar();
  return x;
}
int inputMisere() {
  if (misere == 0) {
    printf("MISERE IST JETZT EIN\n");
    return 1;
  }
  printf("MISERE IST JETZT AUS\n");
  return 0;
}
char menue(int start, int max) {
  char t;
  printf("||||||||||||||||||||||||||||||\n");
  printf("||\ta ANZAHL %d\n||\tm MAX %d\n", start, max);
  printf("||\tp PC %d\n||\tq STUFE %d\n||\tr MISERE %d\n", gegner, schwierigkeit, misere);
  printf("||\ts SPIELEN\n||\te ENDE\n");
  printf("||||||||||||||||||||||||||||||\n");
  t = getchar();
  getchar();
  return t;
}
void main() {
  char taste;
  int nimstart = 13;
  int nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'p': gegner = inputGegner(); break;
      case 'q': schwierigkeit = inputSchwierigkeit(); break;
      case 'r': misere = inputMisere(); break;
      case 's': printf("SPIELER %d HAT GEWONNEN!!!\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
}
