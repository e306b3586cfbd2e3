
## What the header demands

Rule = { $function ->
    [cfNextPlayer] One and Two swap, and None stays None.
    [cfNewCF] A new game has its own board of 7 columns with 6 empty cells each, One to move, movesDone 0,
        and lastRow and lastColumn -1.
    [cfDeleteCF] It frees every block of the board, each of them once.
    [cfShowCF] It returns a new string from malloc: 6 lines of 15 characters and a newline, and a closing
        '\0', which makes 97 bytes.
    [cfShowCFIn] It writes 6 lines such as "|O| |X| | | | |\n", the top row first and O for One, and a
        closing '\0' into 97 bytes.
    [cfIsMove] A move is legal if its column is 1 to 7 and not full; the array counts columns from 0.
    [cfMakeMove] It returns a state with a board of its own, the disc in the lowest empty cell, the other
        player to move, one more move done, and lastRow and lastColumn counted from 0.
    [cfMkNextGeneration] It returns a new array of 7 pointers, each to a CF of its own with the state after
        that move, or NULL for a full column.
    [cfNextGeneration] It fills the caller's array of 7 pointers with the state after each move, or NULL
        for a full column.
    [cfDeleteGeneration] It frees each state's board, each CF and then the array, and skips the NULL of a
        full column.
    [cfHasWinner] It is true if four discs of one player lie in a row, a column or either diagonal.
    [cfFinished] It is true if all 42 cells have a disc, and false otherwise.
    [cfState] It gives points for the player's twos and threes that can still become four, anywhere on the
        board and in rows, columns and both diagonals alike, minus the same for the opponent.
    [cfEvalState] If the last move won, even with the 42nd disc, the player to move has lost, which is a
        large negative value; any other state is rated with cfState.
    [cfBestMove] It returns a new state after the move that a search of the given depth values highest,
        and frees the other states.
   *[cfAlphaBeta] At depth 0 or the end of the game it is cfEvalState, and otherwise the greatest
        -cfAlphaBeta(next, tiefe - 1, -beta, -alpha) over all moves. It stops once alpha reaches beta.
}

## What ends a call

AColumn = a column
TheColumns = the array of columns
TheString = the string
TheGeneration = the generation
ACfInTheGeneration = a CF in the generation
TheCallersArray = the caller's array
IsNull = { $what } is NULL
NotFromMalloc = { $what } is not a block from malloc, but a local or static variable or one that was freed
    .kind = { $what } is not from malloc
TooSmall = { $what } needs { $needed } bytes, but has { $bytes }
    .kind = { $what } is too small
ColumnsOverlap = two columns of one board share their cells
ResultAndEarlier = the result and an earlier state
ChildAndArgument = a state in the generation and the argument
TwoChildren = two states in the generation
SharedBoard = { $between } share a board or a column, but each state needs its own copy
    .kind = states share a board
MustBeNull = index { $index } must be NULL, since that column is full
    .kind = a full column does not get NULL
FreesOldEntries = it frees what the array pointed to before, but that is the caller's, or was never set
FreesArgument = it frees the board of its argument
ChangesArgument = it changes the board of its argument
Unterminated = the string has no closing '\0' within its { $bytes } bytes
    .kind = the string has no closing '\0'
PastBuffer = it writes past the { $bytes } bytes of the buffer
Leak = it leaks: { $blocks ->
        [one] a block of { $bytes } bytes is never freed
       *[other] { $blocks } blocks from malloc are never freed, the last of { $bytes } bytes
    }
    .kind = it leaks
AllocatesTooMuch = it uses more than { $megabytes } MB or a million blocks of memory
DeletesTwice = it deletes a board twice, or one that is not from malloc
Circle = these functions call each other in a circle, without end: { $members }. One of them must do the
    work itself
    .kind = functions call each other in a circle

## Wrong answers

WrongAnswer = wrong answer
BothPlayersCalls = cfState(game, One) and cfState(game, Two)
CallOnGeneration = cfDeleteGeneration(the generation after game)
AtIndex = at index { $index }, { $state }
StateWithUnsetCells = { $state }\
    A ? is a cell that holds no player. Was it never set?
SomeNumbers = numbers
SameEachTime = the same value each time
    .kind = the value changes from call to call
TwoValues = { $value } in one call and { $again } in the next
ForEachPlayer = { $one } for One and { $two } for Two
ZeroWhenEmpty = 0 on the empty board
OppositeValues = opposite values: what one player gains, the other loses
    .kind = the players' values are not opposite
SameInMirror = the same value as in the mirror image, after the moves { $moves }
    .kind = mirror images differ
OtherInMirror = { $one } for One here, and { $mirrored } there. Does a loop stop early, or is a diagonal missing?
AheadWithThree = more than 0 for { $leader }, who has an open three
SameForSameCells = { $value } for One, as after the moves { $moves }, which fill the same cells
    .kind = the value depends on the last move
OtherForSameCells = { $value }. Does it look only at the lines through the last disc? Every line counts.
InAColumn = a column
InARow = a row
InADiagonal = a rising diagonal
PointsForRun = points for { $owner }'s { $discs ->
        [2] two
       *[3] three
    } discs in { $direction }, which can become four from { $from } to { $to }
    .kind = { $discs ->
        [2] twos
       *[3] threes
    } do not count everywhere
NoPointsForRun = { $value } for { $owner }, and none of it comes from that line, as similar games without it
    show. Does a loop stop early, or is a direction missing?
ThreeIsTwiceTwo = at least twice as much for a three as for a two, in { $direction } from { $from } to { $to }
    .kind = a three is worth too little
PointsForBoth = { $three } for a three and { $two } for a two
ValueOfLoss = -{ $large } or less: the player to move has lost
    .kind = a lost game is not rated as lost
Negatable = a value that the search can negate, such as -1000000
IntMin = INT_MIN, and -INT_MIN does not fit an int
SeesTheThree = a value from cfState, which sees the open three
LessThanLoss = a value nearer to 0 than the { $lost } of a lost game: nobody has won yet
SameSign = the sign of the { $usual } after { $moves }, where the player to move faces an open three too
OrMore = { $value } or more
OrLess = { $value } or less
OrBeyond = { $value } or beyond
FromTo = { $least } to { $most }
WinsAtOnce = { $range }: the player to move can win at once
WinsByForce = { $range }: the player to move can force a win
LosesByForce = { $range }: the player to move loses by force
AsNegamax = { $range }: that is what negamax over cfEvalState gives
NegamaxGives = { $range }: negamax over cfEvalState gives { $exact } at this depth
FewerStates = a search that prunes, and so rates clearly fewer than all { $all } states at this depth
    .kind = the search does not prune
StatesMet = it rates { $met } of them. Raise alpha when a move is better, pass on -beta and -alpha, and leave
    the loop once alpha reaches beta.
AfterLegalMove = the state after a legal move
AsGoodAs = a move as good as column { $column }, which is worth { $worth } by cfAlphaBeta at depth { $depth }
    .kind = it does not play the best move
WorseMove = a move in column { $column }, which is worth { $worth }
WinningMove = the winning move in column { $column }
    .kind = it does not play the best move
OtherMove = a move in column { $column }

## Causes

UpsideDown = the board is upside down: this code takes row 0 for the top, but it is the bottom
    .kind = the board is upside down
IndicesSwapped = the two indices are swapped: this code uses board[row][column], but the header says
    board[column][row]
    .kind = the two indices are swapped
SwappedAndUpsideDown = the two indices are swapped, and the board is upside down: the header says
    board[column][row], with row 0 at the bottom
    .kind = the two indices are swapped
MendFirst = In other functions, { $cause }. Mend that everywhere first.
StringNotStarted = the string is never started: strcat and strlen look for a '\0' in memory that holds
    rubbish. Set the first character to '\0' before you append
    .kind = the string is never started
DependsOnLuck = The result depends on luck: a variable is used before it has a value, or a function ends
    without return. A counter starts at 0 only if you initialise it.{ $warnings }
    .kind = a variable or a result has no value
DependsOnEarlierCalls = This call is right when it is the first, and fails only after others. Does a static
    or global variable keep something from an earlier call?
    .kind = the result depends on earlier calls
FailsOnlyTogether = This passes on its own, but not in a game in which your cfNewCF and cfMakeMove make the
    states and your own functions delete them. Do all of them allocate a board in the same way? Does one
    change a global variable that another relies on?
    .kind = it does not work together with the others
StandInsUsed = In this call, a right version took the place of your { $replaced }.
WriteTheNull = malloc does not clear its block. Write the NULL in cfNextGeneration, or get the array from calloc.
FreeInThreeSteps = Each state has a CF and a board, and each board its columns. Call
    cfDeleteCF(*generation[i]), then free(generation[i]), and at last free the array.
BoundIsIntMin = cfAlphaBeta was given INT_MIN as a bound. -INT_MIN does not fit an int, so negating it goes
    wrong; use a bound such as -2000000.
DepthIsNegative = cfAlphaBeta was given a depth below 0, so it never reaches 0 and searches the whole game.
MoveIntoFullColumn = cfMakeMove was called for a full column, or for one that does not exist. Ask cfIsMove first. If the best column starts as
    a fixed number, let the best value start lower than any move can be, so that a legal move replaces it.
    .kind = it moves into a full column
ExtraField = the CF in your CF.h has a field that the course's lacks: { $name }
    .kind = CF.h is not the course's
MissingField = the CF in your CF.h lacks the field { $name }
    .kind = CF.h is not the course's
OtherField = in your CF.h, the field { $name } of CF has another type or place than in the course's
    .kind = CF.h is not the course's
OtherType = in your CF.h, { $name } is another type than in the course's
    .kind = CF.h is not the course's
OtherConstant = in your CF.h, { $name } is { $found }, but in the course's it is { $expected }
    .kind = CF.h is not the course's
OtherSignature = its parameters or its result have other types than in the course's CF.h
    .kind = CF.h is not the course's
UseTheCoursesHeader = Programs that use your functions are compiled with the course's CF.h, so yours must
    keep its types and constants. Put whatever else you need into CF.c.

## Hints for functions that pass

LibraryGetsCfs = the library's cfNextGeneration allocates the CFs itself, so yours leak until you write that
    function too
OtherLayout = your boards are not laid out like the library's, which have a malloc for each column, and
    mixing the two crashes; allocate yours that way, or write these too: { $missing }
InvertedSign = the sign is inverted, as in the template; the computer plays better with cfState(this,
    this.currentPlayer)
CountsBlockedRuns = a two counts even if it can no longer become four; the computer plays better without those

## The program that shows a failure

ProgramManual = { $function }: { $problem }\
    \
    Save this as bug.c, and run it with the line below. Unpack a zip first. If CF.h is not beside\
    your code, add -I with its folder, and add libcf.a if you have not written all 16 functions.\
    \
      cc -g -fsanitize=address bug.c { $files } -o bug && ./bug\
    \
    To go through it step by step: gdb ./bug, then `break { $function }`, `run` and `next`.

## Rating and tournaments

NowRating = Rating cfState on { $positions } positions...
NothingToRate = there is no cfState to rate
CannotRate = cfState cannot be rated: in a search from { $moves }, { $forfeit }
RatingHeading = How often a search of depth { $depth } keeps the exact result, in { $positions } positions:
YourHeuristic = your cfState
LibrarysHeuristic = the library's
NoHeuristic = no heuristic
RatingGain = Yours against no heuristic: { $gain } points. Each ± is a 95% interval.
TakesTooLong = it takes too long
PlaysFullColumn = it plays column { $column }, which is full
AnswersNoColumn = it answers "{ $answer }", which is no column from 1 to 7
CrashesOnPointer = it crashes on an invalid pointer or index
CrashesOtherwise = it crashes
CommandNotFound = its command is not found
EndsWithoutMove = it ends without a move
GoesBeyond = { $excess }
NoEntrant = { $name } is no C file, folder or archive; another program enters as cmd:COMMAND
NoHeuristicToPlay = there is no cfState
TooFewEntrants = a tournament needs two entrants that can play{ $causes }

## The starter project

NextSteps = Your project is in { $folder }\
    Go into that folder, and then:\
      make play     play against the computer\
      edit CF.c     write the 16 functions, one at a time\
      make check    test what you have written\
    README.md has the rest.
NoLibrary = The library libcf.a was not found. 'make check' works without it, but the games do not.\
    To get it, run 'make' and 'sudo make install' in the source folder of connect4.\
    If it is somewhere else, say where: make LIBCF=/path/to/libcf.a
