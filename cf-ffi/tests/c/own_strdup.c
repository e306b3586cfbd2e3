/* A program that defines strdup although it includes <string.h>. Its own must run, and count once. */
#include "CF.h"

#include <string.h>

unsigned int speicherAlloc, speicherFree;
static int calls;

char *strdup(const char *text) {
  calls++;
  return strcpy((char *)malloc(strlen(text) + 1), text);
}

int main(void) {
  char *copy = strdup("four");
  int differs = strcmp(copy, "four");
  free(copy);
  return differs || !(calls == 1 && speicherAlloc == 1 && speicherFree == 1);
}
