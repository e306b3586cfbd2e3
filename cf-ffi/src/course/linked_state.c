/* Calls whichever cfState the linker chose. Rust would bind such a call to its own definition. */
typedef struct {
  unsigned int **board;
  unsigned int currentPlayer, movesDone;
  int lastRow, lastColumn;
} CF;

int cfState(CF game, unsigned int player);

int cf_linked_state(CF game, unsigned int player) { return cfState(game, player); }
