/* A program that has its own use for names from headers that it does not include. */
#include "CF.h"

unsigned int speicherAlloc, speicherFree;

static int index = 1, getline = 2, memalign = 3;
static int strndup(int number) { return number + index + getline + memalign; }

static char *strdup(char *text) {
  char *first = (char *)malloc(1);
  *first = *text;
  return first;
}

int main(void) {
  char text[] = "four";
  free(strdup(text));
  return !(strndup(4) == 10 && speicherAlloc == 1 && speicherFree == 1);
}
