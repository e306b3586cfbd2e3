#include <stdio.h>

int spiele(int start, int max);

int main(void) {
  printf("Player %d wins.\n", spiele(13, 3));
  return 0;
}

int spiele(int start, int max) {
  int moves = 0, take;
  while (start > 0) {
    for (int i = 0; i < start; i++) printf("| ");
    printf("\n");
    do {
      printf("Player %d, take 1 to %d: ", moves % 2 + 1, max);
      scanf("%d", &take);
    } while (take < 1 || take > max || take > start);
    start -= take;
    moves++;
  }
  return moves % 2 ? 1 : 2;
}
