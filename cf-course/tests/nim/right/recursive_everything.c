// Nim, fast ohne Schleifen
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

static void striche(int n) {
  if (n == 0) return;
  putchar('|');
  striche(n - 1);
}

static int hole(const char *text, int min, int max) {
  int wert;
  printf("%s: ", text);
  if (scanf("%d", &wert) != 1) {
    if (scanf("%*s") == EOF) exit(1);
  } else if (min <= wert && wert <= max) {
    return wert;
  }
  puts("Falsche Eingabe.");
  return hole(text, min, max);
}

// Gewinnzug mit hoechstens "tiefe" eigenen Zuegen, sonst 0
static int suche(int n, int max, int tiefe) {
  if (tiefe == 0 || n <= 0) return 0;
  if (n <= max) return n;
  return suche(n - max - 1, max, tiefe - 1);
}

static int runde(int n, int max, int wer) {
  int grenze = n < max ? n : max;
  int zug;

  striche(n);
  printf(" (%d)\n", n);
  if (n == 0) return misere ? wer : 3 - wer;

  if (wer == gegner) {
    zug = suche(n - misere, max, schwierigkeit == 4 ? n : schwierigkeit - 1);
    if (zug == 0) zug = 1 + rand() % grenze;
    printf("Computer: %d\n", zug);
  } else {
    zug = hole(wer == 1 ? "Spieler 1" : "Spieler 2", 1, grenze);
  }
  return runde(n - zug, max, 3 - wer);
}

int spiele(int start, int max) {
  puts("=== Willkommen zum Nim Spiel ===");
  return runde(start, max, 1);
}

int inputStart() { return hole("Startwert", 1, 1000); }

int inputMax() { return hole("Maximum", 1, 1000); }

int inputGegner() { return hole("Nummer des Computers (0 = keiner)", 0, 2); }

int inputSchwierigkeit() { return hole("Stufe", 1, 4); }

int inputMisere() { return hole("Letztes Holz gewinnt (0) oder verliert (1)", 0, 1); }

char menue(int start, int max) {
  char t;
  printf("\n(a)nzahl %d | (m)aximum %d | (g)egner %d | s(t)ufe %d | m(i)sere %d | (s)pielen | (e)nde\n",
         start, max, gegner, schwierigkeit, misere);
  if (scanf(" %c", &t) != 1) return 'e';
  switch (t) {
    case 'a':
    case 'm':
    case 'g':
    case 't':
    case 'i':
    case 's':
    case 'e': return t;
  }
  return menue(start, max);
}

int main() {
  int nimstart = 13, nimmax = 3;
  char taste;
  srand(time(NULL));
  do {
    switch (taste = menue(nimstart, nimmax)) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 't': schwierigkeit = inputSchwierigkeit(); break;
      case 'i': misere = inputMisere(); break;
      case 's': printf("%d. Spieler siegt\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
}
