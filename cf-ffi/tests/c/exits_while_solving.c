/* Ends while another thread searches. That thread must not lose its table. */
#define _DEFAULT_SOURCE
#include <pthread.h>
#include <time.h>

#include "check.h"
#include "cf_ext.h"

static pthread_t searcher;

static void *searchForYears(void *unused) {
  cfAnySolve(cfAnyNew(10, 9, 4));
  return unused;
}

/* Returns once the other thread has had this much more processor time. */
static void letItSearch(long milliseconds) {
  clockid_t clock;
  CHECK(pthread_getcpuclockid(searcher, &clock) == 0);
  long start = -1, now;
  do {
    struct timespec used;
    CHECK(clock_gettime(clock, &used) == 0);
    now = used.tv_sec * 1000 + used.tv_nsec / 1000000;
    if (start < 0) start = now;
  } while (now - start < milliseconds);
}

/* Destructors run from the highest priority down, so this one comes after the library's. */
static void afterTheLibrarysDestructor(void) { letItSearch(100); }
__attribute__((used, section(".fini_array.00099"))) static void (*last)(void) = afterTheLibrarysDestructor;

int main(void) {
  CHECK(pthread_create(&searcher, NULL, searchForYears, NULL) == 0);
  letItSearch(100);
  return 0;
}
