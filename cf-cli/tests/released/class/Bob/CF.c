#include "CF.h"
bool cfFinished(CF this) { return this.movesDone == 41; }
