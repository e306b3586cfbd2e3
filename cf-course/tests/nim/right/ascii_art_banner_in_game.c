#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char menue(int start, int max);
int spiele(int start, int max);
int inputStart();
int inputMax();
int inputGegner();
int inputSchwierigkeit();
int inputMisere();
int eingabe(int klein, int gross);
int zufall(int obergrenze);
void reihe(char zeichen, int wieOft);

int gegner = 0, schwierigkeit = 1, misere = 0;

int main(int argc, char *argv[]) {
  char taste;
  int nimstart = 13, nimmax = 3;

  srand(time(NULL));
  puts(" _   _ ___ __  __ ");
  puts("| \\ | |_ _|  \\/  |");
  puts("|  \\| || || |\\/| |");
  puts("| |\\  || || |  | |");
  puts("|_| \\_|___|_|  |_|");
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'k': gegner = inputGegner(); break;
      case 'n': schwierigkeit = inputSchwierigkeit(); break;
      case 'u': misere = inputMisere(); break;
      case 's': {
        int w = spiele(nimstart, nimmax);
        printf("  \\o/\n   |    Spieler %d ist der Champion!\n  / \\\n", w);
        break;
      }
    }
  } while (taste != 'e');
  return 0;
}

char menue(int start, int max) {
  char c;
  printf(" ______________________________\n");
  printf("|                              |\n");
  printf("|  <a> Anzahl ............ %-3d |\n", start);
  printf("|  <m> Max. Entnahme ..... %-3d |\n", max);
  printf("|  <k> KI-Spieler ........ %-3d |\n", gegner);
  printf("|  <n> Niveau ............ %-3d |\n", schwierigkeit);
  printf("|  <u> Umgekehrt (Misere)  %-3d |\n", misere);
  printf("|  <s> Spielen   <e> Ende      |\n");
  printf("|______________________________|\n ==> ");
  scanf(" %c", &c);
  return c;
}

int spiele(int start, int max) {
  int wer = 2, z;

  puts("+--------------------------+");
  puts("|                          |");
  puts("| Willkommen zum Nim Spiel |");
  puts("|                          |");
  puts("+--------------------------+");
  for (int n = start; n > 0; n -= z) {
    int erlaubt = max > n ? n : max;
    wer = wer == 2 ? 1 : 2;
    reihe('o', n);
    reihe('|', n);
    if (wer != gegner) {
      printf("(^_^) Spieler %d", wer);
      z = eingabe(1, erlaubt);
      continue;
    }
    z = zufall(erlaubt);
    for (int k = 0; k * (max + 1) < n; k++) {
      int t = n - misere - k * (max + 1);
      if (t >= 1 && t <= erlaubt && (schwierigkeit == 4 || k < schwierigkeit - 1)) z = t;
    }
    printf("[o_o] KI ==> %d\n", z);
  }
  return misere ? 3 - wer : wer;
}

void reihe(char zeichen, int wieOft) {
  printf("   ");
  while (wieOft--) printf("%c ", zeichen);
  printf("\n");
}

int zufall(int obergrenze) { return (int)(rand() / (RAND_MAX + 1.0) * obergrenze) + 1; }

int eingabe(int klein, int gross) {
  int z;
  printf(" ==> ");
  scanf("%d", &z);
  while (z < klein || z > gross) {
    printf("(x_x) %d..%d ==> ", klein, gross);
    scanf("%d", &z);
  }
  return z;
}

int inputStart() {
  printf("Anzahl");
  return eingabe(1, 40);
}
int inputMax() {
  printf("Entnahme");
  return eingabe(1, 40);
}
int inputGegner() {
  printf("KI spielt 1 oder 2, 0 ist ohne KI");
  return eingabe(0, 2);
}
int inputSchwierigkeit() {
  printf("Niveau 1..4");
  return eingabe(1, 4);
}
int inputMisere() {
  printf("Umgekehrt 0/1");
  return eingabe(0, 1);
}
