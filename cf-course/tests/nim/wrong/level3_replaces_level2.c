/* Fails: stufe3 */
/* Level 3 checks for leaving max+1 instead of, not in addition to, level 2, so it misses immediate wins. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int gegner = 0, schwierigkeit = 1, misere = 0;
int rd() {
  int v;
  scanf("%d", &v);
  return v;
}
int inputStart() {
  printf("Start:");
  return rd();
}
int inputMax() {
  printf("Max:");
  return rd();
}
int inputGegner() {
  printf("Gegner(0-2):");
  return rd();
}
int inputSchwierigkeit() {
  printf("Stufe(1-4):");
  return rd();
}
int inputMisere() {
  printf("Misere(0-1):");
  return rd();
}
int cpu(int n, int m) {
  int z = 0;
  switch (schwierigkeit) {
    case 2: z = n - misere; break;
    case 3: z = n - misere - (m + 1); break;
    case 4: z = (n - misere) % (m + 1); break;
  }
  if (z >= 1 && z <= m) return z;
  return rand() % (n < m ? n : m) + 1;
}
int spiele(int start, int max) {
  int s = 1, z, i;
weiter:
  for (i = 0; i < start; i++) putchar('|');
  printf("(%d)\nSp%d:", start, s);
  if (s == gegner)
    printf("%d\n", z = cpu(start, max));
  else
    z = rd();
  if (z < 1 || z > max || z > start) goto weiter;
  start -= z;
  s = 3 - s;
  if (start) goto weiter;
  return misere ? s : 3 - s;
}
char menue(int start, int max) {
  char c;
  printf("a Anzahl %d\nm Max %d\ng Gegner %d\nh Stufe %d\ni Misere %d\ns Spiel\ne Ende\n", start, max, gegner,
         schwierigkeit, misere);
  scanf(" %c", &c);
  return c;
}
void main() {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand(time(0));
  do {
    switch (taste = menue(nimstart, nimmax)) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 'h': schwierigkeit = inputSchwierigkeit(); break;
      case 'i': misere = inputMisere(); break;
      case 's': printf("Sp%d gewinnt\n", spiele(nimstart, nimmax));
    }
  } while (taste != 'e');
}
