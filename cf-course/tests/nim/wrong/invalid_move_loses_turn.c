/* Fails: spiele */
/* An invalid move forfeits the turn, so a player can pass although at least one match must be taken. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int cpu, level = 1, reverse;

static int get_int(void) {
  char buf[50];
  if (!fgets(buf, sizeof buf, stdin)) exit(0);
  return atoi(buf);
}

static int get_range(const char *what, int lo, int hi) {
  int v;
  do {
    printf("%s (%d..%d)? ", what, lo, hi);
    v = get_int();
  } while (v < lo || v > hi);
  return v;
}

int inputStart(void) { return get_range("Matches", 1, 100); }
int inputMax(void) { return get_range("Limit", 1, 100); }
int inputGegner(void) { return get_range("Computer is player", 0, 2); }
int inputSchwierigkeit(void) { return get_range("Level", 1, 4); }
int inputMisere(void) { return !reverse; }

static int ai(int pile, int max) {
  int best = (pile - reverse) % (max + 1);
  int depth = (pile - reverse) / (max + 1);
  if (best && (level == 4 || depth < level - 1)) return best;
  return 1 + rand() % (pile < max ? pile : max);
}

int spiele(int start, int max) {
  for (int p = 1;; p = 3 - p) {
    int t;
    for (int i = 0; i < start; i++) printf("| ");
    printf("\nPlayer %d takes ", p);
    if (p == cpu)
      printf("%d\n", t = ai(start, max));
    else
      t = get_int();
    if (t < 1 || t > max || t > start)
      puts("Illegal move, nothing taken.");
    else
      start -= t;
    if (start == 0) return reverse ? 3 - p : p;
  }
}

char menue(int start, int max) {
  char buf[50];
  printf("\na) matches: %d\nm) limit: %d\n", start, max);
  printf("c) computer: %d\nd) difficulty: %d\n", cpu, level);
  printf("r) misere: %s\ns) start\ne) exit\n> ", reverse ? "on" : "off");
  return fgets(buf, sizeof buf, stdin) ? buf[0] : 'e';
}

int main(void) {
  int n = 13, k = 3;
  char key;
  srand(time(NULL));
  do {
    switch (key = menue(n, k)) {
      case 'a': n = inputStart(); break;
      case 'm': k = inputMax(); break;
      case 'c': cpu = inputGegner(); break;
      case 'd': level = inputSchwierigkeit(); break;
      case 'r': reverse = inputMisere(); break;
      case 's': printf("Player %d wins!\n", spiele(n, k)); break;
    }
  } while (key != 'e');
}
