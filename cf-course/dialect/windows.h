/* Stands for windows.h: its plain types, and the console functions, which do nothing here. */
#pragma GCC system_header
#ifndef cfWINDOWS
#define cfWINDOWS

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL, INT, LONG;
typedef unsigned int UINT, ULONG, DWORD;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64;
typedef short SHORT;
typedef unsigned short USHORT, WORD;
typedef unsigned char UCHAR, BYTE, BOOLEAN;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef size_t SIZE_T;
typedef void VOID, *LPVOID, *HANDLE;
typedef struct {
  SHORT X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

#if !defined NOMINMAX && !defined min && !defined max
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#define ZeroMemory(start, size) memset(start, 0, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)
#define FillMemory(start, size, byte) memset(start, byte, size)

static inline HANDLE GetStdHandle(DWORD which) { return (void)which, NULL; }
DWORD GetTickCount(void);
static inline BOOL cfIgnore(int nothing, ...) { return (void)nothing, TRUE; }
#define Beep(...) cfIgnore(0, __VA_ARGS__)
#define GetConsoleMode(...) cfIgnore(0, __VA_ARGS__)
#define OutputDebugStringA(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleCP(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleCursorPosition(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleMode(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleTextAttribute(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleTitle(...) cfIgnore(0, __VA_ARGS__)
#define SetConsoleTitleA(...) cfIgnore(0, __VA_ARGS__)
#endif
