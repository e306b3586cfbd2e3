#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { NORMAL, MISERE };

int gegner = 0;
int schwierigkeit = 1;
int misere = NORMAL;

char liesTaste(void) {
  int erstes = getchar(), c = erstes;
  while (c != '\n' && c != EOF) c = getchar();
  return erstes == EOF ? 'e' : tolower(erstes);
}

// liefert 0, wenn etwas anderes als Ziffern kommt
int liesZahl(void) {
  int c, zahl = 0, kaputt = 0;
  while ((c = getchar()) != '\n') {
    if (c == EOF) exit(0);
    if (isdigit(c) && zahl < 10000)
      zahl = zahl * 10 + c - '0';
    else
      kaputt = 1;
  }
  return kaputt ? 0 : zahl;
}

int positiv(const char *text) {
  int zahl = 0;
  while (zahl == 0) {
    fputs(text, stdout);
    zahl = liesZahl();
  }
  return zahl;
}

int auswahl(const char *punkte[], int anzahl) {
  int nr;
  do {
    for (int i = 0; i < anzahl; i++) printf("\t%d) %s\n", i + 1, punkte[i]);
    printf("\tNummer: ");
    nr = liesZahl();
  } while (nr < 1 || nr > anzahl);
  return nr;
}

int inputStart(void) { return positiv("Streichhölzer am Anfang: "); }
int inputMax(void) { return positiv("Streichhölzer pro Zug: "); }

int inputGegner(void) {
  const char *p[] = {"Mensch gegen Mensch", "Mensch gegen Computer", "Computer gegen Mensch"};
  const int wert[] = {0, 2, 1};
  return wert[auswahl(p, 3) - 1];
}

int inputSchwierigkeit(void) {
  const char *p[] = {"Leicht", "Mittel", "Schwer", "Unschlagbar"};
  return auswahl(p, 4);
}

int inputMisere(void) {
  const char *p[] = {"Original", "Misère"};
  return auswahl(p, 2) == 2 ? MISERE : NORMAL;
}

void optionen(void) {
  char t;
  do {
    printf("\n-- Optionen --\n");
    printf("g - Gegner\nl - Level\nv - Variante\nz - Zurück\n? ");
    t = liesTaste();
    if (t == 'g') gegner = inputGegner();
    if (t == 'l') schwierigkeit = inputSchwierigkeit();
    if (t == 'v') misere = inputMisere();
  } while (t != 'z' && !feof(stdin));
}

int berechneZug(int rest, int max) {
  int schritt = max + 1;
  int ziel = misere == MISERE ? 1 : 0;

  if (schwierigkeit == 3 && rest > ziel + schritt) ziel += schritt;
  if (schwierigkeit == 4)
    while (ziel + schritt < rest) ziel += schritt;
  if (schwierigkeit > 1 && rest > ziel && rest - ziel <= max) return rest - ziel;
  return rand() % (rest < max ? rest : max) + 1;
}

int spiele(int start, int max) {
  int rest = start, aktiv = 1;

  for (;;) {
    int zug;
    for (int i = 0; i < rest; i++) {
      if (i > 0 && i % 5 == 0) fputs("  ", stdout);
      putchar('|');
    }
    putchar('\n');
    if (aktiv == gegner) {
      zug = berechneZug(rest, max);
      puts("Der Computer hat gezogen.");
    } else {
      printf("Spieler %d ist am Zug.\n", aktiv);
      while ((zug = positiv("Anzahl: ")) > max || zug > rest) puts("Zu viele.");
    }
    if ((rest -= zug) == 0) break;
    aktiv = 3 - aktiv;
  }
  return misere == MISERE ? 3 - aktiv : aktiv;
}

char menue(int start, int max) {
  printf("\n-- Hauptmenü --\n");
  printf("A - Anzahl (%d)\nM - Maximale Entnahme (%d)\n", start, max);
  printf("O - Optionen (Computer, Misère)\nS - Spielen\nE - Ende\n? ");
  return liesTaste();
}

int main(void) {
  char taste;
  int nimstart = 13, nimmax = 3;

  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'o': optionen(); break;
      case 's': printf("Sieg für Spieler %d.\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
