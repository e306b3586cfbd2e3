#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define ROT "\033[1;31m"
#define GRUEN "\033[32m"
#define GELB "\033[38;5;220m"
#define CYAN "\033[36m"
#define RESET "\033[0m"
#define CLEAR "\033[2J\033[H"

int gegner = 0, schwierigkeit = 1, misere = 0;

int frage(const char *text, int von, int bis) {
  int x = von - 1;
  while (1) {
    printf(CYAN "%s ➜ " RESET, text);
    int ok = scanf("%d", &x);
    scanf("%*[^\n]");
    if (ok == 1 && x >= von && x <= bis) return x;
    printf(ROT "✗ Nur %d bis %d!\n" RESET, von, bis);
  }
}

int inputStart() { return frage("Wie viele Hölzer", 2, 60); }
int inputMax() { return frage("Wie viele pro Zug", 1, 10); }
int inputGegner() { return frage("Bot als Spieler (0 = kein Bot)", 0, 2); }
int inputSchwierigkeit() { return frage("Bot-Stärke", 1, 4); }
int inputMisere() { return !misere; }

void haufen(int n, int max) {
  // die Hölzer, die man nehmen darf, sind rot
  for (int i = n; i > 0; i--) printf("%s|" RESET, i <= max ? ROT : GELB);
  printf(" (%d)\n", n);
}

int bot(int n, int max) {
  int ziel = misere ? n - 1 : n;
  printf("Bot denkt");
  for (int i = 0; i < 3; i++) {
    printf(".");
    fflush(stdout);
    usleep(250000);
  }
  switch (schwierigkeit) {
    case 4:
      if (ziel % (max + 1)) return ziel % (max + 1);
      // fall through
    case 3:
      if (ziel - max - 1 >= 1 && ziel - max - 1 <= max) return ziel - max - 1;
      // fall through
    case 2:
      if (ziel >= 1 && ziel <= max) return ziel;
  }
  return rand() % (n > max ? max : n) + 1;
}

int spiele(int start, int max) {
  int amZug = 1;
  printf(CLEAR GRUEN "Los geht's!\n" RESET);
  do {
    int z;
    haufen(start, max);
    if (amZug == gegner) {
      z = bot(start, max);
      printf(" und nimmt " ROT "%d" RESET "\n", z);
    } else {
      z = frage(amZug == 1 ? "Spieler 1" : "Spieler 2", 1, start < max ? start : max);
    }
    start -= z;
    amZug = amZug % 2 + 1;
  } while (start);
  return misere ? amZug : amZug % 2 + 1;
}

char menue(int start, int max) {
  char c;
  printf("╔══════════ NIM ══════════\n");
  printf("║ " GELB "a" RESET "  Anzahl: %d\n", start);
  printf("║ " GELB "m" RESET "  Maximum: %d\n", max);
  printf("║ " GELB "b" RESET "  Bot: %d\n", gegner);
  printf("║ " GELB "l" RESET "  Level: %d\n", schwierigkeit);
  printf("║ " GELB "x" RESET "  Misère [%s]\n", misere ? GRUEN "✓" RESET : " ");
  printf("║ " GELB "s" RESET "  Start\n");
  printf("║ " GELB "e" RESET "  Ende\n");
  printf("╚═════════════════════════\n➜ ");
  scanf(" %c", &c);
  return c;
}

int main() {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand(time(NULL) ^ getpid());
  do {
    printf(CLEAR);
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'b': gegner = inputGegner(); break;
      case 'l': schwierigkeit = inputSchwierigkeit(); break;
      case 'x': misere = inputMisere(); break;
      case 's':
        printf(GRUEN "🏆 Spieler %d gewinnt!\n" RESET, spiele(nimstart, nimmax));
        sleep(3);
        break;
    }
  } while (taste != 'e');
  return 0;
}
