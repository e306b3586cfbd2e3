/* How the shim in the student's shared object reaches the harness. */
typedef struct {
  int (*readKey)(int echoes);
  int (*keyIsDown)(void);
  long (*read)(int file, void *bytes, unsigned long size);
  int (*flush)(void *file);
  int (*getTerminal)(void *settings);
  int (*setTerminal)(const void *settings);
  void (*runCommand)(const char *command);
  /* In microseconds since 1970. */
  long long (*now)(void);
} Hooks;

extern __attribute__((visibility("default"))) Hooks cfNimHooks;
