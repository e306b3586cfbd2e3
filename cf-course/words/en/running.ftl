## Why a submission, or one of its files, cannot be used

NoCFile = there is no C file
TooManyFiles = there are too many files: a submission may have { $files } files, { $sources } of them C files
Unreadable = { $name }: { $cause }
SourceTooLarge = { $name } is larger than { $megabytes } MB
Utf16 = { $name } is saved as UTF-16, which C compilers do not read; save it as UTF-8
Document = { $name } is a formatted document, not C source; save it as plain text
Binary = { $name } is a binary file, not C source
Cpp = { $name } is C++, but the assignment is in C
AnotherVersion = { $name }: another version of the same functions
OtherArchive = { $name }: of archives, only .zip, .tar and .tar.gz can be read; unpack it by hand
BadArchive = { $name }: { $fault }
CannotUnpack = the archive cannot be unpacked here ({ $cause })
NameTwice = the archive has two files of the same name, so one would be lost; unpack it by hand
Damaged = the archive is damaged ({ $cause })
MisstatesSize = the archive is damaged (a file has another size than it says)
Locked = the archive is locked with a password
ArchiveTooLarge = the archive is larger than { $megabytes } MB
HoldsTooMuch = the archive is too large: the limit is { $entries } entries, and { $megabytes } MB of code
NestedTooDeep = archives may lie { $most } deep inside each other, and this is deeper

## Building

NotBuilt = the code could not be built, so nothing was checked
DoesNotCompile = does not compile: { $first }
OwnError = error: { $cause }
CompilerStopped = compiling this code takes too much: { $excess }
OutOfReach = the compiler may read only the submission; to use a file from another folder, name that
    folder: -- -IFOLDER
Undefined = { $name } is used, but none of the files defines it{ $inline ->
        [true] ; write `static inline`, not `inline` alone
       *[false] { "" }
    }
FetchesCode = the code calls { $name }, with which it could take its answers from another library or
    program, so nothing was checked
WindowsNames = only Windows has { $names }. The checker supplies what the code needs, but it will not
    compile elsewhere as it is.

## Limits

MemoryLimit = it uses more than { $megabytes } MB of memory
TimeLimit = it takes more than { $seconds } s
ThreadLimit = it starts more than { $threads } threads
DiskQuota = it writes more than { $megabytes } MB, or more than { $files } files

## What is not the student's fault

Interrupted = interrupted
FlagsNameHidden = the code includes { $name }, which confinement hides although a flag names its folder;
    give each submission a copy, or add --no-sandbox
DiskFull = the disk of { $folder } is full or nearly so; make room, or name another folder in TMPDIR
LowUlimit = the limit that `ulimit -{ $flag }` sets is too low for checking
StoppedFromOutside = a process was stopped from outside with signal { $signal }, as when memory runs out
NeverEnded = a process had not ended after { $seconds } s, although it hardly used the processor
CompilerFailed = the compiler failed without naming a fault in the code:\
    { $output }
SanitizerNeeded = the address sanitizer does not work here, so faulty code could get full marks. It needs the
    compiler's library for it, and no `ulimit -v`. To mark without it, add: -- -fno-sanitize=address
OpenQuote = { $variable } has a quote that is never closed
NoCompiler = cannot run the C compiler { $program }: { $cause }; CC names another
FlagsRefused = the compiler refuses the flags:\
    { $output }
UnreadableObject = the compiler's output cannot be read ({ $cause }); leave out flags such as -flto
CheckerNotBuilt = the compiler cannot build the checker:\
    { $output }{ $confined ->
        [true] { "\u000A" }If it works otherwise, it needs files that confinement hides; --no-sandbox turns that off.
       *[false] { "" }
    }
RefusesUnconfined = the code cannot be confined here, since that needs Linux 5.13 or later with Landlock
    ({ $cause }); add --no-sandbox to run it with your rights
RunsUnconfined = The code runs with your rights: confining it needs Linux 5.13 or later with Landlock ({ $cause }).
HarnessDidNotStart = the checker's program did not start, as when memory runs out
HarnessDoesNotRun = the checker's program was built, but does not run

## What goes wrong in any code. The kind of a fault is its short name in the table of a class's faults.

WhileLoading = while the code is loaded, { $fault }
NotLoaded = the loader refuses it: { $text }
Reads = reads
Writes = writes
Outside = it { $access } outside an array or a block from malloc
BeforeStart = it { $access } outside { $place ->
        [heap] a block from malloc
       *[array] the array { $text }
    }, { $bytes } bytes before its start
    .kind = it { $access } outside an array or a block from malloc
PastEnd = it { $access } outside { $place ->
        [heap] a block from malloc
       *[array] the array { $text }
    }, which has { $bytes } bytes where this needs { $needed }
    .kind = it { $access } outside an array or a block from malloc
UseAfterFree = it { $access } memory that was freed
DeadLocal = it { $access } a local variable that no longer exists
DoubleFree = it frees a block twice
BadFree = it frees memory that is not a block from malloc
Sanitizer = the sanitizer stops it: { $text }
NullPointer = it crashes on a NULL pointer
InvalidPointer = it crashes on an invalid pointer or index, such as one that was never set
DividesByZero = it crashes: it divides by zero
Aborts = it aborts: an assert failed, an _s function had too little room, or memory was freed twice or
    overwritten
    .kind = it aborts
StackOverflow = it overflows the stack, as an endless recursion does
EndlessLoop = it does not return in time, as in an endless loop
    .kind = it does not return in time
Waits = it does not return in time: it waits for something that never comes
    .kind = it does not return in time
TooSlow = it does not return in time: all its calls together take too long
    .kind = it does not return in time
FileTooLarge = it writes a file of more than 16 MB
CallsExit = it ends the program by calling exit
Exits = it ends the program with status { $status }
Crashes = it crashes with signal { $signal }
Garbled = it overwrites what the checker writes
Exceeds = { $excess }

## A starter project

InTheWay = { $folder } already has { $names }. Nothing was written; choose another folder
NoFolder = { $path } is not a folder. Nothing was written; choose another name
OddPath = a Makefile cannot name a path that has a line break or is not UTF-8: { $path }
CannotWriteFile = cannot write { $path }: { $cause }

