
## What the Nim sheet demands

RuleOfNim = { $part ->
    [spiele] Spieler 1 und 2 ziehen abwechselnd und sehen für jedes Streichholz ein |. Ein Zug nimmt mindestens
        ein Streichholz, höchstens max und nicht mehr, als noch da sind. Wer das letzte nimmt, gewinnt, und spiele
        gibt seine Nummer zurück.
    [menue] Die Funktion zeigt das Menü mit beiden aktuellen Werten, wartet auf eine Taste und gibt sie zurück.
    [inputStart] Die Funktion liest die Anzahl der Streichhölzer ein und gibt sie zurück.
    [inputMax] Die Funktion liest die maximale Entnahme ein und gibt sie zurück.
    [main] Das Programm beginnt mit 13 Streichhölzern und höchstens 3 pro Zug. Die Tasten a und m ändern das,
        s spielt und nennt den Sieger, e beendet das Programm. Nach den anderen Tasten kommt wieder das Menü.
    [gegner] Im Menü legt inputGegner fest, ob der Computer Spieler 1 oder Spieler 2 übernimmt. Seine Züge sind gültig.
    [stufe1] Auf Stufe 1 macht der Computer einen zufälligen gültigen Zug.
    [stufe2] Auf Stufe 2 nimmt der Computer alle Streichhölzer, wenn das geht, und zieht sonst zufällig.
    [stufe3] Auf Stufe 3 nimmt der Computer alle Streichhölzer oder lässt max + 1 übrig, wenn das geht, und
        zieht sonst zufällig.
    [stufe4] Auf Stufe 4 lässt der Computer ein Vielfaches von max + 1 übrig, wenn das geht, und macht sonst
        irgendeinen gültigen Zug.
   *[misere] Im Menü wählt inputMisere zwischen dem Original und Misère, wo das letzte Streichholz verliert.
        Auch das kann der Computer spielen, und auf Stufe 4 lässt er keinen Sieg aus.
}

## How a dialogue came about

WithBrackets = { $start }; Eingaben stehen in [Klammern]
InLaterGame = { $start }, im { $game }. Spiel
TheProgram = das Programm
AfterKeys = das Programm nach der Eingabe { $keys }
DirectCall = { $function }({ $arguments })

## Faults

ProgramStops = { $crash }
    .kind = stürzt ab oder hängt
    .expected = dass es weitergeht
ProgramEnds = das Programm endet mitten in der Funktion
    .expected = dass die Funktion zurückkehrt
ProgramFloods = läuft in einer Schleife, ohne auf eine Eingabe zu warten
    .expected = dass das Programm wartet. Stößt scanf immer wieder auf ein Zeichen, das es nicht lesen kann?
NoHeapDrawn = wartet auf einen Zug, zeichnet aber keine Streichhölzer
    .expected = ein | für jedes der { $heap } Streichhölzer
OtherHeapDrawn = zeichnet { $drawn }, obwohl der Haufen { $heap } hat
    .kind = zeichnet die falsche Anzahl
    .expected = ein | für jedes der { $heap } Streichhölzer
MoveNotMade = lehnt es ab, { $take } von { $heap } zu nehmen, oder zeichnet den Rest nicht
    .kind = ein gültiger Zug wird abgelehnt, oder der Haufen wird nicht neu gezeichnet
    .expected = dass dieser gültige Zug ausgeführt und der Rest vor dem nächsten Zug gezeichnet wird
IllegalMoveCounts = { $take } ist kein gültiger Zug, zählt aber: { $then }
    .kind = ein ungültiger Zug zählt
    .expected = dass derselbe Spieler noch einmal gefragt wird; gültig ist mindestens 1 und höchstens { $most }
GameEndsEarly = das Spiel endet bei einem Rest von { $heap }
    .kind = das Spiel endet zu früh
    .expected = dass es weitergeht, bis das letzte Streichholz genommen ist
GameGoesOn = das Spiel geht weiter, obwohl kein Streichholz mehr da ist
    .expected = dass spiele den Sieger zurückgibt
WrongWinner = spiele gibt { $returned } zurück, gewonnen hat aber Spieler { $winner }
    .kind = gibt den falschen Sieger zurück
    .expected = { $winner }, denn { $misere ->
        [true] der andere Spieler
       *[false] dieser Spieler
    } nimmt das letzte Streichholz
ReturnsNothing = { $function } ist void und gibt deshalb nichts zurück
    .expected = { $wanted }
NotInTheMenu = das Menü zeigt nicht beide Werte
    .expected = { $start } und { $max } im Menü
OtherKeyReturned = gibt nach der Taste { $key } den Wert { $returned } zurück
    .kind = gibt nicht die Taste zurück
    .expected = '{ $key }'. Kommt '\n' zurück, wurde das Enter einer früheren Eingabe gelesen
KeyNotReturned = kehrt nach der Taste { $key } nicht zurück
    .kind = kehrt nach einer Taste nicht zurück
    .expected = '{ $key }'
ReturnsUnasked = { $function } kehrt zurück, bevor etwas eingegeben wurde
    .expected = dass die Funktion auf eine Eingabe wartet. Liest sie das Enter einer früheren Eingabe?
OtherNumberReturned = gibt nach der Eingabe { $typed } den Wert { $returned } zurück
    .kind = gibt eine andere Zahl zurück
    .expected = { $typed }
NumberRefused = nimmt { $typed } nicht an
    .kind = lehnt eine gewöhnliche Zahl ab
    .expected = dass { $typed } zurückgegeben wird
NoMenuAtFirst = das Programm zeigt kein Menü, das auf eine Taste wartet
    .expected = ein Aufruf von menue
NoMenuAfter = nach { $key } kommt das Menü nicht wieder
    .expected = wieder das Menü
KeyDoesNotCall = die Taste { $key } ruft { $function } nicht auf
    .expected = ein Aufruf von { $function }
KeyAlsoCalls = die Taste { $key } ruft auch { $function } auf
    .expected = wieder das Menü. Fehlt ein break?
OtherSizesPlayed = s spielt nicht mit den aktuellen Werten
    .expected = ein Spiel mit { $start } Streichhölzern und höchstens { $max } pro Zug
OtherSizesShown = das Menü bekommt nicht die aktuellen Werte
    .expected = { $start } und { $max } im Menü
WinnerNotShown = das Spielende sieht gleich aus, egal wer gewinnt
    .expected = dass main den Sieger ausgibt, den spiele zurückgibt
DoesNotEnd = die Taste e beendet das Programm nicht
    .expected = das Ende des Programms
NoKeyCalls = keine Taste des Menüs ruft { $function } auf
    .expected = eine Taste deiner Wahl, die { $function } aufruft
TakesNoAnswer = { $function } nimmt weder eine Ziffer an noch etwas, das in der Frage vorkommt
    .expected = dass die Einstellung zurückgegeben wird
LevelNotOffered = keine Antwort in inputSchwierigkeit ergibt Stufe { $level }
    .expected = dass für diese Stufe { $level } zurückgegeben wird
SideNeverTaken = keine Antwort in inputGegner macht den Computer zu Spieler { $player }
    .expected = dass der Computer jeden der beiden Spieler übernehmen kann
ComputerTakesNone = der Computer nimmt nichts von { $heap }, oder der Rest wird nicht gezeichnet
    .kind = der Computer macht keinen gültigen Zug
    .expected = dass er mindestens 1 und höchstens { $most } nimmt und dann der Rest gezeichnet wird oder das Spiel endet
ComputerTakes = der Computer nimmt { $took } von { $heap }
    .kind = der Computer macht keinen gültigen Zug
    .expected = dass er mindestens 1 und höchstens { $most } nimmt und dann der Rest gezeichnet wird oder das Spiel endet
MissesTheWin = der Computer nimmt { $took } von { $heap } und lässt damit einen Sieg aus
    .kind = der Computer lässt einen Sieg aus
    .expected = dass er { $take } nimmt und { $leaves } übrig lässt
NeverVaries = in { $moves } Zügen, die zufällig sein sollten, kam beim selben Haufen immer derselbe Zug
    .kind = die Züge des Computers sind nicht zufällig
    .expected = wechselnde Züge. Wird rand benutzt, und bekommt srand jedes Mal dieselbe Zahl?
PlaysTooWell = in allen { $moves } Zügen, in denen Stufe { $level } einen Sieg sieht, hat ihn auch diese Stufe genutzt
    .kind = die Stufe spielt wie eine höhere
    .expected = ein zufälliger Zug
NeverMisere = bei keiner Antwort in inputMisere verliert das letzte Streichholz
    .expected = dass main die Einstellung speichert und spiele dann den Spieler zurückgibt, der nicht das letzte Streichholz genommen hat
AlwaysMisere = keine Antwort in inputMisere schaltet zum Original zurück
    .expected = dass das letzte Streichholz wieder gewinnt

## What was not seen

NeedsFunction = dafür fehlt die Funktion { $function }
NeedsPart = zuerst muss { $part } funktionieren
OtherName = es gibt eine Funktion { $found }, sie muss aber { $function } heißen
NoMainFunction = es gibt keine Funktion main
NeverCalled = das Menü führt nicht zu { $function }, und die Parameter sind andere als in der Angabe
NoRoute = es wurde keine Taste gefunden, die { $function } aufruft
HeapUnreadable = die Streichhölzer ließen sich nicht von den anderen Strichen unterscheiden
NoMoveTaken = die Eingabe einer Zahl hat zu keinem kleineren Haufen geführt
OtherQuestions = nach { $key } fragt das Programm etwas, das die Prüfung nicht beantworten kann
NoSideFound = es wurde keine Antwort in inputGegner gefunden, die den Computer zu Spieler { $player } macht
NoLevelFound = es wurde keine Antwort in inputSchwierigkeit gefunden, die Stufe { $level } einstellt
NoMisereFound = es wurde keine Antwort in inputMisere gefunden, bei der das letzte Streichholz verliert
OnlyForPeople = zu zweit stimmt alles, aber für den Computer gilt: { $because }
TooFewMoves = es ließen sich zu wenige Züge des Computers verfolgen
TooSlowToFollow = das Programm braucht zu viel Rechenzeit, um damit zu spielen. Wartet es mit einer Schleife?

## Remarks

WorksByLuck = { $file }:{ $line }: { $crash }. Das zählt hier nicht, kann aber auf einem anderen Rechner abstürzen.
CompilerWarns = { $warning }
NextStepsInNim = Dein Projekt liegt in { $folder }\
    Wechsle in diesen Ordner, und dann:\
      nim.c bearbeiten    die fünf Schritte, einen nach dem anderen\
      make play           dein Programm ausprobieren\
      make check          testen, was du geschrieben hast\
    Alles Weitere steht in README.md.
