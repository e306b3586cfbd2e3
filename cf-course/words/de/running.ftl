## Why a submission, or one of its files, cannot be used

NoCFile = die Abgabe enthält keine C-Datei
TooManyFiles = zu viele Dateien: Eine Abgabe darf { $files } Dateien enthalten, davon { $sources } C-Dateien
Unreadable = { $name } lässt sich nicht lesen: { $cause }
SourceTooLarge = { $name } ist größer als { $megabytes } MB
Utf16 = { $name } ist als UTF-16 gespeichert, das kein C-Compiler liest; speichere die Datei als UTF-8
Document = { $name } ist ein formatiertes Dokument und kein C-Quelltext; speichere die Datei als reinen Text
Binary = { $name } ist ein Archiv oder eine andere Binärdatei und kein C-Quelltext; als Archiv wird nur .zip gelesen
Cpp = { $name } ist C++, die Aufgabe verlangt aber C
AnotherVersion = { $name }: eine andere Fassung derselben Funktionen
OtherArchive = { $name }: als Archiv wird nur .zip gelesen
BadZip = { $name }: { $fault }
ZipUnreadable = die ZIP-Datei lässt sich nicht lesen ({ $cause })
ZipDamaged = die ZIP-Datei ist beschädigt ({ $cause })
ZipMisstatesSize = die ZIP-Datei ist beschädigt (eine Datei ist größer als angegeben)
ZipLocked = die ZIP-Datei ist mit einem Passwort geschützt
ZipTooLarge = die ZIP-Datei ist größer als { $megabytes } MB
ZipHoldsTooMuch = die ZIP-Datei ist zu groß: Erlaubt sind { $entries } Einträge und { $megabytes } MB Code
ZipTooDeep = ZIP-Dateien dürfen höchstens { $most } Ebenen tief ineinander liegen

## Building

NotBuilt = der Code lässt sich nicht übersetzen, deshalb wurde nichts geprüft
DoesNotCompile = lässt sich nicht übersetzen: { $first }
OwnError = Fehler: { $cause }
CompilerStopped = das Übersetzen darf { $seconds } s dauern, { $megabytes } MB Speicher belegen und
    { $output } MB erzeugen; dieser Code braucht mehr
OutOfReach = der Compiler darf nur die Abgabe lesen; für eine Datei aus einem anderen Ordner gib diesen
    Ordner an: -- -IORDNER
Undefined = { $name } wird benutzt, ist aber in keiner der Dateien definiert{ $inline ->
        [true] ; schreibe `static inline` und nicht nur `inline`
       *[false] { "" }
    }
FetchesCode = der Code ruft { $name } auf und könnte sich damit die Antworten aus einer anderen Bibliothek
    oder einem anderen Programm holen, deshalb wurde nichts geprüft
WindowsNames = Nur unter Windows gibt es { $names }. Für die Prüfung wurde das Nötige ergänzt, aber auf
    anderen Systemen lässt sich der Code so nicht übersetzen.

## Limits

MemoryLimit = belegt mehr als { $megabytes } MB Speicher
ThreadLimit = startet mehr als { $threads } Threads
DiskQuota = schreibt mehr als { $megabytes } MB oder mehr als { $files } Dateien

## What is not the student's fault

Interrupted = abgebrochen
OpenQuote = in { $variable } wird ein Anführungszeichen nicht geschlossen
NoCompiler = der C-Compiler { $program } lässt sich nicht starten: { $cause }; mit CC wählst du einen anderen
FlagsRefused = der Compiler lehnt die Optionen ab:\
    { $output }
UnreadableObject = die Ausgabe des Compilers ist nicht lesbar ({ $cause }); lass Optionen wie -flto weg
CheckerNotBuilt = der Compiler kann das Prüfprogramm nicht übersetzen:\
    { $output }{ $confined ->
        [true] { "\u000A" }Falls er sonst funktioniert, braucht er Dateien außerhalb der Sandbox; --no-sandbox schaltet sie ab.
       *[false] { "" }
    }
RefusesUnconfined = hier gibt es keine Sandbox für den Code, denn sie braucht Linux ab 5.13 mit Landlock
    ({ $cause }); mit --no-sandbox läuft er mit deinen Rechten
RunsUnconfined = Der Code läuft mit deinen Rechten: Die Sandbox braucht Linux ab 5.13 mit Landlock ({ $cause }).
