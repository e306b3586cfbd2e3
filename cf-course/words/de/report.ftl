
## A report. A label has at most eight letters.

RuleLabel = Regel
CallLabel = Aufruf
MovesLabel = Züge
DialogueLabel = Dialog
ExpectedLabel = erwartet
FoundLabel = erhalten
AtLabel = Stelle
AllocatedLabel = malloc
FreedLabel = free
NoteLabel = Hinweis
MovesSoFar = { $moves ->
    [start] keine
   *[other] { $moves }
}
PlaceInCode = { $file }:{ $line }, in { $function }: { $code }
CalledFrom = aufgerufen von { $place }
WithHint = (Tipp: { $hint })
NotSeen = (nicht gesehen: { $why })
BlockedBy = durch { $functions }
Checked = Geprüft: { $files }
NothingDefined = Bisher definiert keine der Dateien eine der { $total } Funktionen
LeftOut = Nicht verwendet: { $refusal }
HintLine = Tipp: { $hint }
NoSanitizer = Dieser Compiler hat keinen funktionierenden AddressSanitizer, daher bleiben manche
    Speicherfehler unentdeckt.
Tally = { $passed } von { $total } { $is_program ->
        [true] Teilen
       *[false] Funktionen
    } { $passed ->
        [one] besteht
       *[other] bestehen
    } die Prüfung.
NotDefined = ist nicht definiert
NothingToShow = { $function } hat keinen eigenen Fehler, den ein Programm zeigen könnte
OfferOfProgram = Ein Programm, das den Fehler im Debugger zeigt, bekommst du mit: --reproduce { $function } > bug.c

## Marking a class

NoSuchFunction = „{ $name }“ ist { $is_program ->
        [true] keiner der Teile
       *[false] keine der Funktionen
    } wie etwa { $example }
BadPoints = { $function } braucht Punkte von 0 bis 9999 mit höchstens zwei Nachkommastellen, nicht „{ $text }“
UnclearColumns = es ist unklar, welche Zahl die Punkte sind; schreibe je eine Zeile wie { $example } = 2.5
ListedTwice = { $function } steht zweimal in der Liste
NoClass = { $name } ist weder ein Ordner noch ein Archiv (.zip, .tar.gz); eine einzelne Datei prüft `check`
TwoSheets = { $first } und { $second } enthalten je die Abgaben eines Blatts; gib den Ordner eines Blatts an
EmptyClass = { $name } enthält keinen Ordner, kein Archiv und keine C-Datei
ResultsAmongSubmissions = { $name } gehört zu den Abgaben; die Ergebnisse brauchen einen eigenen Ordner
CannotWrite = { $folder }: { $cause }
FolderInUse = { $folder }: In diesen Ordner schreibt gerade ein anderer Lauf
Marked = { $name }: { $points } von { $total } Punkten
NotMarked = { $name }: nicht bewertet
BlockedEarns = { $is_program ->
        [true] Ein Teil mit BLOCKED ist für sich richtig und bekommt seine Punkte, braucht aber einen fehlerhaften.
       *[false] Eine Funktion mit BLOCKED ist für sich richtig und bekommt ihre Punkte, ruft aber eine fehlerhafte auf.
    }
NotSeenParts = Nicht gesehen, bitte von Hand ansehen: { $parts }
PointsOf = { $points } von { $worth }
HandedInLate = Verspätet abgegeben
LatestAttempt = Von { $attempts } Versuchen zählt der letzte ({ $time })
LatestUpload = Von { $uploads } hochgeladenen Fassungen zählt die letzte ({ $name })
Adjusted = Von { $checked } auf { $points } Punkte geändert
MarkedByHand = Von Hand bewertet
TeachersComment = Kommentar: { $comment }
UnknownLatest = es ist unklar, welcher Versuch der letzte ist ({ $times }); entferne die anderen
SharedFile = Stud.IP führt { $name } auch bei einer anderen Person, eine der beiden Dateien fehlt also

## What the teacher hears

DownloadFrom = Das ist ein Download aus { $platform } mit { $submissions ->
        [one] einer Abgabe
       *[other] { $submissions } Abgaben
    }.
NoKnownLayout = Der Aufbau passt zu keiner Plattform, daher ist jeder Ordner, jedes Archiv und jede C-Datei eine
    Abgabe: insgesamt { $submissions }.
PartsOfOne = { $first } und { $second } sehen wie Teile einer Abgabe aus, aber der Aufbau passt zu keiner
    Plattform. Lege für jede Abgabe einen Ordner an; die Dateien einer einzelnen prüft `check`
NotTaken = Nicht als Abgaben gewertet: { $names }
SeveralSolutions = { $name } enthält { $count } Lösungen, und nur die in der Notiz genannte zählt. Stammen sie von
    mehreren Personen, lege sie neben die anderen Abgaben
SameCode = { $count ->
        [one] Eine Abgabe hat
       *[other] { $count } Abgaben haben
    } denselben Code wie eine andere oder wie eine veröffentlichte Lösung; siehe same_as in marks.csv
LookByHand = Diesen Programmen konnte die Prüfung nicht ganz folgen, und für Ungesehenes gibt es keine Punkte.
    Bitte ansehen und mit --adjust korrigieren: { $names }
Stale = In { $folder }/, aber zu keiner Abgabe dieses Laufs: { $names }
LeftAlone = { $file } wurde bearbeitet oder stammt nicht von diesem Programm und bleibt deshalb, wie es ist. Die
    neue Fassung heißt { $instead }
NoPlaceInZip = Für diese Abgaben nähme die Plattform keine Rückmeldung an, sie fehlen daher in feedback.zip:
    { $names }
AdjustedBefore = Ein früherer Lauf hatte --adjust { $file }. In diesen Punkten fehlen die Änderungen
OldWorksheet = worksheet.csv stammt von einem früheren Lauf. Mit --worksheet wird die Datei erneuert
GoesOnFromHere = Abgebrochen. Derselbe Befehl macht an dieser Stelle weiter
NothingMarked = NOT MARKED: Dieser Lauf hat keine Punkte geschrieben
MarkedSoMany = { $marked } von { $all } Abgaben bewertet, { $unchanged } davon unverändert. Im Mittel sind es
    { $mean } von { $total } Punkten.
ResultsAreIn = Die Ergebnisse liegen in { $folder }: { $files }

## Adjustments and worksheets

NoCsv = { $name } ist kein Text; speichere die Datei als CSV
NoAdjustments = { $name } braucht eine Kopfzeile mit der Spalte student und mit points, add oder comment
UnusedColumns = Diese Spalten von { $name } werden nicht verwendet: { $titles }
InLine = { $name }, Zeile { $line }: { $fault }
NoSuchStudent = „{ $student }“ passt zu keiner Abgabe; nimm den Namen aus marks.csv
SeveralStudents = „{ $student }“ passt zu mehreren Abgaben: { $names }
NotPoints = „{ $text }“ ist keine Punktzahl mit höchstens zwei Nachkommastellen
OnlyAMember = „{ $student }“ teilt die Punkte mit dem Team { $team }; nenne das Team oder ändere die Punkte auf der Plattform
SplitNumber = zwei Zellen könnten eine Zahl mit Dezimalkomma sein; schreibe einen Punkt oder vor die zweite ein Vorzeichen
QuoteNotClosed = ein Anführungszeichen wird nicht geschlossen, die nächsten Zeilen gehören daher zu dieser
PointsTwice = eine frühere Zeile legt die Punkte dieser Abgabe schon fest
TooManyCells = die Zeile hat mehr Zellen als die Kopfzeile; setze Zahlen und Kommentare mit Komma in
    Anführungszeichen
AboveMaximum = das ergibt { $points } Punkte, möglich sind aber nur { $total }
NoWorksheet = { $name } ist keine Bewertungstabelle von Moodle, Canvas oder ILIAS
UnfitWorksheet = { $name }: { $unfit }
NoPointsInSheet = die Tabelle nennt keine Höchstpunktzahl; eine Skala lässt sich nicht ausfüllen
ChooseAssignment = die Tabelle hat mehrere Aufgaben; wähle eine mit --assignment: { $titles }
NoSuchAssignment = die Tabelle hat keine Aufgabe „{ $wanted }“, sondern nur { $titles }
OtherWorksheet = { $name } ist eine Bewertungstabelle von { $platform }, in der niemand aus diesem Download steht
RowOfTwo = die Zeile { $row } der Tabelle passt zu { $first } und zu { $second }
OnlyInDownload = Im Download, aber nicht in der Tabelle: { $names }
OnlyInWorksheet = In der Tabelle, aber nicht im Download: { $names }
MarksReplaced = Hier standen in der Tabelle andere Punkte, die ersetzt werden: { $changes }
StayExcused = Diese sind in der Tabelle entschuldigt und bleiben es: { $names }
NoCommentColumn = Die Tabelle hat keine Spalte für Kommentare, sie stehen daher nur in der Rückmeldung

## The page of marks

PageMarks = Bewertung
PageSubmissions = Abgaben
PageMean = im Mittel, von { $total } Punkten
PageMedian = Median
PageFull = mit voller Punktzahl
PageUnchecked = nicht prüfbar
PageDistribution = Abgaben nach Punkten
PageBar = { $count } ab { $from } Punkten
PageFaults = Die häufigsten Fehler
PageStudents = Abgaben
TitleOfParts = { $is_program ->
        [true] Teil
       *[false] Funktion
    }
PageFault = Fehler
PageRule = Regel
PageNoFaults = Nichts ist fehlerhaft.
PageLegend = ✓ bestanden, ✗ fehlerhaft, – fehlt, ○ richtig, aber durch einen anderen Fehler blockiert. Der
    Name führt zur Rückmeldung.
PageStudent = Name
PagePoints = Punkte
PageNote = Bemerkung
PageSameAs = Derselbe Code wie
PageNoMark = keine
PageRight = Richtig, in %
