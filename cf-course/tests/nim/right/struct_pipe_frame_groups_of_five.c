#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  int gegner;
  int stufe;
  int misere;
} Optionen;

int leseZahl(void) {
  int z, c;
  if (scanf("%d", &z) != 1) z = -1;
  while ((c = getchar()) != '\n' && c != EOF)
    ;
  return z;
}

void zeichne(int n) {
  printf("\n   ");
  for (int i = 1; i <= n; i++) {
    printf("|");
    if (i % 5 == 0) printf(" ");
  }
  printf("  [%d]\n", n);
}

int ki(int n, int max, const Optionen *o) {
  int ideal = (n - o->misere) % (max + 1);
  int runden = (n - o->misere) / (max + 1);

  if (ideal > 0) {
    if (o->stufe == 4) return ideal;
    if (o->stufe == 3 && runden <= 1) return ideal;
    if (o->stufe == 2 && runden == 0) return ideal;
  }
  return rand() % (n < max ? n : max) + 1;
}

int spiele(int start, int max, const Optionen *o) {
  int n = start, runde = 0;

  while (n > 0) {
    int dran = runde % 2 + 1, weg;
    zeichne(n);
    if (dran == o->gegner) {
      weg = ki(n, max, o);
      printf("Zug %d - Computer (Spieler %d) nimmt %d\n", runde + 1, dran, weg);
    } else {
      printf("Zug %d - Spieler %d nimmt: ", runde + 1, dran);
      weg = leseZahl();
      while (weg < 1 || weg > max || weg > n) {
        printf("Geht nicht, nochmal: ");
        weg = leseZahl();
      }
    }
    n -= weg;
    runde++;
  }
  return o->misere ? runde % 2 + 1 : (runde - 1) % 2 + 1;
}

char menue(int start, int max, const Optionen *o) {
  char wahl;
  printf("+---+------------------------+-----+\n");
  printf("|            N I M                 |\n");
  printf("+---+------------------------+-----+\n");
  printf("| a | Anzahl Hoelzer         | %3d |\n", start);
  printf("| m | Maximale Entnahme      | %3d |\n", max);
  printf("| c | Computer ist Spieler   | %3d |\n", o->gegner);
  printf("| k | Koennen des Computers  | %3d |\n", o->stufe);
  printf("| b | Bettler-Spiel          | %3s |\n", o->misere ? "an" : "aus");
  printf("| s | Spielen                |     |\n");
  printf("| e | Ende                   |     |\n");
  printf("+---+------------------------+-----+\n");
  printf("Auswahl: ");
  scanf(" %c", &wahl);
  return wahl;
}

int inputStart(void) {
  int z;
  do {
    printf("Hoelzer (mind. 1): ");
    z = leseZahl();
  } while (z < 1);
  return z;
}

int inputMax(void) {
  int z;
  do {
    printf("Entnahme (mind. 1): ");
    z = leseZahl();
  } while (z < 1);
  return z;
}

int inputGegner(void) {
  int z;
  do {
    printf("Computer ist Spieler 1 oder 2 (0 = aus): ");
    z = leseZahl();
  } while (z < 0 || z > 2);
  return z;
}

int inputSchwierigkeit(void) {
  int z;
  do {
    printf("Stufe 1 bis 4: ");
    z = leseZahl();
  } while (z < 1 || z > 4);
  return z;
}

int inputMisere(void) {
  int z;
  do {
    printf("1 = Original, 2 = Bettler-Spiel: ");
    z = leseZahl();
  } while (z != 1 && z != 2);
  return z - 1;
}

int main(void) {
  Optionen opt = {0, 1, 0};
  int nimstart = 13, nimmax = 3;
  char taste;

  srand(time(0));
  do {
    taste = menue(nimstart, nimmax, &opt);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': opt.gegner = inputGegner(); break;
      case 'k': opt.stufe = inputSchwierigkeit(); break;
      case 'b': opt.misere = inputMisere(); break;
      case 's': printf("\n>>> Sieger: Spieler %d <<<\n\n", spiele(nimstart, nimmax, &opt)); break;
    }
  } while (taste != 'e');
  return 0;
}
