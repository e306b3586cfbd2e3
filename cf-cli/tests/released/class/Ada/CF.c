#include "CF.h"
bool cfFinished(CF this) { return this.movesDone == 42; }
int cfState(CF this, Player p) { return 0; }
