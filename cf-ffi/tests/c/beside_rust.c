/* A program that uses a second library written in Rust. */
#include "check.h"

bool catchesItsPanic(void);

int main(void) {
  CF game = after("445566");
  CHECK(catchesItsPanic());
  CHECK(columnOf(cfBestMove(game, 3)) == 3);
  cfDeleteCF(game);
  CHECK_NO_LEAK();
  return 0;
}
