#define _CRT_SECURE_NO_WARNINGS
#include <windows.h>
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct Settings {
  int cpu, level, misere;
} cfg = {0, 1, 0};

static void colour(WORD c) { SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c); }

static void gotoxy(int x, int y) {
  COORD pos;
  pos.X = (SHORT)x;
  pos.Y = (SHORT)y;
  SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), pos);
}

static int number(int low, int high) {
  char buf[32];
  int n;
  while (!fgets(buf, sizeof buf, stdin) || sscanf(buf, "%d", &n) != 1 || n < low || n > high) {
    Beep(440, 150);
    colour(FOREGROUND_RED | FOREGROUND_INTENSITY);
    printf("Enter a number from %d to %d: ", low, high);
    colour(7);
  }
  return n;
}

int inputStart(void) {
  printf("\nMatches: ");
  return number(1, 70);
}

int inputMax(void) {
  printf("\nLimit per turn: ");
  return number(1, 9);
}

int inputGegner(void) {
  printf("\nComputer goes (f)irst, (l)ast or (n)ot at all? ");
  for (;;) {
    switch (_getch()) {
      case 'n': return 0;
      case 'f': return 1;
      case 'l': return 2;
    }
  }
}

int inputSchwierigkeit(void) {
  printf("\nSkill (1 = random ... 4 = perfect): ");
  return number(1, 4);
}

int inputMisere(void) { return cfg.misere ^ 1; }

static int cpuTurn(int left, int limit) {
  int spare = left - cfg.misere;
  int horizon[] = {0, 0, limit, 2 * limit + 1, left};
  if (spare <= horizon[cfg.level] && spare % (limit + 1) != 0) return spare % (limit + 1);
  return rand() % min(left, limit) + 1;
}

int spiele(int start, int max) {
  int left = start, player = 1, last = 0, i;

  while (1) {
    system("cls");
    printf("|=========== NIM ===========|\n");
    gotoxy(4, 2);
    colour(14);
    for (i = 0; i < left; i++) _putch('|');
    colour(7);
    printf("  x%d\n\n", left);
    if (last) printf("Last move: %d\n", last);
    if (player == cfg.cpu) {
      Sleep(1200);
      last = cpuTurn(left, max);
    } else {
      printf("Player %d takes: ", player);
      last = number(1, min(left, max));
    }
    left -= last;
    if (left == 0) return cfg.misere ? 3 - player : player;
    player = 3 - player;
  }
}

char menue(int start, int max) {
  system("cls");
  colour(11);
  printf("|=========== NIM ===========|\n");
  colour(7);
  printf(" a  Matches      %d\n m  Limit        %d\n", start, max);
  printf(" 1  Computer     %d\n 2  Skill        %d\n", cfg.cpu, cfg.level);
  printf(" 3  Misere       %s\n", cfg.misere ? "ON" : "OFF");
  printf(" s  Start\n e  Exit\n");
  return (char)_getch();
}

int main(void) {
  char taste;
  int nimstart = 13, nimmax = 3;

  srand((unsigned int)time(NULL));
  do {
    taste = menue(nimstart, nimmax);
    switch (taste) {
      case 'a': nimstart = inputStart(); break;
      case 'm': nimmax = inputMax(); break;
      case '1': cfg.cpu = inputGegner(); break;
      case '2': cfg.level = inputSchwierigkeit(); break;
      case '3': cfg.misere = inputMisere(); break;
      case 's':
        printf("\nPLAYER %d WINS - press any key\n", spiele(nimstart, nimmax));
        while (!_kbhit()) Sleep(50);
        _getch();
        break;
    }
  } while (taste != 'e');
  return 0;
}
