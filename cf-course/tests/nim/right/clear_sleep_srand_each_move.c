#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int opponent = 0;
int level = 1;
int misere = 0;
int score[3];

int randomMove(int sticks, int max) {
  srand(time(NULL));
  if (sticks < max) max = sticks;
  return rand() % max + 1;
}

int normalMove(int sticks, int max) {
  if (level > 1 && sticks <= max) return sticks;
  if (level == 3 && sticks > max + 1 && sticks < 2 * max + 2) return sticks - max - 1;
  if (level == 4 && sticks % (max + 1) > 0) return sticks % (max + 1);
  return randomMove(sticks, max);
}

// misere is the normal game with one stick put aside
int misereMove(int sticks, int max) {
  if (sticks == 1) return 1;
  return normalMove(sticks - 1, max);
}

void draw(int sticks) {
  printf("\nSticks: ");
  for (int i = 0; i < sticks; i++) printf("|");
  printf("\n\n");
}

int spiele(int start, int max) {
  int turn = 1, take;
  system("clear");
  draw(start);
  while (1) {
    if (turn == opponent) {
      printf("CPU is thinking...\n");
      sleep(1);
      take = misere ? misereMove(start, max) : normalMove(start, max);
    } else {
      printf("Your turn, player %d (max %d): ", turn, max);
      scanf("%d", &take);
      if (take <= 0 || take > max || take > start) {
        printf("You can't take %d!\n", take);
        sleep(1);
        continue;
      }
    }
    start -= take;
    system("clear");
    printf("Player %d took %d, %d remaining\n", turn, take, start);
    draw(start);
    if (start == 0) return (turn == 1) != misere ? 1 : 2;
    turn = turn == 1 ? 2 : 1;
  }
}

int inputStart() {
  int v;
  do {
    printf("Number of sticks (at least 5): ");
    scanf("%d", &v);
  } while (v < 5);
  return v;
}

int inputMax() {
  int v;
  do {
    printf("Max per move (at least 2): ");
    scanf("%d", &v);
  } while (v < 2);
  return v;
}

// every key press switches to the next value
int inputGegner() { return (opponent + 1) % 3; }

int inputSchwierigkeit() { return level % 4 + 1; }

int inputMisere() { return 1 - misere; }

char menue(int start, int max) {
  char *who[] = {"off", "player 1", "player 2"};
  char key;
  system("clear");
  printf("~~~ Nim ~~~   score %d:%d\n", score[1], score[2]);
  printf("a = sticks (%d)\nm = max (%d)\n", start, max);
  printf("c = switch CPU (%s)\n", who[opponent]);
  printf("+ = next level (%d)\n", level);
  printf("t = toggle misere (%s)\n", misere ? "on" : "off");
  printf("s = start\ne = end\n");
  scanf(" %c", &key);
  return key;
}

int main() {
  char taste;
  int nimstart = 13, nimmax = 3, winner;
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': opponent = inputGegner(); break;
      case '+': level = inputSchwierigkeit(); break;
      case 't': misere = inputMisere(); break;
      case 's':
        winner = spiele(nimstart, nimmax);
        score[winner]++;
        if (winner == opponent)
          printf("The CPU wins!\n");
        else
          printf("Player %d wins!\n", winner);
        sleep(2);
        break;
    }
  } while (taste != 'e');
  return 0;
}
