/* Loads, uses and unloads the plugin named in the argument again and again. */
#define _DEFAULT_SOURCE
#include <dlfcn.h>
#include <unistd.h>

#include "check.h"

static long megabytesOfAddressSpace(void) {
  long pages;
  FILE *sizes = fopen("/proc/self/statm", "r");
  CHECK(sizes && fscanf(sizes, "%ld", &pages) == 1);
  fclose(sizes);
  return pages * sysconf(_SC_PAGESIZE) >> 20;
}

int main(int argc, char **argv) {
  CHECK(argc == 2);
  long before = megabytesOfAddressSpace();
  for (int round = 0; round < 20; round++) {
    void *plugin = dlopen(argv[1], RTLD_NOW);
    CHECK(plugin);
    void (*useSolver)(void);
    memcpy(&useSolver, &(void *){dlsym(plugin, "useSolver")}, sizeof useSolver);
    useSolver();
    CHECK(dlclose(plugin) == 0);
    /* One table has 240 MB, and the library itself 16. */
    CHECK(megabytesOfAddressSpace() - before < 8);
  }
  return 0;
}
