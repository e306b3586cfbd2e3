/* Fails: stufe4 misere */
/* Level 4 tops the other player's last move up to max+1 instead of leaving a multiple of max+1, in both
 * variants. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

int opponent = 0;
int difficulty = 1;
int misere = 0;

int Read(const char *label, int low, int high) {
  int value;
  do {
    printf("%s: ", label);
    scanf_s("%d", &value);
  } while (value < low || value > high);
  return value;
}

int inputStart() { return Read("Number of matches", 1, 100); }
int inputMax() { return Read("Maximum per move", 1, 100); }
int inputGegner() { return Read("Computer player (0 = none)", 0, 2); }
int inputSchwierigkeit() { return Read("Difficulty (1-4)", 1, 4); }
int inputMisere() { return Read("Misere (0 = off, 1 = on)", 0, 1); }

int Choose(int count, int limit, int previous) {
  int goal = count - misere;
  if (difficulty >= 2 && goal >= 1 && goal <= limit) return goal;
  if (difficulty >= 3 && goal > limit + 1 && goal <= 2 * limit + 1) return goal - limit - 1;
  if (difficulty == 4 && previous > 0 && count > limit) return limit + 1 - previous;
  return rand() % min(count, limit) + 1;
}

int spiele(int start, int max) {
  int player = 2, move = 0;
  while (start > 0) {
    player = 3 - player;
    for (int i = 0; i < start; i++) printf("|");
    printf(" [%d]\n", start);
    if (player == opponent) {
      Sleep(500);
      move = Choose(start, max, move);
      printf("Computer: %d\n", move);
    } else
      move = Read(player == 1 ? "Player 1" : "Player 2", 1, min(start, max));
    start -= move;
  }
  return misere ? 3 - player : player;
}

char menue(int start, int max) {
  char key;
  printf("\n[a] Matches (%d)\n[m] Maximum (%d)\n[o] Opponent (%d)\n", start, max, opponent);
  printf("[d] Difficulty (%d)\n[v] Misere (%d)\n[s] Start\n[e] Exit\n", difficulty, misere);
  scanf_s(" %c", &key, 1);
  return key;
}

int main() {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand((unsigned)time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'o': opponent = inputGegner(); break;
      case 'd': difficulty = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's': printf("Winner: Player %d\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
