## Why a submission, or one of its files, cannot be used

NoCFile = there is no C file
TooManyFiles = there are too many files: a submission may have { $files } files, { $sources } of them C files
Unreadable = { $name }: { $cause }
SourceTooLarge = { $name } is larger than { $megabytes } MB
Utf16 = { $name } is saved as UTF-16, which C compilers do not read; save it as UTF-8
Document = { $name } is a formatted document, not C source; save it as plain text
Binary = { $name } is an archive or another binary file, not C source; of archives, only .zip is read
Cpp = { $name } is C++, but the assignment is in C
AnotherVersion = { $name }: another version of the same functions
OtherArchive = { $name }: of archives, only .zip is read
BadZip = { $name }: { $fault }
ZipUnreadable = the zip file cannot be read ({ $cause })
ZipDamaged = the zip file is damaged ({ $cause })
ZipMisstatesSize = the zip file is damaged (a file is larger than it says)
ZipLocked = the zip file is locked with a password
ZipTooLarge = the zip file is larger than { $megabytes } MB
ZipHoldsTooMuch = the zip file is too large: the limit is { $entries } entries, and { $megabytes } MB of code
ZipTooDeep = zip files may lie { $most } deep inside each other, and this is deeper

## Building

NotBuilt = the code could not be built, so nothing was checked
DoesNotCompile = does not compile: { $first }
OwnError = error: { $cause }
CompilerStopped = compiling may take { $seconds } s, { $megabytes } MB of memory and { $output } MB of
    output, and this code needs more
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
ThreadLimit = it starts more than { $threads } threads
DiskQuota = it writes more than { $megabytes } MB, or more than { $files } files

## What is not the student's fault

Interrupted = interrupted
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
