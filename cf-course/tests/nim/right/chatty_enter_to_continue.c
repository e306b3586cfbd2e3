#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int gegner = 0;
int schwierigkeit = 1;
int misere = 0;

void pufferLeeren() {
  while (getchar() != '\n') {
  }
}

void weiter() {
  printf("Drücke Enter, um fortzufahren...");
  pufferLeeren();
}

int zahlEinlesen() {
  int zahl;
  while (scanf("%d", &zahl) != 1) {
    pufferLeeren();
    printf("Das war leider keine Zahl. Versuch es noch einmal: ");
  }
  pufferLeeren();
  return zahl;
}

int jaNein() {
  char antwort;
  do {
    printf(" (j/n) ");
    scanf(" %c", &antwort);
    pufferLeeren();
  } while (antwort != 'j' && antwort != 'n');
  return antwort == 'j';
}

int inputStart() {
  printf("Mit wie vielen Streichhölzern möchtest du spielen? ");
  int zahl = zahlEinlesen();
  while (zahl < 1 || zahl > 50) {
    printf("In die Schachtel passen nur 1 bis 50 Stück. Neue Eingabe: ");
    zahl = zahlEinlesen();
  }
  printf("Alles klar, wir spielen mit %d Streichhölzern.\n", zahl);
  return zahl;
}

int inputMax() {
  printf("Wie viele darf man höchstens auf einmal nehmen? ");
  int zahl = zahlEinlesen();
  while (zahl < 1) {
    printf("Mindestens 1 muss es schon sein. Neue Eingabe: ");
    zahl = zahlEinlesen();
  }
  return zahl;
}

int inputGegner() {
  printf("Möchtest du gegen den Computer spielen?");
  if (!jaNein()) return 0;
  printf("Soll der Computer anfangen?");
  if (jaNein()) return 1;
  return 2;
}

int inputSchwierigkeit() {
  int zahl;
  do {
    printf("Wie schlau soll der Computer sein, von 1 (gar nicht) bis 4 (sehr)? ");
    zahl = zahlEinlesen();
  } while (zahl < 1 || zahl > 4);
  return zahl;
}

int inputMisere() {
  printf("Soll verlieren, wer das letzte Streichholz nimmt?");
  return jaNein();
}

int ueberlegen(int hoelzer, int max) {
  int wunsch = 0;
  if (schwierigkeit == 4)
    wunsch = (hoelzer - misere) % (max + 1);
  else if (schwierigkeit >= 2 && hoelzer - misere <= max)
    wunsch = hoelzer - misere;
  else if (schwierigkeit == 3)
    wunsch = hoelzer - misere - (max + 1);

  while (wunsch < 1 || wunsch > max || wunsch > hoelzer) wunsch = rand() % max + 1;
  return wunsch;
}

int spiele(int start, int max) {
  int hoelzer = start, spieler = 1, anderer = 2;

  printf("\nHerzlich willkommen! Spieler 1 und Spieler 2 nehmen abwechselnd 1 bis %d Hölzer.\n", max);
  printf("Wer das letzte nimmt, hat %s. Viel Spaß!\n", misere ? "verloren" : "gewonnen");
  weiter();
  while (hoelzer > 0) {
    int zug;
    printf("\nAuf dem Tisch liegen noch %d Streichhölzer:\n", hoelzer);
    for (int i = 0; i < hoelzer; i++) printf(" |");
    printf("\n");
    if (spieler == gegner) {
      zug = ueberlegen(hoelzer, max);
      printf("Hmm, ich glaube, von den %d nehme ich mir %d.\n", hoelzer, zug);
    } else {
      printf("Spieler %d, du bist dran! Wie viele möchtest du? ", spieler);
      zug = zahlEinlesen();
    }
    if (zug < 1)
      printf("Nicht schummeln, mindestens 1 musst du nehmen!\n");
    else if (zug > max)
      printf("Nicht so gierig, mehr als %d sind nicht erlaubt!\n", max);
    else if (zug > hoelzer)
      printf("So viele sind gar nicht mehr da!\n");
    else {
      int merke = spieler;
      hoelzer -= zug;
      spieler = anderer;
      anderer = merke;
    }
  }
  return misere ? spieler : anderer;
}

char menue(int start, int max) {
  char wahl;
  printf("\nWas möchtest du als Nächstes tun?\n");
  printf("  Drücke a, um die Anzahl der Streichhölzer zu ändern (zurzeit %d).\n", start);
  printf("  Drücke m, um die maximale Entnahme zu ändern (zurzeit %d).\n", max);
  printf("  Drücke c, um den Computergegner einzustellen.\n");
  printf("  Drücke w, um die Schwierigkeit zu wählen.\n");
  printf("  Drücke v, um die Variante (Misère) zu wählen.\n");
  printf("  Drücke s zum Spielen oder e zum Beenden.\n");
  scanf(" %c", &wahl);
  pufferLeeren();
  return wahl;
}

int main() {
  char taste;
  int nimstart = 13;
  int nimmax = 3;
  int sieger;

  srand(time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'c': gegner = inputGegner(); break;
      case 'w': schwierigkeit = inputSchwierigkeit(); break;
      case 'v': misere = inputMisere(); break;
      case 's':
        sieger = spiele(nimstart, nimmax);
        printf("Schade, Spieler %d. Gewonnen hat diesmal Spieler %d!\n", 3 - sieger, sieger);
        weiter();
        break;
      case 'e': printf("Danke fürs Spielen, bis bald!\n"); break;
      default: printf("Das habe ich leider nicht verstanden.\n");
    }
  } while (taste != 'e');
  return 0;
}
