/* Das Nim-Spiel mit Menü, Computergegner und Misère-Variante. Regeln und Strategie liefert nim.h. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "nim.h"

enum { ENDE = -1 };

static int gegner = 0; /* 0: niemand, sonst der Spieler, den der Computer übernimmt */
static int schwierigkeit = 1;
static int misere = 0;

static void pruefe(nimStatus status) {
  if (status == nimOK) return;
  fprintf(stderr, "Fehler: %s\n", nimStatusText(status));
  exit(1);
}

static int ersterBuchstabe(void) {
  int c;
  do c = getchar();
  while (c != '\n' && isspace(c));
  return c;
}

/* Liest eine Zeile. Steht dort nicht genau eine Zahl, die in ein int passt, ist zahl negativ. */
static bool leseZahl(int *zahl) {
  int c = ersterBuchstabe();
  if (c == EOF) return false;
  long long wert = isdigit(c) ? 0 : -1;
  for (; isdigit(c); c = getchar())
    if (wert <= INT_MAX) wert = 10 * wert + (c - '0');
  for (; c != '\n' && c != EOF; c = getchar())
    if (!isspace(c)) wert = -1;
  *zahl = wert > INT_MAX ? -1 : (int)wert;
  return true;
}

/* Fragt, bis eine Zahl von min bis max kommt. Liefert ENDE, wenn die Eingabe zu Ende ist. */
static int frage(const char *text, int min, int max) {
  for (;;) {
    int zahl;
    printf("%s: ", text);
    fflush(stdout);
    if (!leseZahl(&zahl)) return ENDE;
    if (zahl >= min && zahl <= max) return zahl;
    printf("Bitte eine Zahl von %d bis %d eingeben.\n", min, max);
  }
}

int inputStart(void) { return frage("Anzahl der Streichhölzer", 1, INT_MAX); }
int inputMax(void) { return frage("Maximale Entnahme", 1, INT_MAX); }
int inputGegner(void) { return frage("Computer spielt (0 niemand, 1 oder 2)", 0, 2); }
int inputSchwierigkeit(void) { return frage("Schwierigkeit (1 bis 4)", 1, 4); }
int inputMisere(void) { return frage("Variante (0 normal, 1 Misère)", 0, 1); }

/* Zeigt das Menü und liefert die gewählte Taste, am Ende der Eingabe 'e'. */
char menue(int start, int max) {
  if (feof(stdin) || ferror(stdin)) return 'e';
  printf(
      "\n*======================================\n"
      "* Nim-Spiel\n"
      "*   a .. Anzahl der Streichhölzer (%d)\n"
      "*   m .. Maximale Entnahme (%d)\n"
      "*   g .. Computergegner (%d)\n"
      "*   d .. Schwierigkeit (%d)\n"
      "*   v .. Variante (%s)\n"
      "*   s .. Spielen\n"
      "*   e .. Programm beenden\n"
      "*======================================\n"
      "Deine Wahl: ",
      start, max, gegner, schwierigkeit, misere ? "Misère" : "normal");
  fflush(stdout);

  int taste = ersterBuchstabe();
  if (taste == EOF) return 'e';
  int rest = taste == '\n' ? taste : ersterBuchstabe();
  if (isalpha(taste) && isdigit(rest)) {
    ungetc(rest, stdin); /* "a 21" beantwortet gleich die nächste Frage. */
  } else {
    for (; rest != '\n' && rest != EOF; rest = getchar()) taste = '?';
  }
  return (char)tolower(taste);
}

static void zeige(uint64_t haufen) {
  for (uint64_t i = 0; i < haufen; i++) putchar('|');
  printf(" (%d)\n", (int)haufen);
}

/* Führt einen Zug aus. Liefert false, wenn die Eingabe zu Ende ist. */
static bool ziehe(nimGame *spiel, uint64_t *haufen, int spieler, int max) {
  nimMove zug = {0, 0};
  if (spieler == gegner) {
    pruefe(nimComputerMove(spiel, haufen, 1, schwierigkeit, &zug));
    printf("Spieler %d (Computer): %d\n", spieler, (int)zug.take);
    pruefe(nimPlay(spiel, haufen, 1, zug));
    return true;
  }
  for (;;) {
    int anzahl;
    printf("Spieler %d: ", spieler);
    fflush(stdout);
    if (!leseZahl(&anzahl)) return false;
    zug.take = anzahl < 0 ? 0 : (uint64_t)anzahl;
    if (nimPlay(spiel, haufen, 1, zug) == nimOK) return true;
    printf("Bitte 1 bis %d Streichhölzer nehmen.\n", max < (int)*haufen ? max : (int)*haufen);
  }
}

/* Liefert den Gewinner, 1 oder 2, oder 0, wenn die Eingabe vorher zu Ende ist. */
int spiele(int start, int max) {
  nimGame *spiel;
  uint64_t haufen = (uint64_t)start;
  int spieler = 1;
  bool vorbei = false, gewinnt;
  pruefe(nimNewMax((uint64_t)max, misere, &spiel));
  pruefe(nimSeed(spiel, (uint64_t)time(NULL) + (uint64_t)clock()));

  printf("\n=== Willkommen zum Nim Spiel ===\n\n");
  while (!vorbei) {
    zeige(haufen);
    if (!ziehe(spiel, &haufen, spieler, max)) break;
    spieler = 3 - spieler;
    pruefe(nimIsOver(spiel, &haufen, 1, &vorbei));
  }
  pruefe(nimWins(spiel, &haufen, 1, &gewinnt));
  nimDelete(spiel);
  return !vorbei ? 0 : gewinnt ? spieler : 3 - spieler;
}

int main(void) {
  char taste;
  int nimstart = 13, nimmax = 3, sieger;

  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 'd': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's':
        sieger = spiele(nimstart, nimmax);
        if (sieger != 0) printf("Spieler %d hat gewonnen\n", sieger);
        break;
      case 'e': putchar('\n'); break;
      default: puts("Bitte eine Taste aus dem Menü wählen.");
    }
  } while (taste != 'e');
  return 0;
}
