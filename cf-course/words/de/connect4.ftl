
## What the header demands

Rule = { $function ->
    [cfNextPlayer] Auf One folgt Two, auf Two folgt One, und None bleibt None.
    [cfNewCF] Ein neues Spiel hat ein eigenes Spielfeld aus 7 Spalten mit je 6 leeren Feldern. One ist am
        Zug, movesDone ist 0, lastRow und lastColumn sind -1.
    [cfDeleteCF] Jeder Speicherblock des Spielfelds wird genau einmal freigegeben.
    [cfShowCF] Das Ergebnis ist ein neuer String von malloc: 6 Zeilen aus je 15 Zeichen und einem
        Zeilenumbruch, dazu das abschließende '\0', zusammen also 97 Byte.
    [cfShowCFIn] In die 97 Byte kommen 6 Zeilen wie "|O| |X| | | | |\n", die oberste zuerst und mit O für
        One, und ein abschließendes '\0'.
    [cfIsMove] Ein Zug ist erlaubt, wenn seine Spalte zwischen 1 und 7 liegt und nicht voll ist. Das Array
        zählt die Spalten ab 0.
    [cfMakeMove] Das Ergebnis hat ein eigenes Spielfeld, in dem der Stein im untersten freien Feld liegt.
        Der andere Spieler ist am Zug, movesDone ist um 1 größer, und lastRow und lastColumn zählen ab 0.
    [cfMkNextGeneration] Das Ergebnis ist ein neues Array aus 7 Zeigern. Jeder zeigt auf ein eigenes CF mit
        der Stellung nach diesem Zug oder ist NULL, wenn die Spalte voll ist.
    [cfNextGeneration] In das Array des Aufrufers kommen 7 Zeiger. Jeder zeigt auf die Stellung nach diesem
        Zug oder ist NULL, wenn die Spalte voll ist.
    [cfDeleteGeneration] Freigegeben werden das Spielfeld jeder Stellung, jedes CF und zuletzt das Array.
        Das NULL einer vollen Spalte wird übersprungen.
    [cfHasWinner] Das Ergebnis ist true, wenn vier Steine eines Spielers waagerecht, senkrecht oder diagonal
        in einer Reihe liegen.
    [cfFinished] Das Ergebnis ist genau dann true, wenn alle 42 Felder belegt sind.
    [cfState] Punkte gibt es für die Zweier und Dreier des Spielers, aus denen noch vier werden können, und
        zwar überall auf dem Spielfeld und in allen vier Richtungen. Die Punkte des Gegners werden abgezogen.
    [cfEvalState] Hat der letzte Zug gewonnen, und sei es mit dem 42. Stein, so hat der Spieler am Zug
        verloren: Das ist ein großer negativer Wert. Jede andere Stellung wird mit cfState bewertet.
    [cfBestMove] Das Ergebnis ist die neue Stellung nach dem Zug, den eine Suche der angegebenen Tiefe am
        höchsten bewertet. Alle anderen Stellungen werden freigegeben.
   *[cfAlphaBeta] Bei Tiefe 0 und am Spielende gilt cfEvalState, sonst der größte Wert von
        -cfAlphaBeta(next, tiefe - 1, -beta, -alpha) über alle Züge. Sobald alpha >= beta gilt, endet die Suche.
}

## What ends a call

AColumn = eine Spalte
TheColumns = das Array der Spalten
TheString = der String
TheGeneration = die Generation
ACfInTheGeneration = ein CF in der Generation
TheCallersArray = das Array des Aufrufers
IsNull = { $what } ist NULL
NotFromMalloc = { $what } stammt nicht von malloc (lokale oder statische Variable?) oder ist schon
    freigegeben
    .kind = { $what } stammt nicht von malloc
TooSmall = { $what } braucht { $needed } Byte, hat aber nur { $bytes }
    .kind = { $what } ist zu klein
ColumnsOverlap = zwei Spalten eines Spielfelds liegen im selben Speicher
ResultAndEarlier = das Ergebnis und eine frühere Stellung
ChildAndArgument = eine Stellung der Generation und das Argument
TwoChildren = zwei Stellungen der Generation
SharedBoard = { $between } teilen sich ein Spielfeld oder eine Spalte, aber jede Stellung braucht ihre
    eigene Kopie
    .kind = Stellungen teilen sich ein Spielfeld
MustBeNull = an Index { $index } muss NULL stehen, denn diese Spalte ist voll
    .kind = eine volle Spalte bekommt kein NULL
FreesOldEntries = gibt frei, worauf das Array vorher zeigte; das gehört aber dem Aufrufer oder wurde nie gesetzt
FreesArgument = gibt das Spielfeld des Arguments frei
ChangesArgument = verändert das Spielfeld des Arguments
Unterminated = in den { $bytes } Byte des Strings fehlt das abschließende '\0'
    .kind = dem String fehlt das abschließende '\0'
PastBuffer = schreibt über die { $bytes } Byte des Puffers hinaus
Leak = Speicherleck: { $blocks ->
        [one] Ein Block von { $bytes } Byte wird nie freigegeben
       *[other] { $blocks } Blöcke von malloc werden nie freigegeben, der letzte hat { $bytes } Byte
    }
    .kind = Speicherleck
AllocatesTooMuch = belegt mehr als { $megabytes } MB oder mehr als eine Million Speicherblöcke
DeletesTwice = löscht ein Spielfeld zweimal oder eines, das nicht von malloc stammt
Circle = diese Funktionen rufen sich endlos im Kreis auf: { $members }. Eine davon muss die Arbeit selbst
    erledigen
    .kind = Funktionen rufen sich im Kreis auf

## Wrong answers

WrongAnswer = falsches Ergebnis
BothPlayersCalls = cfState(game, One) und cfState(game, Two)
CallOnGeneration = cfDeleteGeneration(die Generation nach game)
AtIndex = an Index { $index }: { $state }
StateWithUnsetCells = { $state }\
    Ein ? ist ein Feld, in dem kein Player steht. Wurde es nie gesetzt?
SomeNumbers = Zahlen
SameEachTime = jedes Mal derselbe Wert
    .kind = der Wert ändert sich von Aufruf zu Aufruf
TwoValues = einmal { $value } und beim nächsten Aufruf { $again }
ForEachPlayer = { $one } für One und { $two } für Two
ZeroWhenEmpty = 0 für das leere Spielfeld
OppositeValues = entgegengesetzte Werte: Was der eine Spieler gewinnt, verliert der andere
    .kind = die Werte der Spieler sind nicht entgegengesetzt
SameInMirror = derselbe Wert wie im Spiegelbild, also nach den Zügen { $moves }
    .kind = Spiegelbilder werden verschieden bewertet
OtherInMirror = hier { $one } für One, dort { $mirrored }. Endet eine Schleife zu früh, oder fehlt eine Diagonale?
AheadWithThree = mehr als 0 für { $leader }, denn { $leader } hat einen offenen Dreier
SameForSameCells = { $value } für One, wie nach den Zügen { $moves }, die dieselben Felder belegen
    .kind = der Wert hängt vom letzten Zug ab
OtherForSameCells = { $value }. Siehst du dir nur die Reihen durch den letzten Stein an? Jede Reihe zählt.
InAColumn = in einer Spalte
InARow = in einer Zeile
InADiagonal = in einer steigenden Diagonale
PointsForRun = Punkte für den { $discs ->
        [2] Zweier
       *[3] Dreier
    } von { $owner } { $direction }, aus dem von { $from } bis { $to } noch vier werden können
    .kind = { $discs ->
        [2] Zweier
       *[3] Dreier
    } zählen nicht überall
NoPointsForRun = { $value } für { $owner }, und nichts davon stammt aus dieser Reihe, wie ähnliche Stellungen
    ohne sie zeigen. Endet eine Schleife zu früh, oder fehlt eine Richtung?
ThreeIsTwiceTwo = für einen Dreier mindestens doppelt so viel wie für einen Zweier, { $direction } von
    { $from } bis { $to }
    .kind = ein Dreier zählt zu wenig
PointsForBoth = { $three } für einen Dreier und { $two } für einen Zweier
ValueOfLoss = -{ $large } oder weniger: Der Spieler am Zug hat verloren
    .kind = ein verlorenes Spiel gilt nicht als verloren
Negatable = ein Wert, den die Suche negieren kann, etwa -1000000
IntMin = INT_MIN, und -INT_MIN passt nicht in ein int
SeesTheThree = der Wert von cfState, in dem der offene Dreier zählt
LessThanLoss = ein Wert näher an 0 als die { $lost } eines verlorenen Spiels: Noch hat niemand gewonnen
SameSign = dasselbe Vorzeichen wie nach den Zügen { $moves } (dort: { $usual }); auch dort hat der Spieler
    am Zug einen offenen Dreier gegen sich
OrMore = { $value } oder mehr
OrLess = { $value } oder weniger
OrBeyond = { $value } oder jenseits davon
FromTo = { $least } bis { $most }
WinsAtOnce = { $range }: Der Spieler am Zug kann sofort gewinnen
WinsByForce = { $range }: Der Spieler am Zug kann den Sieg erzwingen
LosesByForce = { $range }: Der Spieler am Zug verliert zwangsläufig
AsNegamax = { $range }: Das ergibt Negamax mit deinem cfEvalState
NegamaxGives = { $range }: Negamax mit deinem cfEvalState ergibt in dieser Tiefe { $exact }
FewerStates = eine Suche, die Zweige abschneidet und deshalb deutlich weniger als alle { $all } Stellungen
    dieser Tiefe bewertet
    .kind = die Suche schneidet nichts ab
StatesMet = { $met } davon werden bewertet. Erhöhe alpha, wenn ein Zug besser ist, reiche -beta und -alpha
    weiter, und verlasse die Schleife, sobald alpha >= beta gilt.
AfterLegalMove = die Stellung nach einem erlaubten Zug
AsGoodAs = ein Zug, der so gut ist wie Spalte { $column }; sie hat laut cfAlphaBeta in Tiefe { $depth } den
    Wert { $worth }
    .kind = spielt nicht den besten Zug
WorseMove = ein Zug in Spalte { $column } mit dem Wert { $worth }
WinningMove = der Gewinnzug in Spalte { $column }
    .kind = spielt nicht den besten Zug
OtherMove = ein Zug in Spalte { $column }

## Causes

UpsideDown = das Spielfeld steht auf dem Kopf: Dein Code hält Zeile 0 für die oberste, sie ist aber die unterste
    .kind = das Spielfeld steht auf dem Kopf
IndicesSwapped = die beiden Indizes sind vertauscht: Dein Code benutzt board[Zeile][Spalte], der Header
    verlangt board[Spalte][Zeile]
    .kind = die beiden Indizes sind vertauscht
SwappedAndUpsideDown = die beiden Indizes sind vertauscht, und das Spielfeld steht auf dem Kopf: Der Header
    verlangt board[Spalte][Zeile], und Zeile 0 ist die unterste
    .kind = die beiden Indizes sind vertauscht
MendFirst = In anderen Funktionen zeigt sich: { $cause }. Korrigiere das zuerst überall.
StringNotStarted = der String ist nicht initialisiert: strcat und strlen suchen ein '\0' in Speicher, der noch
    Datenmüll enthält. Setze das erste Zeichen auf '\0', bevor du anhängst
    .kind = der String ist nicht initialisiert
DependsOnLuck = Das Ergebnis hängt vom Zufall ab: Eine Variable wird benutzt, bevor sie einen Wert hat, oder
    eine Funktion endet ohne return. Auch ein Zähler beginnt nur bei 0, wenn du ihn initialisierst.{ $warnings }
    .kind = eine Variable oder ein Ergebnis hat keinen Wert
DependsOnEarlierCalls = Für sich allein liefert dieser Aufruf das richtige Ergebnis; falsch wird es erst nach
    anderen Aufrufen. Bleibt in einer statischen oder globalen Variablen etwas von einem früheren Aufruf stehen?
    .kind = das Ergebnis hängt von früheren Aufrufen ab
FailsOnlyTogether = Für sich allein besteht die Funktion, nicht aber in einer Partie, in der dein cfNewCF und
    dein cfMakeMove die Stellungen anlegen und deine eigenen Funktionen sie löschen. Legen alle ein Spielfeld
    auf dieselbe Weise an? Verändert eine davon eine globale Variable, auf die sich eine andere verlässt?
    .kind = funktioniert nicht mit den anderen zusammen
StandInsUsed = Für diesen Aufruf wurde durch eine richtige Fassung ersetzt: { $replaced }.
WriteTheNull = malloc füllt den Block nicht mit Nullen. Schreibe das NULL in cfNextGeneration selbst, oder hole das
    Array mit calloc.
FreeInThreeSteps = Jede Stellung hat ein CF und ein Spielfeld, und jedes Spielfeld hat seine Spalten. Rufe
    cfDeleteCF(*generation[i]) auf, dann free(generation[i]), und gib zuletzt das Array frei.
BoundIsIntMin = cfAlphaBeta hat INT_MIN als Schranke bekommen. -INT_MIN passt nicht in ein int, das Negieren
    geht also schief; nimm eine Schranke wie -2000000.
DepthIsNegative = cfAlphaBeta hat eine negative Tiefe bekommen, erreicht deshalb nie 0 und durchsucht das
    ganze Spiel.
MoveIntoFullColumn = cfMakeMove wurde für eine Spalte aufgerufen, die voll ist oder die es nicht gibt.
    Frage vorher cfIsMove. Wenn die beste
    Spalte mit einer festen Zahl beginnt, muss der beste Wert niedriger beginnen als jeder mögliche Zug, damit
    ein erlaubter Zug sie ersetzt.
    .kind = zieht in eine volle Spalte
ExtraField = in deiner CF.h hat CF ein Attribut, das es in der Vorgabe nicht gibt: { $name }
    .kind = CF.h weicht von der Vorgabe ab
MissingField = in deiner CF.h fehlt in CF das Attribut { $name }
    .kind = CF.h weicht von der Vorgabe ab
OtherField = in deiner CF.h hat das Attribut { $name } von CF einen anderen Typ oder Platz als in der Vorgabe
    .kind = CF.h weicht von der Vorgabe ab
OtherType = in deiner CF.h ist { $name } ein anderer Typ als in der Vorgabe
    .kind = CF.h weicht von der Vorgabe ab
OtherConstant = in deiner CF.h ist { $name } gleich { $found }, in der Vorgabe aber { $expected }
    .kind = CF.h weicht von der Vorgabe ab
OtherSignature = die Parameter oder das Ergebnis haben andere Typen als in der vorgegebenen CF.h
    .kind = CF.h weicht von der Vorgabe ab
UseTheCoursesHeader = Programme, die deine Funktionen benutzen, werden mit der vorgegebenen CF.h übersetzt.
    Deren Typen und Konstanten darfst du deshalb nicht ändern. Was du zusätzlich brauchst, gehört in CF.c.

## Hints for functions that pass

LibraryGetsCfs = das cfNextGeneration der Bibliothek legt die CFs selbst an; deine gehen verloren, bis du auch
    diese Funktion geschrieben hast
OtherLayout = deine Spielfelder sind anders aufgebaut als die der Bibliothek, die für jede Spalte ein malloc
    haben, und gemischt stürzt das ab; lege deine genauso an, oder schreibe auch: { $missing }
InvertedSign = das Vorzeichen ist wie in der Vorlage vertauscht; mit cfState(this, this.currentPlayer) spielt
    der Computer besser
CountsBlockedRuns = ein Zweier zählt auch dann, wenn aus ihm keine vier mehr werden können; ohne solche
    spielt der Computer besser

## The program that shows a failure

ProgramManual = { $function }: { $problem }\
    \
    Speichere dies als bug.c und starte es mit der Zeile unten. Liegt dein Code in einer ZIP-Datei,\
    entpacke sie vorher. Liegt CF.h nicht neben deinem Code, ergänze -I mit dem Ordner;\
    fehlen noch Funktionen, ergänze libcf.a.\
    \
      cc -g -fsanitize=address bug.c { $files } -o bug && ./bug\
    \
    Schritt für Schritt geht es mit gdb ./bug, dann `break { $function }`, `run` und `next`.

## Rating and tournaments

NowRating = cfState wird an { $positions } Stellungen gemessen …
NothingToRate = es gibt kein cfState, das sich messen ließe
CannotRate = cfState lässt sich nicht messen; in der Suche nach den Zügen { $moves }: { $forfeit }
RatingHeading = So oft wählt eine Suche der Tiefe { $depth } einen Zug, der nichts verschenkt
    ({ $positions } Stellungen):
YourHeuristic = dein cfState
LibrarysHeuristic = Bibliothek
NoHeuristic = ohne Bewertung
RatingGain = Dein Vorsprung vor der Suche ohne Bewertung: { $gain } Prozentpunkte. Jedes ± ist ein
    95-%-Konfidenzintervall.
TakesTooLong = braucht zu lange
PlaysFullColumn = spielt in die volle Spalte { $column }
AnswersNoColumn = antwortet „{ $answer }“, und das ist keine Spalte von 1 bis 7
CrashesOnPointer = stürzt an einem ungültigen Zeiger oder Index ab
CrashesOtherwise = stürzt ab
CommandNotFound = der Befehl wird nicht gefunden
EndsWithoutMove = endet ohne einen Zug
GoesBeyond = { $excess }
NoEntrant = { $name } ist keine C-Datei, kein Ordner und kein Archiv; andere Programme treten als
    cmd:BEFEHL an
NoHeuristicToPlay = es gibt kein cfState
TooFewEntrants = ein Turnier braucht zwei Teilnehmer, die spielen können{ $causes }

## The starter project

NextSteps = Dein Projekt liegt in { $folder }\
    Wechsle in diesen Ordner. Dann geht es so weiter:\
      make play        gegen den Computer spielen\
      CF.c bearbeiten  die 16 Funktionen schreiben, eine nach der anderen\
      make check       prüfen, was du geschrieben hast\
    Alles Weitere steht in README.md.
NoLibrary = Die Bibliothek libcf.a wurde nicht gefunden. 'make check' geht auch ohne sie, die Spiele nicht.\
    Du bekommst sie mit 'make' und 'sudo make install' im Quellordner von connect4.\
    Liegt sie woanders, gib den Ort an: make LIBCF=/pfad/zu/libcf.a
