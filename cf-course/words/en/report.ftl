
## A report. A label has at most eight letters.

RuleLabel = rule
CallLabel = call
MovesLabel = moves
DialogueLabel = dialogue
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
NotSeen = (not seen: { $why })
BlockedBy = by { $functions }
Checked = Checked: { $files }
NothingDefined = None of the files defines any of the { $total } functions yet
LeftOut = Left out { $refusal }
HintLine = Hint: { $hint }
NoSanitizer = This compiler has no working address sanitizer, so some memory errors go unseen.
Tally = { $passed } of { $total } { $is_program ->
        [true] parts
       *[false] functions
    } pass.
NotDefined = it is not defined
NothingToShow = { $function } has no failure of its own that a program could show
OfferOfProgram = For a program that shows a failure in a debugger, add: --reproduce { $function } > bug.c

## Marking a class

NoSuchFunction = "{ $name }" is none of the { $is_program ->
        [true] parts
       *[false] functions
    }, such as { $example }
BadPoints = { $function } needs points from 0 to 9999 with up to two decimals, not "{ $text }"
UnclearColumns = it is not clear which number is the points; write one line for each, such as { $example } = 2.5
ListedTwice = { $function } is listed twice
NoClass = { $name }: this is no folder and no .zip or .tar.gz file; `check` takes a single file
TwoSheets = { $first } and { $second } each hold the submissions of a sheet; name the folder of one
EmptyClass = { $name } holds no folder, archive or C file
ResultsAmongSubmissions = { $name } is part of the submissions; the results need a folder of their own
CannotWrite = { $folder }: { $cause }
FolderInUse = { $folder }: another run is writing to this folder
Marked = { $name }: { $points } of { $total } points
NotMarked = { $name }: not marked
BlockedEarns = { $is_program ->
        [true] A BLOCKED part is right by itself and earns its points, but needs one that fails.
       *[false] A BLOCKED function is right by itself and earns its points, but calls one that fails.
    }
NotSeenParts = Not seen, so look by hand: { $parts }
PointsOf = { $points } of { $worth }
HandedInLate = Handed in late
LatestAttempt = Of { $attempts } attempts, the latest counts ({ $time })
LatestUpload = Of { $uploads } uploads, the latest counts ({ $name })
Adjusted = Adjusted from { $checked } to { $points } points
MarkedByHand = Marked by hand
TeachersComment = Comment: { $comment }
UnknownLatest = it is not clear which attempt is the latest ({ $times }); remove the others
SharedFile = Stud.IP lists { $name } for another student too, so one of the two files is lost

## What the teacher hears

DownloadFrom = This is a download from { $platform }, with { $submissions ->
        [one] one submission
       *[other] { $submissions } submissions
    }.
NoKnownLayout = No platform's layout was recognised, so each folder, archive or C file is one submission:
    { $submissions } in all.
PartsOfOne = { $first } and { $second } look like parts of one student's work, but no platform's layout was
    recognised. Give each student a folder; `check` takes the files of one
NotTaken = Not taken for submissions: { $names }
SeveralSolutions = { $name } holds { $count } solutions, and only the one in its note is used. If they are several
    students', put them beside the other submissions
SameCode = { $count ->
        [one] One submission has
       *[other] { $count } submissions have
    } the same code as another or as a published solution; see same_as in marks.csv
LookByHand = The checker could not follow all of these programs, and what it did not see earns no points.
    Look at them, and use --adjust: { $names }
Stale = In { $folder }/, but for no submission of this run: { $names }
LeftAlone = { $file } was edited or is not from this program, so it is left alone. The new one is { $instead }
NoPlaceInZip = The platform would not take feedback for these, so feedback.zip lacks them: { $names }
AdjustedBefore = An earlier run had --adjust { $file }. These marks are without it
OldWorksheet = worksheet.csv is from an earlier run. Add --worksheet to bring it up to date
GoesOnFromHere = Interrupted. The same command goes on from here
NothingMarked = NOT MARKED: this run has written no marks
MarkedSoMany = { $marked } of { $all } submissions marked, { $unchanged } of them unchanged. The mean is
    { $mean } of { $total } points.
ResultsAreIn = The results are in { $folder }: { $files }

## Adjustments and worksheets

NoCsv = { $name } is no text; save it as CSV
NoAdjustments = { $name } needs a header with the column student, and with points, add or comment
UnusedColumns = These columns of { $name } are not used: { $titles }
InLine = { $name }, line { $line }: { $fault }
NoSuchStudent = "{ $student }" matches no student; use the name in marks.csv
SeveralStudents = "{ $student }" matches several students: { $names }
NotPoints = "{ $text }" is no number of points with up to two decimals
OnlyAMember = "{ $student }" shares a mark with the team { $team }; name the team, or change the mark on the platform
SplitNumber = two cells may be one number with a decimal comma; write a point, or a sign before the second
QuoteNotClosed = a quote is not closed, so the next rows are part of this one
PointsTwice = an earlier line gives this student points already
TooManyCells = it has more cells than the header; put a number or comment with a comma in quotes
AboveMaximum = that makes { $points } points, but the maximum is { $total }
NoWorksheet = { $name } is no worksheet of Moodle, Canvas or ILIAS
UnfitWorksheet = { $name }: { $unfit }
NoPointsInSheet = it has no maximum of points; a scale cannot be filled in
ChooseAssignment = it has several assignments; choose one with --assignment: { $titles }
NoSuchAssignment = it has no assignment "{ $wanted }", but only { $titles }
OtherWorksheet = { $name } is a worksheet of { $platform }, and nobody in this download is on it
RowOfTwo = the worksheet's row { $row } fits both { $first } and { $second }
OnlyInDownload = In the download, but not in the worksheet: { $names }
OnlyInWorksheet = In the worksheet, but not in the download: { $names }
MarksReplaced = The worksheet had other marks for these, which are replaced: { $changes }
StayExcused = These are excused in the worksheet, and stay so: { $names }
NoCommentColumn = The worksheet has no column for comments, so they are only in the feedback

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
TitleOfParts = { $is_program ->
        [true] Part
       *[false] Function
    }
PageFault = Fault
PageRule = The rule
PageNoFaults = Nothing fails.
PageLegend = ✓ passes, ✗ fails, – is missing, and ○ is right but blocked by another. A name leads
    to its feedback.
PageStudent = Student
PagePoints = Points
PageNote = Note
PageSameAs = Same code as
PageNoMark = none
PageRight = Right, in %
