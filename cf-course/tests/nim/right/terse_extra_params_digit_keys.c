#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int in(char *t) {
  int x = 0;
  printf("%s? ", t);
  scanf("%i", &x);
  return x;
}

int inputStart() { return in("n"); }

int inputMax() { return in("max"); }

int inputGegner() { return in("pc 0/1/2"); }

int inputSchwierigkeit() { return in("lvl 1-4"); }

int inputMisere() { return in("mis 0/1"); }

int spiele(int start, int max, int g, int l, int mi) {
  int p = 1, z, i, r;
  for (;;) {
    if (p == g) {
      r = start - mi;
      z = r % (max + 1);
      if (!z || l == 1 || (l == 2 && r > max) || (l == 3 && r > 2 * max + 1)) do
          z = rand() % max + 1;
        while (z > start);
    } else {
      for (i = 0; i < start; i++) printf("| ");
      puts("");
      do {
        printf("P%d> ", p);
        scanf("%i", &z);
      } while (z < 1 || z > max || z > start);
    }
    start -= z;
    if (!start) return mi ? p ^ 3 : p;
    p ^= 3;
  }
}

char menue(int start, int max, int g, int l, int mi) {
  char s[20];
  printf("a:Anzahl=%d m:Max=%d 1:PC=%d 2:Level=%d 3:Misere=%d s:Spiel e:Ende\n: ", start, max, g, l, mi);
  scanf("%19s", s);
  return *s;
}

int main() {
  int n = 13, m = 3, g = 0, l = 1, mi = 0;
  char t;
  srand(time(0));
  do {
    t = menue(n, m, g, l, mi);
    switch (t) {
      case 'a': n = inputStart(); break;
      case 'm': m = inputMax(); break;
      case '1': g = inputGegner(); break;
      case '2': l = inputSchwierigkeit(); break;
      case '3': mi = inputMisere(); break;
      case 's': printf("P%d gewinnt\n", spiele(n, m, g, l, mi));
    }
  } while (t != 'e');
}
