/* Nim in fünf Schritten. Erledige sie der Reihe nach und rufe nach jedem `make check` auf.
 *
 * Zwei Spieler nehmen abwechselnd Streichhölzer von einem Haufen. Wer das letzte nimmt, gewinnt.
 * Behalte die Namen der Funktionen bei. Die Texte, die das Programm ausgibt, wählst du selbst. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Schritt 1: das Spiel. Geprüft als: spiele
 *
 *     int spiele(void)
 *
 * Es gibt 13 Streichhölzer, und ein Zug nimmt 1, 2 oder 3. Spieler 1 beginnt. Zeichne vor jedem Zug ein | pro
 * Streichholz und frage, wie viele genommen werden. Frage denselben Spieler noch einmal, wenn es weniger als
 * 1 sind, mehr als 3 oder mehr als noch da sind. Gib die Nummer des Siegers zurück, 1 oder 2. Ausgegeben wird
 * sie in main. */

/* Schritt 2: Parameter. Geprüft als: spiele
 *
 *     int spiele(int start, int max)
 *
 * Der Haufen hat jetzt am Anfang `start` Streichhölzer, und ein Zug nimmt höchstens `max`. */

/* Schritt 3: das Menü. Geprüft als: menue, inputStart, inputMax, main
 *
 *     char menue(int start, int max)    zeigt das Menü mit beiden Werten und gibt die Taste zurück
 *     int inputStart(void)              fragt nach der Anzahl der Streichhölzer und gibt sie zurück
 *     int inputMax(void)                fragt nach der maximalen Entnahme und gibt sie zurück
 *
 * Beginne in main mit 13 und 3 und zeige das Menü immer wieder an. Die Taste a ändert die Anzahl, m die
 * maximale Entnahme, s spielt, und e beendet das Programm.
 *
 * Auch Enter ist ein Zeichen und bleibt nach scanf("%d", ...) in der Eingabe stehen. Das Leerzeichen in
 * scanf(" %c", ...) überspringt es. */

/* Schritt 4: der Computer. Geprüft als: gegner, stufe1, stufe2, stufe3, stufe4
 *
 *     int inputGegner(void)             fragt, welcher Spieler der Computer ist: 1, 2 oder 0 für keiner
 *     int inputSchwierigkeit(void)      fragt nach der Stufe, 1 bis 4
 *
 * Gib beiden im Menü eine Taste deiner Wahl. Anfangs spielen zwei Menschen, und die Stufe ist 1.
 *
 *     Stufe 1 macht einen zufälligen Zug, der gültig sein muss. Sieh dir rand und srand an.
 *     Stufe 2 gewinnt sofort, wenn das geht, und spielt sonst wie Stufe 1.
 *     Stufe 3 lässt außerdem max + 1 Streichhölzer übrig, wenn das geht. Warum gewinnt sie dann immer?
 *     Stufe 4 lässt ein Vielfaches von max + 1 übrig, wenn das geht. Was tut sie, wenn nicht? */

/* Schritt 5: Misère. Geprüft als: misere
 *
 *     int inputMisere(void)             fragt nach der Variante: 0 für das Original, 1 für Misère
 *
 * Bei Misère verliert, wer das letzte Streichholz nimmt. Auch das bekommt eine Taste. Der Computer spielt
 * diese Variante ebenfalls, und Stufe 4 darf weiterhin keinen Sieg auslassen. Überlege dir auf Papier,
 * welche Haufen er übrig lassen muss. */

int main(void) {
  printf("Noch gibt es kein Spiel. Beginne mit Schritt 1 in nim.c.\n");
  return 0;
}
