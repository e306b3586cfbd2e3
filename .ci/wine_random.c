/* Stands in for Windows' bcryptprimitives.dll, for `.ci/windows`. */
#include <stddef.h>

unsigned char SystemFunction036(void *bytes, unsigned long count);

int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, (unsigned long)count); }
