/* Fails: main */
/* The menu is treated as a start screen: after one game the program ends instead of showing it again. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int spiele(int start, int max, int bot, int skill, int misere);
char menue(int start, int max);
int inputStart(), inputMax(), inputGegner(), inputSchwierigkeit(), inputMisere();

int main() {
  char taste;
  int nimstart = 13, nimmax = 3, bot = 0, skill = 1, misere = 0;

  srand(time(0));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'B': bot = inputGegner(); break;
      case 'L': skill = inputSchwierigkeit(); break;
      case 'V': misere = inputMisere(); break;
      case 'e': return 0;
    }
  } while (taste != 's');
  printf("Well done, player %d!\n", spiele(nimstart, nimmax, bot, skill, misere));
  return 0;
}

char menue(int start, int max) {
  char word[30];
  printf("== NIM ==\na: amount (%d)\nm: maximum (%d)\n", start, max);
  printf("B: bot\nL: level\nV: variant\ns: start\ne: exit\nChoice: ");
  scanf("%29s", word);
  return word[0];
}

int prompt(char *s) {
  int n;
  printf("%s = ", s);
  scanf("%d", &n);
  return n;
}

int inputStart() { return prompt("amount"); }
int inputMax() { return prompt("maximum"); }
int inputGegner() { return prompt("bot player (0, 1, 2)"); }
int inputSchwierigkeit() { return prompt("level (1-4)"); }
int inputMisere() { return prompt("misere (0, 1)"); }

int spiele(int start, int max, int bot, int skill, int misere) {
  int who = 1, n, r;

  while (start > 0) {
    for (n = 0; n < start; n++) putchar('|');
    printf(" %d\n", start);
    if (who == bot) {
      r = start - misere;
      n = rand() % (start < max ? start : max) + 1;
      if (r % (max + 1) && (skill == 4 || r / (max + 1) + 2 <= skill)) n = r % (max + 1);
      printf("bot = %d\n", n);
    } else {
      do n = prompt(who == 1 ? "player 1" : "player 2");
      while (n < 1 || n > max || n > start);
    }
    start -= n;
    who = 3 - who;
  }
  return misere ? who : 3 - who;
}
