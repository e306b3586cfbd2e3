//! The names that a student's C compiler has on Windows.
//!
//! A name is declared only for code that uses it and does not define it, so it never clashes with
//! one of the student's. `dialect/windows.c` has the functions.

use std::collections::HashSet;
use std::path::PathBuf;

use super::submission::source::{identifiers, seems_to_define};

/// A header that defines a symbol of its own name, which tells that it was included.
macro_rules! header {
    ($name:literal, $text:literal) => {
        (
            concat!("include/windows/", $name, ".h"),
            concat!(
                include_str!(concat!("../../dialect/", $text)),
                "__attribute__((weak)) char cfHas_",
                $name,
                " __asm__(\"",
                $name,
                ".h\");\n"
            ),
        )
    };
}

pub const FILES: [(&str, &str); 9] = [
    ("windows.c", include_str!("../../dialect/windows.c")),
    header!("windows", "windows.h"),
    // Windows does not tell capitals apart, and Visual Studio suggests this spelling.
    header!("Windows", "windows.h"),
    header!("conio", "conio.h"),
    header!("crtdbg", "conio.h"),
    header!("direct", "conio.h"),
    header!("io", "conio.h"),
    header!("process", "conio.h"),
    header!("tchar", "conio.h"),
];

/// No name in C can end so.
const HEADER_MARK: &str = ".h";

/// Each name with its declaration. Students often have a `min` and a `max` of their own, so those
/// two are never declared, and are linked only where nothing else defines them.
#[rustfmt::skip]
const NAMES: [(&str, &str); 51] = [
    ("errno_t", "typedef int errno_t;"),
    ("rsize_t", "typedef __SIZE_TYPE__ rsize_t;"),
    ("__int64", "#define __int64 long long"),
    ("__cdecl", "#define __cdecl"),
    ("__forceinline", "#define __forceinline"),
    ("_countof", "#define _countof(array) (sizeof(array) / sizeof *(array))"),
    ("_TRUNCATE", "#define _TRUNCATE ((__SIZE_TYPE__)-1)"),
    ("__min", "#define __min(a, b) ((a) < (b) ? (a) : (b))"),
    ("__max", "#define __max(a, b) ((a) > (b) ? (a) : (b))"),
    ("min", ""),
    ("max", ""),
    ("getch", "int getch(void);"),
    ("_getch", "int _getch(void);"),
    ("getche", "int getche(void);"),
    ("_getche", "int _getche(void);"),
    ("kbhit", "int kbhit(void);"),
    ("_kbhit", "int _kbhit(void);"),
    ("clrscr", "void clrscr(void);"),
    ("putch", "int putch(int);"),
    ("_putch", "int _putch(int);"),
    ("_cputs", "int _cputs(const char *);"),
    ("cprintf", "int cprintf(const char *, ...);"),
    ("_cprintf", "int _cprintf(const char *, ...);"),
    ("flushall", "int flushall(void);"),
    ("_flushall", "int _flushall(void);"),
    ("GetTickCount", ""),
    ("_sleep", "void _sleep(unsigned long);"),
    ("Sleep", "void Sleep(unsigned long);"),
    ("itoa", "char *itoa(int, char *, int);"),
    ("_itoa", "char *_itoa(int, char *, int);"),
    ("_itoa_s", "int _itoa_s(int, char *, __SIZE_TYPE__, int);"),
    ("_strdup", "char *_strdup(const char *);"),
    ("strrev", "char *strrev(char *);"),
    ("_strrev", "char *_strrev(char *);"),
    ("strnlen_s", "__SIZE_TYPE__ strnlen_s(const char *, __SIZE_TYPE__);"),
    ("strtok_s", "char *strtok_s(char *, const char *, char **);"),
    ("strcpy_s", "int strcpy_s(char *, __SIZE_TYPE__, const char *);"),
    ("strcat_s", "int strcat_s(char *, __SIZE_TYPE__, const char *);"),
    ("strncpy_s", "int strncpy_s(char *, __SIZE_TYPE__, const char *, __SIZE_TYPE__);"),
    ("strncat_s", "int strncat_s(char *, __SIZE_TYPE__, const char *, __SIZE_TYPE__);"),
    ("memcpy_s", "int memcpy_s(void *, __SIZE_TYPE__, const void *, __SIZE_TYPE__);"),
    ("memmove_s", "int memmove_s(void *, __SIZE_TYPE__, const void *, __SIZE_TYPE__);"),
    ("sprintf_s", "int sprintf_s(char *, __SIZE_TYPE__, const char *, ...);"),
    ("_snprintf", "int _snprintf(char *, __SIZE_TYPE__, const char *, ...);"),
    ("_snprintf_s", "int _snprintf_s(char *, __SIZE_TYPE__, __SIZE_TYPE__, const char *, ...);"),
    ("printf_s", "int printf_s(const char *, ...);"),
    ("fprintf_s", "int fprintf_s(void *, const char *, ...);"),
    ("scanf_s", "int scanf_s(const char *, ...);"),
    ("sscanf_s", "int sscanf_s(const char *, const char *, ...);"),
    ("gets_s", "char *gets_s(char *, __SIZE_TYPE__);"),
    ("fopen_s", "int fopen_s(void *, const char *, const char *);"),
];

/// The declarations that code of these texts needs.
pub fn declarations(texts: &[&str]) -> Vec<&'static str> {
    let used: HashSet<_> = texts.iter().flat_map(|text| identifiers(text)).collect();
    let is_lacking =
        |name| used.contains(name) && !texts.iter().any(|text| seems_to_define(text, name));
    NAMES.into_iter().filter(|&(name, _)| is_lacking(name)).map(|(_, line)| line).collect()
}

pub fn is_function(symbol: &str) -> bool {
    NAMES.iter().any(|&(name, _)| name == symbol)
}

pub fn is_header(symbol: &str) -> bool {
    symbol.ends_with(HEADER_MARK)
}

/// For a header that code names as only Windows allows, with backslashes or other capitals: the
/// text of a file of that very name, which includes the one that is meant.
pub fn alias(name: &str, headers: &[PathBuf]) -> Option<String> {
    let last = name.rsplit('\\').next().filter(|_| !name.contains('/'))?;
    let is_meant =
        |path: &&PathBuf| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(last));
    Some(format!("#include \"{}\"\n", headers.iter().find(is_meant)?.display()))
}
