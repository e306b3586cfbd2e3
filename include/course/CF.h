/* The name under which course programs include the library. It has a folder of its own because
 * CF.h and cf.h are the same file on macOS and Windows. */
#include "MemoryTest.h"
#include "../cf.h"
