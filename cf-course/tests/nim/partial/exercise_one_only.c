#include <stdio.h>

int spiele() {
  int hoelzer = 13;
  int spieler = 1;
  int zug;

  printf("=== Willkommen zum Nim Spiel ===\n\n");
  while (1) {
    for (int i = 0; i < hoelzer; i++) printf("|");
    printf(" (%d)\nSpieler %d: ", hoelzer, spieler);
    scanf("%d", &zug);
    if (zug < 1 || zug > 3) {
      printf("Bitte 1, 2 oder 3 nehmen.\n");
    } else if (zug > hoelzer) {
      printf("So viele gibt es nicht mehr.\n");
    } else {
      hoelzer -= zug;
      if (hoelzer == 0) return spieler;
      spieler = 3 - spieler;
    }
  }
}

int main() {
  int sieger = spiele();
  printf("Spieler %d hat gewonnen!\n", sieger);
  return 0;
}
