/* With less address space than the default table needs, the library takes a smaller one. */
#define _DEFAULT_SOURCE
#include <sys/resource.h>

#include "check.h"
#include "cf_ext.h"

int main(void) {
  CHECK(setrlimit(RLIMIT_AS, &(struct rlimit){60 << 20, 60 << 20}) == 0);
  CHECK(cfSolve(cfFromMoves("55466554422442623")) == 0);
  return 0;
}
