/* Rust's versions of these functions give the same values as C's, but leave errno alone. */
#include <math.h>

#include "check.h"

int main(void) {
  /* Without volatile the compiler would work the answers out itself. */
  volatile double minusOne = -1, zero = 0;
  cfDeleteCF(cfNewCF());
  CHECK_ERRNO(EDOM, isnan(sqrt(minusOne)));
  CHECK_ERRNO(EDOM, isnan(sqrtf((float)minusOne)));
  CHECK_ERRNO(EDOM, isnan(fmod(minusOne, zero)));
  return 0;
}
