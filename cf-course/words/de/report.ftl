
## A report. A label has at most eight letters.

RuleLabel = Regel
CallLabel = Aufruf
MovesLabel = Züge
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
BlockedBy = durch { $functions }
Checked = Geprüft: { $files }
NothingDefined = Bisher definiert keine der Dateien eine der { $total } Funktionen
LeftOut = Nicht verwendet: { $refusal }
HintLine = Tipp: { $hint }
NoSanitizer = Dieser Compiler hat keinen funktionierenden AddressSanitizer, daher bleiben manche
    Speicherfehler unentdeckt.
Tally = { $passed } von { $total } Funktionen { $passed ->
        [one] besteht
       *[other] bestehen
    } die Prüfung.
NotDefined = ist nicht definiert
NothingToShow = { $function } hat keinen eigenen Fehler, den ein Programm zeigen könnte
OfferOfProgram = Ein Programm, das den Fehler im Debugger zeigt, bekommst du mit: --reproduce { $function } > bug.c

## Marking a class

NoSuchFunction = „{ $name }“ ist keine der Funktionen wie etwa { $example }
BadPoints = { $function } braucht Punkte von 0 bis 9999 mit höchstens zwei Nachkommastellen, nicht „{ $text }“
ListedTwice = { $function } steht zweimal in der Liste
NoClass = { $name } ist weder ein Ordner noch eine ZIP-Datei; eine einzelne Datei prüft `check`
TwoSheets = { $first } und { $second } enthalten je die Abgaben eines Blatts; gib den Ordner eines Blatts an
EmptyClass = { $name } enthält keinen Ordner, keine ZIP-Datei und keine C-Datei
ResultsAmongSubmissions = { $name } gehört zu den Abgaben; die Ergebnisse brauchen einen eigenen Ordner
CannotWrite = { $folder }: { $cause }
FolderInUse = { $folder }: In diesen Ordner schreibt gerade ein anderer Lauf
Marked = { $name }: { $points } von { $total } Punkten
NotMarked = { $name }: nicht bewertet
BlockedEarns = Eine Funktion mit BLOCKED ist für sich richtig und bekommt ihre Punkte, ruft aber eine
    fehlerhafte auf.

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
PageFunction = Funktion
PageFault = Fehler
PageRule = Regel
PageNoFaults = Keine Funktion ist fehlerhaft.
PageLegend = ✓ bestanden, ✗ fehlerhaft, – fehlt, ○ richtig, aber durch eine andere Funktion blockiert. Der
    Name führt zur Rückmeldung.
PageStudent = Name
PagePoints = Punkte
PageNote = Bemerkung
PageNoMark = keine
PageRight = Richtig, in %
