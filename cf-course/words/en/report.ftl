
## A report. A label has at most eight letters.

RuleLabel = rule
CallLabel = call
MovesLabel = moves
ExpectedLabel = expected
FoundLabel = found
AtLabel = at
AllocatedLabel = malloc
FreedLabel = freed
NoteLabel = note
MovesSoFar = { $moves }
PlaceInCode = { $file }:{ $line }, in { $function }: { $code }
CalledFrom = called from { $place }
WithHint = (hint: { $hint })
BlockedBy = by { $functions }
Checked = Checked: { $files }
NothingDefined = None of the files defines any of the { $total } functions yet
LeftOut = Left out { $refusal }
HintLine = Hint: { $hint }
NoSanitizer = This compiler has no working address sanitizer, so some memory errors go unseen.
Tally = { $passed } of { $total } functions pass.
NotDefined = it is not defined
NothingToShow = { $function } has no failure of its own that a program could show
OfferOfProgram = For a program that shows a failure in a debugger, add: --reproduce { $function } > bug.c

## Marking a class

NoSuchFunction = "{ $name }" is none of the functions, such as { $example }
BadPoints = { $function } needs points from 0 to 9999 with up to two decimals, not "{ $text }"
ListedTwice = { $function } is listed twice
NoClass = { $name }: this is no folder and no .zip file; `check` takes a single file
TwoSheets = { $first } and { $second } each hold the submissions of a sheet; name the folder of one
EmptyClass = { $name } holds no folder, zip or C file
ResultsAmongSubmissions = { $name } is part of the submissions; the results need a folder of their own
CannotWrite = { $folder }: { $cause }
FolderInUse = { $folder }: another run is writing to this folder
Marked = { $name }: { $points } of { $total } points
NotMarked = { $name }: not marked
BlockedEarns = A BLOCKED function is right by itself and earns its points, but calls one that fails.

## The page of marks

PageMarks = Marks
PageSubmissions = submissions
PageMean = mean, of { $total } points
PageMedian = median
PageFull = with full marks
PageUnchecked = could not be checked
PageDistribution = Submissions by points
PageBar = { $count } from { $from } points
PageFaults = Most common faults
PageStudents = Students
PageFunction = Function
PageFault = Fault
PageRule = The rule
PageNoFaults = No function fails.
PageLegend = ✓ passes, ✗ fails, – is missing, and ○ is right but blocked by another function. A name leads
    to its feedback.
PageStudent = Student
PagePoints = Points
PageNote = Note
PageNoMark = none
PageRight = Right, in %
