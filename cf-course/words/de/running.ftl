## Why a submission, or one of its files, cannot be used

NoCFile = die Abgabe enthält keine C-Datei
TooManyFiles = zu viele Dateien: Eine Abgabe darf { $files } Dateien enthalten, davon { $sources } C-Dateien
Unreadable = { $name } lässt sich nicht lesen: { $cause }
SourceTooLarge = { $name } ist größer als { $megabytes } MB
Utf16 = { $name } ist als UTF-16 gespeichert, das kein C-Compiler liest; speichere die Datei als UTF-8
Document = { $name } ist ein formatiertes Dokument und kein C-Quelltext; speichere die Datei als reinen Text
Binary = { $name } ist eine Binärdatei und kein C-Quelltext
Cpp = { $name } ist C++, die Aufgabe verlangt aber C
AnotherVersion = { $name }: eine andere Fassung derselben Funktionen
OtherArchive = { $name }: als Archive lassen sich nur .zip, .tar und .tar.gz lesen; entpacke es von Hand
BadArchive = { $name }: { $fault }
CannotUnpack = das Archiv lässt sich hier nicht entpacken ({ $cause })
NameTwice = das Archiv enthält zwei Dateien desselben Namens, eine ginge also verloren; entpacke es von Hand
Damaged = das Archiv ist beschädigt ({ $cause })
MisstatesSize = das Archiv ist beschädigt (eine Datei hat nicht die angegebene Größe)
Locked = das Archiv ist mit einem Passwort geschützt
ArchiveTooLarge = das Archiv ist größer als { $megabytes } MB
HoldsTooMuch = das Archiv ist zu groß: Erlaubt sind { $entries } Einträge und { $megabytes } MB Code
NestedTooDeep = Archive dürfen höchstens { $most } Ebenen tief ineinander liegen

## Building

NotBuilt = der Code lässt sich nicht übersetzen, deshalb wurde nichts geprüft
DoesNotCompile = lässt sich nicht übersetzen: { $first }
OwnError = Fehler: { $cause }
CompilerStopped = das Übersetzen dieses Codes ist zu aufwendig: Es { $excess }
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
TimeLimit = braucht mehr als { $seconds } s
ThreadLimit = startet mehr als { $threads } Threads
DiskQuota = schreibt mehr als { $megabytes } MB oder mehr als { $files } Dateien

## What is not the student's fault

Interrupted = abgebrochen
FlagsNameHidden = der Code bindet { $name } ein, was die Sandbox verbirgt, obwohl eine Option den Ordner
    nennt; lege jeder Abgabe eine Kopie bei, oder nimm --no-sandbox
DiskFull = der Datenträger von { $folder } ist voll oder fast voll; schaffe Platz, oder nenne in TMPDIR einen
    anderen Ordner
LowUlimit = die Grenze von `ulimit -{ $flag }` ist für die Prüfung zu niedrig
StoppedFromOutside = ein Prozess wurde von außen mit dem Signal { $signal } beendet, wie bei Speichermangel
NeverEnded = ein Prozess war nach { $seconds } s nicht fertig, obwohl er kaum gerechnet hat
CompilerFailed = der Compiler ist gescheitert, ohne einen Fehler im Code zu nennen:\
    { $output }
SanitizerNeeded = der AddressSanitizer funktioniert hier nicht, fehlerhafter Code könnte also die volle
    Punktzahl bekommen. Er braucht die passende Bibliothek des Compilers und verträgt kein `ulimit -v`. Ohne
    ihn bewertest du mit: -- -fno-sanitize=address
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
HarnessDidNotStart = das Prüfprogramm ist nicht gestartet, wie bei Speichermangel
HarnessDoesNotRun = das Prüfprogramm wurde übersetzt, läuft aber nicht

## What goes wrong in any code. The kind of a fault is its short name in the table of a class's faults.

WhileLoading = schon beim Laden des Codes: { $fault }
NotLoaded = er lässt sich nicht laden: { $text }
Reads = liest
Writes = schreibt
Outside = { $access } außerhalb eines Arrays oder eines Blocks von malloc
BeforeStart = { $access } { $bytes } Byte vor dem Anfang { $place ->
        [heap] eines Blocks von malloc
       *[array] des Arrays { $text }
    }
    .kind = { $access } außerhalb eines Arrays oder eines Blocks von malloc
PastEnd = { $access } hinter dem Ende { $place ->
        [heap] eines Blocks von malloc
       *[array] des Arrays { $text }
    }: { $bytes } Byte sind da, { $needed } wären nötig
    .kind = { $access } außerhalb eines Arrays oder eines Blocks von malloc
UseAfterFree = { $access } in Speicher, der schon freigegeben ist
DeadLocal = { $access } in einer lokalen Variablen, die es nicht mehr gibt
DoubleFree = gibt einen Block zweimal frei
BadFree = gibt Speicher frei, der kein Block von malloc ist
Sanitizer = wird vom Sanitizer angehalten: { $text }
NullPointer = stürzt an einem NULL-Zeiger ab
InvalidPointer = stürzt an einem ungültigen Zeiger oder Index ab, etwa an einem, der nie gesetzt wurde
DividesByZero = stürzt bei einer Division durch null ab
Aborts = bricht ab: Ein assert schlägt fehl, eine _s-Funktion hat zu wenig Platz, oder Speicher wurde
    zweimal freigegeben oder überschrieben
    .kind = bricht ab
StackOverflow = lässt den Stack überlaufen, wie bei einer endlosen Rekursion
EndlessLoop = wird nicht rechtzeitig fertig, wie bei einer Endlosschleife
    .kind = wird nicht rechtzeitig fertig
Waits = wird nicht fertig, sondern wartet auf etwas, das nie eintritt
    .kind = wird nicht rechtzeitig fertig
TooSlow = wird nicht rechtzeitig fertig: Alle Aufrufe zusammen dauern zu lange
    .kind = wird nicht rechtzeitig fertig
FileTooLarge = schreibt eine Datei von mehr als 16 MB
CallsExit = beendet das Programm mit exit
Exits = beendet das Programm mit dem Status { $status }
Crashes = stürzt mit dem Signal { $signal } ab
Garbled = überschreibt die Ausgabe des Prüfprogramms
Exceeds = { $excess }

## A starter project

InTheWay = in { $folder } gibt es schon { $names }. Es wurde nichts geschrieben; wähle einen anderen Ordner
NoFolder = { $path } ist kein Ordner. Es wurde nichts geschrieben; wähle einen anderen Namen
OddPath = ein Makefile kann keinen Pfad nennen, der einen Zeilenumbruch enthält oder kein UTF-8 ist: { $path }
CannotWriteFile = { $path } lässt sich nicht schreiben: { $cause }

