// Nim.c : Einstiegspunkt der Konsolenanwendung.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <Windows.h>

#pragma warning(disable : 4244)

int gegner = 0;
int schwierigkeit = 1;
BOOL misere = FALSE;

int ZahlAbfragen(const char *szText, int iVon, int iBis) {
  int iWert = 0, iOk;
  do {
    printf_s("%s", szText);
    iOk = scanf_s("%d", &iWert);
    while (getchar() != '\n')
      ;
  } while (iOk != 1 || iWert < iVon || iWert > iBis);
  return iWert;
}

int inputStart() { return ZahlAbfragen("Bitte Anzahl eingeben (max. 100): ", 1, 100); }

int inputMax() { return ZahlAbfragen("Bitte maximale Entnahme eingeben: ", 1, 100); }

int inputGegner() {
  return ZahlAbfragen("[1] Computer ist Spieler 1\n[2] Computer ist Spieler 2\n[3] Kein Computer\n", 1, 3) %
         3;
}

int inputSchwierigkeit() { return ZahlAbfragen("[1] Zufall\n[2] Einfach\n[3] Normal\n[4] Profi\n", 1, 4); }

int inputMisere() {
  char cAntwort;
  printf_s("Misere aktivieren? (J/N): ");
  scanf_s(" %c", &cAntwort, 1);
  return cAntwort == 'J' || cAntwort == 'j';
}

int ComputerZug(int iRest, int iMax) {
  int iZiel = misere ? iRest - 1 : iRest;
  int iZug = iZiel % (iMax + 1);
  BOOL bErkannt = FALSE;

  if (schwierigkeit == 2) bErkannt = iZiel <= iMax;
  if (schwierigkeit == 3) bErkannt = iZiel <= 2 * iMax + 1;
  if (schwierigkeit == 4) bErkannt = TRUE;
  if (!bErkannt || iZug == 0) {
    iZug = rand() % min(iRest, iMax) + 1;
  }
  return iZug;
}

int spiele(int start, int max) {
  int iRest = start;
  BOOL bErster = FALSE;

  while (iRest > 0) {
    bErster = !bErster;
    int iSpieler = bErster ? 1 : 2;
    printf_s("(%d) ", iRest);
    for (int i = 0; i < iRest; i++) {
      printf_s("|");
    }
    printf_s("\nSpieler %d ist an der Reihe.\n", iSpieler);
    if (iSpieler == gegner) {
      int iZug = ComputerZug(iRest, max);
      Sleep(800);
      printf_s("Der Computer entnimmt %d.\n", iZug);
      iRest -= iZug;
    } else {
      iRest -= ZahlAbfragen("Entnahme: ", 1, min(iRest, max));
    }
  }
  return bErster != misere ? 1 : 2;
}

char menue(int start, int max) {
  char cTaste;
  system("cls");
  printf_s("Nim-Spiel\n=========\n");
  printf_s("[a] Anzahl der Streichhoelzer: %d\n", start);
  printf_s("[m] Maximale Entnahme: %d\n", max);
  printf_s("[g] Gegner: %d\n[k] KI-Stufe: %d\n[x] Misere: %d\n", gegner, schwierigkeit, misere);
  printf_s("[s] Spielen\n[e] Beenden\n\nIhre Auswahl: ");
  scanf_s(" %c", &cTaste, (unsigned)sizeof(cTaste));
  return cTaste;
}

int main(void) {
  char taste;
  int nimstart = 13;
  int nimmax = 3;

  SetConsoleTitleA("Nim");
  srand(GetTickCount());
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case 'g': gegner = inputGegner(); break;
      case 'k': schwierigkeit = inputSchwierigkeit(); break;
      case 'x': misere = inputMisere(); break;
      case 's':
        printf_s("Spieler %d hat das Spiel gewonnen.\n", spiele(nimstart, nimmax));
        system("pause");
        break;
    }
  } while (taste != 'e');
  return 0;
}
