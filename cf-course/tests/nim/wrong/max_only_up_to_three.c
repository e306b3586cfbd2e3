/* Fails: inputMax */
/* The first exercise's limit of three is taken as permanent, so inputMax refuses anything above 3. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  int pc, stufe, misere;
} Modus;
static Modus modus = {0, 1, 0};

static int abfrage(const char *frage, int unten, int oben) {
  int wert;

  printf("%s ", frage);
  while (scanf("%d", &wert) != 1 || wert < unten || wert > oben) {
    if (feof(stdin)) exit(1);
    scanf("%*[^\n]");
    printf("Erlaubt ist %d bis %d: ", unten, oben);
  }
  return wert;
}

int inputStart(void) { return abfrage("Wie groß ist der Haufen?", 1, 500); }
int inputMax(void) { return abfrage("Wie viele pro Zug?", 1, 3); }
int inputGegner(void) { return abfrage("Wen spielt der PC (0 = niemanden)?", 0, 2); }
int inputSchwierigkeit(void) { return abfrage("Welche Stufe?", 1, 4); }
int inputMisere(void) { return abfrage("Misère (1) oder normal (0)?", 0, 1); }

static int pc_zug(int n, int max) {
  int r = n - modus.misere;
  int sicht = modus.stufe == 4 ? n : (modus.stufe - 1) * (max + 1);

  if (r <= sicht && r % (max + 1)) return r % (max + 1);
  return rand() % (n < max ? n : max) + 1;
}

int spiele(int start, int max) {
  int wer = 2;

  while (start > 0) {
    wer = 3 - wer;
    if (wer == modus.pc) {
      int z = pc_zug(start, max);
      printf("Der PC nimmt %d.\n", z);
      start -= z;
      continue;
    }
    for (int i = 0; i < start; i++) printf("\033[33m|\033[0m");
    printf(" (%d)\n", start);
    start -= abfrage(wer == 1 ? "Spieler 1:" : "Spieler 2:", 1, start < max ? start : max);
  }
  return modus.misere ? 3 - wer : wer;
}

char menue(int start, int max) {
  char c = 'e';

  printf("\033[1mNim\033[0m\n a Anzahl (%d)\n m Entnahme (%d)\n", start, max);
  printf(" p PC-Gegner\n n Niveau\n b Bettler-Spiel\n s Spielen\n e Ende\n");
  scanf(" %c", &c);
  return c;
}

int main(void) {
  int nimstart = 13, nimmax = 3;
  char taste;

  srand(time(NULL));
  do {
    switch (taste = menue(nimstart, nimmax)) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'p': modus.pc = inputGegner(); break;
      case 'n': modus.stufe = inputSchwierigkeit(); break;
      case 'b': modus.misere = inputMisere(); break;
      case 's': printf("Spieler %d siegt.\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
