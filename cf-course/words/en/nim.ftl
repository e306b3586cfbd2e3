
## What the Nim sheet demands

RuleOfNim = { $part ->
    [spiele] Players 1 and 2 take turns, and see a | for each match. A move takes at least one match, at most
        max, and no more than are left. Whoever takes the last one wins, and spiele returns that player's number.
    [menue] It shows the menu with both present values, waits for a key, and returns that key.
    [inputStart] It reads the number of matches, and returns it.
    [inputMax] It reads how many matches a move may take, and returns that number.
    [main] The program starts with 13 matches and at most 3 a move. The keys a and m change that, s plays and
        shows the winner, and e ends the program. After each of the others, the menu is shown again.
    [gegner] In the menu, inputGegner gives the computer the part of player 1 or of player 2. Its moves are legal.
    [stufe1] At level 1 the computer makes a random legal move.
    [stufe2] At level 2 the computer takes all matches if it can, and otherwise moves at random.
    [stufe3] At level 3 the computer takes all matches if it can, or else leaves max + 1 if it can, and
        otherwise moves at random.
    [stufe4] At level 4 the computer leaves a multiple of max + 1 if it can, and otherwise makes any legal move.
   *[misere] In the menu, inputMisere switches between the normal game and misère, in which whoever takes the
        last match loses. The computer can play that too, and at level 4 it misses no win.
}

## How a dialogue came about

WithBrackets = { $start }, with answers in [brackets]
InLaterGame = { $start }, in its game number { $game }
TheProgram = the program
AfterKeys = the program after the input { $keys }
DirectCall = { $function }({ $arguments })

## Faults

ProgramStops = { $crash }
    .kind = it crashes or hangs
    .expected = that it goes on
ProgramEnds = the program ends in the middle of the function
    .expected = that the function returns
ProgramFloods = it goes round in a loop without waiting for input
    .expected = that it waits. Does scanf meet a character that it cannot read, again and again?
NoHeapDrawn = it waits for a move, but no matches are drawn
    .expected = a | for each of the { $heap } matches
OtherHeapDrawn = it draws { $drawn } where the heap has { $heap }
    .kind = it draws the wrong number of matches
    .expected = a | for each of the { $heap } matches
MoveNotMade = it refuses to take { $take } of { $heap }, or does not draw the rest
    .kind = a legal move is refused, or the heap is not drawn again
    .expected = that this legal move is made, and the rest is drawn before the next
IllegalMoveCounts = { $take } is no legal move, but it counts: { $then }
    .kind = an illegal move counts
    .expected = that the same player is asked again, for at least 1 and at most { $most }
GameEndsEarly = the game ends although the heap still has { $heap }
    .kind = the game ends too early
    .expected = that it goes on until the last match is taken
GameGoesOn = the game goes on although no match is left
    .expected = that spiele returns the winner
WrongWinner = spiele returns { $returned }, but player { $winner } has won
    .kind = it returns the wrong winner
    .expected = { $winner }, since { $misere ->
        [true] the other player
       *[false] that player
    } takes the last match
ReturnsNothing = { $function } is void, and so returns nothing
    .expected = { $wanted }
NotInTheMenu = the menu does not show both values
    .expected = { $start } and { $max } in the menu
OtherKeyReturned = after the key { $key }, it returns { $returned }
    .kind = it returns something else than the key
    .expected = '{ $key }'. If it returns '\n', it has read the Enter of an earlier input
KeyNotReturned = after the key { $key }, it does not return
    .kind = it does not return after a key
    .expected = '{ $key }'
ReturnsUnasked = { $function } returns before anything is typed
    .expected = that it waits for input. Does it read the Enter that an earlier input has left?
OtherNumberReturned = after { $typed } is typed, it returns { $returned }
    .kind = it returns another number
    .expected = { $typed }
NumberRefused = it does not take { $typed }
    .kind = it refuses an ordinary number
    .expected = that it returns { $typed }
NoMenuAtFirst = the program does not show the menu and wait
    .expected = a call of menue
NoMenuAfter = after { $key }, the menu does not come back
    .expected = the menu again
KeyDoesNotCall = the key { $key } does not call { $function }
    .expected = a call of { $function }
KeyAlsoCalls = the key { $key } also calls { $function }
    .expected = the menu again. Is a break missing?
OtherSizesPlayed = s does not play with the present values
    .expected = a game of { $start } matches, with at most { $max } a move
OtherSizesShown = the menu does not get the present values
    .expected = { $start } and { $max } in the menu
WinnerNotShown = the end of a game looks the same whoever wins
    .expected = that main shows the winner that spiele returns
DoesNotEnd = the key e does not end the program
    .expected = the end of the program
NoKeyCalls = no key of the menu calls { $function }
    .expected = a key of your choice that calls { $function }
TakesNoAnswer = { $function } takes neither a digit nor anything that its question names
    .expected = that it returns the setting
LevelNotOffered = no answer to inputSchwierigkeit gives level { $level }
    .expected = that it returns { $level } for that level
SideNeverTaken = no answer to inputGegner makes the computer player { $player }
    .expected = that the computer can be either player
ComputerTakesNone = the computer takes none of { $heap }, or the rest is not drawn
    .kind = the computer makes no legal move
    .expected = that it takes at least 1 and at most { $most }, and that the rest is drawn or the game ends
ComputerTakes = the computer takes { $took } of { $heap }
    .kind = the computer makes no legal move
    .expected = that it takes at least 1 and at most { $most }, and that the rest is drawn or the game ends
MissesTheWin = the computer takes { $took } of { $heap }, and misses a win
    .kind = the computer misses a win
    .expected = that it takes { $take } and leaves { $leaves }
NeverVaries = in { $moves } moves that should be random, the same heap always got the same move
    .kind = the computer's moves are not random
    .expected = moves that vary. Is rand used, and does srand get the same number each time?
PlaysTooWell = in all { $moves } moves in which level { $level } sees a win, this level took it too
    .kind = the level plays like a higher one
    .expected = a random move
NeverMisere = no answer to inputMisere makes the last match lose
    .expected = that main keeps the setting, and spiele then returns the player who did not take the last match
AlwaysMisere = no answer to inputMisere brings the normal game back
    .expected = that the last match wins again

## What was not seen

NeedsFunction = it needs the function { $function }
NeedsPart = { $part } has to work first
OtherName = there is a function { $found }, but it must be called { $function }
NoMainFunction = there is no function main
NeverCalled = the menu does not lead to { $function }, and its parameters are not the sheet's
NoRoute = no key was found that calls { $function }
HeapUnreadable = the matches could not be told from the other bars
NoMoveTaken = typing a number did not lead to a smaller heap
OtherQuestions = after { $key }, the program asks something that the checker cannot answer
NoSideFound = no answer to inputGegner was found that makes the computer player { $player }
NoLevelFound = no answer to inputSchwierigkeit was found that gives level { $level }
NoMisereFound = no answer to inputMisere was found that makes the last match lose
OnlyForPeople = it is right for two people, but for the computer { $because }
TooFewMoves = too few of the computer's moves could be followed
TooSlowToFollow = the program takes too much processor time to be played with. Does a loop make it wait?

## Remarks

WorksByLuck = { $file }:{ $line }: { $crash }. That does not count here, but it may crash on another computer.
CompilerWarns = { $warning }
NextStepsInNim = Your project is in { $folder }\
    Go into that folder, and then:\
      edit nim.c    do the five steps, one at a time\
      make play     try your program\
      make check    test what you have written\
    README.md has the rest.
