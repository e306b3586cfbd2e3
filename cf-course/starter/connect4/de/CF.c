/* Dein Vier gewinnt. Schreibe die 16 Funktionen eine nach der anderen, von oben nach unten:
 *
 *   1. Schalte die Funktion ein: Mach aus dem `#if 0` darüber ein `#if 1`.
 *   2. Ersetze ihren Rumpf durch deinen Code. Zeilen wie `(void)game;` verhindern nur, dass der
 *      Compiler vor einem unbenutzten Parameter warnt. Du kannst sie also mitlöschen.
 *   3. Teste mit `make check` und bessere nach, bis die Funktion ein PASS bekommt.
 *
 * Solange eine Funktion ausgeschaltet ist, springt die Bibliothek für sie ein. Jede Funktion darf die
 * aufrufen, die über ihr stehen, egal ob sie von dir oder aus der Bibliothek kommen. Rufe keine auf,
 * die weiter unten steht: Sonst hast du schnell zwei Funktionen, die sich endlos gegenseitig aufrufen.
 *
 * Beim Spielen heißen die Spalten 1 bis 7, aber game.board[Spalte][Zeile] zählt ab 0:
 *
 *   Zeile 5  | | | | | | | |
 *   Zeile 4  | | | | | | | |
 *   Zeile 3  | | | | | | | |
 *   Zeile 2  | | | | | | | |
 *   Zeile 1  | | | |X| | | |    Nach den Zügen 4, 4 und 5:
 *   Zeile 0  | | | |O|O| | |    board[3][0] und board[4][0] sind One, board[3][1] ist Two.
 *   Spalte    0 1 2 3 4 5 6
 *
 * Ein CF beschreibt eine Stellung, enthält aber nur einen Zeiger auf das Spielfeld. `CF copy = game;`
 * kopiert also kein einziges Feld, und wer in copy.board schreibt, ändert auch das Spielfeld des
 * Aufrufers. Außer cfDeleteCF darf hier keine Funktion die Stellung verändern, die sie bekommt. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "CF.h"

/* ---- Das Spielfeld lesen ---- */

/* 1. Wer ist nach diesem Spieler am Zug? Auf One folgt Two, auf Two folgt One. None bleibt None. */
#if 0
Player cfNextPlayer(Player player) {
  (void)player;
  return None;
}
#endif

/* 2. Kann man hier einen Stein einwerfen? Nur wenn die Spalte eine von 1 bis 7 ist und noch ein leeres
 * Feld hat. Ob schon jemand gewonnen hat, spielt keine Rolle. In column kann jede vorzeichenlose Zahl
 * stehen, auch 0, 8 oder 257. Prüfe sie also, bevor du sie als Index benutzt. */
#if 0
bool cfIsMove(CF game, unsigned int column) {
  (void)game;
  (void)column;
  return false;
}
#endif

/* 3. Sind alle 42 Felder belegt? Ob jemand gewonnen hat, spielt keine Rolle. */
#if 0
bool cfFinished(CF game) {
  (void)game;
  return false;
}
#endif

/* 4. Schreibe das Spielfeld als String nach result: sechs Zeilen, die oberste zuerst. Eine Zeile sieht
 * so aus: "|O| |X|X| | | |\n", mit O für One, X für Two und einem Leerzeichen für None. Der Aufrufer
 * stellt 97 Byte bereit: sechs Zeilen zu 16 Zeichen und das '\0' am Ende des Strings. Anfangs steht
 * darin Datenmüll. Wenn du strcat benutzt, setze also vorher result[0] = '\0'.
 *
 * Erledige die Arbeit hier und rufe nicht cfShowCF auf, denn cfShowCF soll später diese Funktion
 * benutzen. Sobald beide von dir sind, würden sie sich sonst endlos gegenseitig aufrufen. */
#if 0
void cfShowCFIn(CF game, char *result) {
  (void)game;
  result[0] = '\0';
}
#endif

/* ---- Speicher ---- */

/* 5. Gib das Spielfeld als Text in einem neuen Speicherblock von malloc zurück. Das Schreiben überlässt
 * du cfShowCFIn. Um das Freigeben kümmert sich der Aufrufer. */
#if 0
char *cfShowCF(CF game) {
  (void)game;
  return NULL;
}
#endif

/* 6. Beginne ein neues Spiel: Alle Felder sind None, One ist am Zug, movesDone ist 0, lastRow und
 * lastColumn sind -1. Hol dir mit malloc acht Speicherblöcke, denn genau diese gibt die Bibliothek später
 * wieder frei: einen für das Array aus cfCOLUMNS Zeigern und einen für jede Spalte aus cfROWS Feldern. */
#if 0
CF cfNewCF(void) {
  CF game = {0};
  return game;
}
#endif

/* 7. Gib die acht Speicherblöcke eines Spielfelds frei. Achte auf die Reihenfolge: Was du freigegeben
 * hast, darfst du nicht mehr lesen. */
#if 0
void cfDeleteCF(CF game) {
  (void)game;
}
#endif

/* ---- Spielen ---- */

/* 8. Gib eine neue Stellung mit eigenem Spielfeld zurück: Der Spieler am Zug hat seinen Stein in die
 * Spalte (1 bis 7) geworfen, und der Stein ist ins unterste leere Feld gefallen. Jetzt ist der andere
 * Spieler am Zug, auch nach einem Sieg. movesDone ist um eins größer, und lastRow und lastColumn (beide
 * ab 0 gezählt) geben an, wo der Stein liegt. Du darfst dich darauf verlassen, dass cfIsMove für die
 * Spalte true liefert. */
#if 0
CF cfMakeMove(CF game, unsigned int column) {
  (void)game;
  (void)column;
  CF next = cfNewCF();
  return next;
}
#endif

/* 9. Hat einer der Spieler vier oder mehr Steine in einer Reihe? Es gibt vier Richtungen: waagerecht,
 * senkrecht und die beiden Diagonalen. Pass auf, dass du nicht über den Rand des Spielfelds läufst. */
#if 0
bool cfHasWinner(CF game) {
  (void)game;
  return false;
}
#endif

/* ---- Einen Zug vorausschauen ---- */

/* 10. Trage in das Array des Aufrufers (sieben Zeiger) die Stellungen nach jedem möglichen Zug ein.
 * result[0] gehört zu Spalte 1. Jeder Zeiger zeigt auf ein CF in einem neuen Speicherblock von malloc
 * oder ist NULL, wenn die Spalte voll ist. Was vorher im Array stand, überschreibst du einfach:
 * Freigeben darfst du es nicht.
 *
 * Erledige die Arbeit hier und rufe nicht cfMkNextGeneration auf, denn cfMkNextGeneration soll später
 * diese Funktion benutzen. Sobald beide von dir sind, würden sie sich sonst endlos gegenseitig aufrufen. */
#if 0
void cfNextGeneration(CF game, Generation result) {
  (void)game;
  (void)result;
}
#endif

/* 11. Lege mit malloc ein neues Array aus sieben Zeigern an und gib es zurück. Das Füllen überlässt du
 * cfNextGeneration. */
#if 0
Generation cfMkNextGeneration(CF game) {
  (void)game;
  return NULL;
}
#endif

/* 12. Gib alles frei, was cfMkNextGeneration angelegt hat: von jeder Stellung das Spielfeld und den
 * Speicherblock mit ihrem CF, zum Schluss das Array. Manche der sieben Zeiger können NULL sein. */
#if 0
void cfDeleteGeneration(Generation generation) {
  (void)generation;
}
#endif

/* ---- Der Computergegner ---- */

/* 13. Wie gut steht dieser Spieler? Ein guter Anfang: 10 Punkte für jeden offenen Zweier und 100 für
 * jeden offenen Dreier, abzüglich der Punkte des Gegners. Gemeint sind zwei oder drei Steine in einer
 * Reihe, aus denen noch vier werden können. Die Gewichte darfst du selbst wählen und auch eigene Ideen
 * einbauen, solange diese Regeln gelten:
 *
 *   - Es zählt nur, was auf den Feldern liegt. Benutze weder lastRow noch lastColumn.
 *   - Ein offener Zweier bringt Punkte und ein offener Dreier mindestens doppelt so viele, überall auf
 *     dem Spielfeld und in allen vier Richtungen.
 *   - Das leere Spielfeld hat den Wert 0, und was für den einen Spieler x wert ist, ist für den
 *     anderen -x wert.
 *   - Eine Stellung ist genauso viel wert wie ihr Spiegelbild.
 *
 * Sobald du die Funktion einschaltest, spielt der Computer nach deiner Bewertung. */
#if 0
int cfState(CF game, Player player) {
  (void)game;
  (void)player;
  return 0;
}
#endif

/* 14. Was ist die Stellung für den Spieler wert, der am Zug ist? Wenn jemand gewonnen hat, dann der
 * Gegner, der ja gerade gezogen hat: Gib in diesem Fall -1000000 zurück, sonst cfState für den Spieler
 * am Zug. Auch der 42. Stein kann noch gewinnen. Frage also zuerst nach dem Sieger, selbst wenn das
 * Spielfeld voll ist. */
#if 0
int cfEvalState(CF game) {
  (void)game;
  return 0;
}
#endif

/* 15. Dieselbe Frage, aber jetzt schaust du genau `depth` Züge voraus. Bei Tiefe 0, nach einem Sieg und
 * bei vollem Spielfeld liefert cfEvalState die Antwort. Sonst probierst du jeden Zug aus und gibst den
 * höchsten Wert zurück. Den Wert eines Zuges bekommst du so: Bewerte die Stellung danach aus Sicht des
 * Gegners, mit einer um eins kleineren Tiefe, und dreh das Vorzeichen um.
 *
 * alpha und beta sparen Arbeit, und du musst sie nutzen. alpha hast du schon sicher: Erhöhe es, wenn ein
 * Zug besser ist. Mehr als beta lässt der Gegner nicht zu: Brich ab, sobald alpha diese Grenze erreicht.
 * Der richtige Wert allein genügt nicht für ein PASS. Für den Gegner ist alles umgekehrt, übergib also
 * -beta als alpha und -alpha als beta. Gib deine Stellungen auch dann frei, wenn du vorzeitig abbrichst. */
#if 0
int cfAlphaBeta(CF game, int depth, int alpha, int beta) {
  (void)game;
  (void)depth;
  (void)alpha;
  (void)beta;
  return 0;
}
#endif

/* 16. Gib die neue Stellung nach dem besten Zug zurück, so wie cfMakeMove sie liefern würde. Der Wert
 * eines Zuges ist cfAlphaBeta für die Stellung danach, mit der Tiefe depth und umgedrehtem Vorzeichen.
 * Suche so tief wie verlangt, auch wenn es lange dauert. Wähle auch dann einen Zug, wenn alle verlieren;
 * bei gleich guten hast du freie Wahl. Nimm -2000000 und 2000000 als Grenzen und niemals INT_MIN, denn
 * -INT_MIN passt nicht in ein int. */
#if 0
CF cfBestMove(CF game, int depth) {
  (void)depth;
  return cfMakeMove(game, 1);
}
#endif
