/* Fails: stufe3 stufe4 misere */
/* nimmax+1 is taken to be the constant 4, so levels 3 and 4 (also in misere) are right only when max is 3. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SICHER 4

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

void zeige_haufen(int n) {
  printf("  ");
  for (int i = 0; i < n; ++i) printf("|");
  printf("   -- %d --\n", n);
}

int lese_int(const char *hinweis, int kleinste, int groesste) {
  int n;
  printf("%s: ", hinweis);
  scanf("%d", &n);
  if (n >= kleinste && n <= groesste) return n;
  printf("Bitte %d bis %d!\n", kleinste, groesste);
  return lese_int(hinweis, kleinste, groesste);
}

int inputStart() { return lese_int("Startanzahl", 1, 80); }
int inputMax() { return lese_int("Höchstens pro Zug", 1, 80); }
int inputGegner() { return lese_int("Computer = Spieler (0 für keinen)", 0, 2); }
int inputSchwierigkeit() { return lese_int("Stufe", 1, 4); }

int inputMisere() {
  char c;
  printf("Misère [j/n]: ");
  scanf(" %c", &c);
  return c == 'j';
}

int waehle_zug(int n, int erlaubt) {
  int z, r = n - misere;
  if (schwierigkeit >= 2 && r >= 1 && r <= erlaubt) return r;
  for (z = 1; z <= erlaubt; ++z) {
    if (schwierigkeit == 3 && r - z == SICHER) return z;
    if (schwierigkeit == 4 && (r - z) % SICHER == 0) return z;
  }
  return rand() % erlaubt + 1;
}

int spiele(int start, int max) {
  int zuege;
  for (zuege = 0; start > 0; ++zuege) {
    int erlaubt = start < max ? start : max;
    zeige_haufen(start);
    if (zuege % 2 + 1 == gegner) {
      int z = waehle_zug(start, erlaubt);
      printf("Computerzug: %d\n", z);
      start -= z;
    } else {
      start -= lese_int(zuege % 2 ? "Spieler 2" : "Spieler 1", 1, erlaubt);
    }
  }
  return (zuege + misere + 1) % 2 + 1;
}

char menue(int start, int max) {
  char c;
  printf("##########\n# a Anzahl: %d\n# m Entnahme: %d\n", start, max);
  printf("# g Gegner: %d\n# t Stufe: %d\n# b Misère: %d\n", gegner, schwierigkeit, misere);
  printf("# s Spielen\n# e Ende\n##########\n");
  scanf(" %c", &c);
  return c;
}

int main() {
  char taste;
  int nimstart = 13, nimmax = 3;
  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 't': schwierigkeit = inputSchwierigkeit(); break;
      case 'b': misere = inputMisere(); break;
      case 's': printf("Gewonnen hat Spieler %d.\n", spiele(nimstart, nimmax)); break;
    }
  } while (taste != 'e');
  return 0;
}
