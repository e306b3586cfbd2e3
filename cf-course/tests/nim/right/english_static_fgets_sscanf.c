/* The game of Nim, for two people or against the computer. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int cpu_seat = 0;
static int cpu_level = 1;
static bool last_loses = false;

static void read_line(char *buf, int size) {
  fflush(stdout);
  if (fgets(buf, size, stdin) == NULL) exit(EXIT_FAILURE);
}

static int ask(const char *question, int low, int high) {
  char line[64];
  int value;

  for (;;) {
    printf("%s [%d-%d]: ", question, low, high);
    read_line(line, sizeof line);
    if (sscanf(line, "%d", &value) == 1 && value >= low && value <= high) return value;
    puts("Sorry, that is not allowed.");
  }
}

static void show_heap(int n) {
  printf("%3d left: ", n);
  while (n-- > 0) putchar('|');
  putchar('\n');
}

static int think(int heap, int max, int limit) {
  int goal = last_loses ? 1 : 0;

  for (int take = 1; take <= limit; take++) {
    int after = heap - take;
    if (cpu_level >= 2 && after == goal) return take;
    if (cpu_level >= 3 && after == goal + max + 1) return take;
    if (cpu_level >= 4 && after % (max + 1) == goal) return take;
  }
  return 1 + rand() % limit;
}

int spiele(int start, int max) {
  int heap = start, player = 2;

  while (heap > 0) {
    int limit = heap < max ? heap : max;
    player = player == 1 ? 2 : 1;
    show_heap(heap);
    if (player == cpu_seat) {
      int take = think(heap, max, limit);
      printf("The computer removes %d.\n", take);
      heap -= take;
    } else {
      printf("Player %d, ", player);
      heap -= ask("how many do you take?", 1, limit);
    }
  }
  if (last_loses) return player == 1 ? 2 : 1;
  return player;
}

char menue(int start, int max) {
  char line[64], key = '?';

  printf("\nNIM\n---\n");
  printf("[a] amount of matches: %d\n", start);
  printf("[m] most per turn:     %d\n", max);
  printf("[o] opponent:          %s\n", cpu_seat == 0   ? "human"
                                        : cpu_seat == 1 ? "computer moves first"
                                                        : "computer moves second");
  printf("[d] difficulty:        %d\n", cpu_level);
  printf("[r] rules:             last match %s\n", last_loses ? "loses" : "wins");
  printf("[s] start\n[e] exit\n> ");
  read_line(line, sizeof line);
  sscanf(line, " %c", &key);
  return key;
}

int inputStart(void) { return ask("Matches at the start", 1, 100); }
int inputMax(void) { return ask("Most matches per turn", 1, 20); }
int inputGegner(void) { return ask("Computer plays as player (0 for nobody)", 0, 2); }
int inputSchwierigkeit(void) { return ask("Difficulty", 1, 4); }

int inputMisere(void) {
  char line[64];

  printf("Should the last match lose? (y/n) ");
  read_line(line, sizeof line);
  return line[0] == 'y' || line[0] == 'Y';
}

int main(void) {
  int start = 13, max = 3;
  char key;

  srand((unsigned)time(NULL));
  do {
    switch (key = menue(start, max)) {
      case 'a': start = inputStart(); break;
      case 'm': max = inputMax(); break;
      case 'o': cpu_seat = inputGegner(); break;
      case 'd': cpu_level = inputSchwierigkeit(); break;
      case 'r': last_loses = inputMisere(); break;
      case 's': printf("Game over. The winner is player %d.\n", spiele(start, max)); break;
      case 'e': puts("Bye."); break;
      default: puts("Unknown option.");
    }
  } while (key != 'e');
  return EXIT_SUCCESS;
}
