/* Replaces glibc's allocator for the whole process, so that chosen requests fail. While it is armed,
 * requests that succeed also overwrite errno, as C allows. Include it before MemoryTest.h. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Requests are numbered from 0, and those from firstFailure to lastFailure fail. */
static volatile bool armed;
static volatile long requests, firstFailure, lastFailure, liveBlocks;

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

static bool granted(void) {
  if (!armed) return true;
  long number = requests++;
  bool fails = number >= firstFailure && number <= lastFailure;
  errno = fails ? ENOMEM : EAGAIN;
  return !fails;
}

static void *counted(void *block) {
  liveBlocks += block != NULL;
  return block;
}

void *malloc(size_t size) { return granted() ? counted(__libc_malloc(size)) : NULL; }

void *calloc(size_t count, size_t size) { return granted() ? counted(__libc_calloc(count, size)) : NULL; }

void *realloc(void *block, size_t size) {
  if (!block) return malloc(size);
  return granted() ? __libc_realloc(block, size) : NULL;
}

int posix_memalign(void **block, size_t alignment, size_t size) {
  if (!granted()) return ENOMEM;
  *block = counted(__libc_memalign(alignment, size));
  return 0;
}

void free(void *block) {
  liveBlocks -= block != NULL;
  __libc_free(block);
  if (armed) errno = EAGAIN;
}

/* The solver's table comes from here. */
void *mmap64(void *address, size_t size, int access, int flags, int file, off64_t offset) {
  return granted() ? (void *)syscall(SYS_mmap, address, size, access, flags, file, offset) : MAP_FAILED;
}

void *mmap(void *address, size_t size, int access, int flags, int file, off_t offset) {
  return mmap64(address, size, access, flags, file, offset);
}

/* As on a system without huge pages. */
int madvise(void *address, size_t size, int advice) {
  (void)address, (void)size, (void)advice;
  errno = EINVAL;
  return -1;
}
