//! What kind of compiler the user has, and where its parts are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde::Serialize;

use super::{Error, Settings};

/// What gcc 12 only warns about, and later versions of clang refuse.
const CLANG_LENIENCY: [&str; 7] = [
    "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-type",
];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoCompiler { program: String, cause: String },
}

pub struct Compiler {
    pub is_clang: bool,
    /// Its predefined macros, which name its exact version and its target.
    pub macros: String,
    /// The flags that make it accept what gcc 12 accepts as GNU C17.
    pub dialect: Vec<&'static str>,
    /// The files and folders that it needs, wherever it is installed.
    pub parts: Vec<PathBuf>,
}

impl Compiler {
    pub fn find(settings: &Settings) -> Result<Self, Error> {
        let (program, arguments) = settings.compiler.split_first().expect("there is a compiler");
        let ask = |question: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).args(question).env("LC_ALL", "C").stdin(Stdio::null());
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            let texts = |Output { stdout, stderr, .. }| (text(&stdout), text(&stderr));
            command.output().map(texts).map_err(|error| {
                let (program, cause) = (program.display().to_string(), error.to_string());
                Error::setup(Words::NoCompiler { program, cause })
            })
        };
        let (macros, log) = ask(&["-E", "-dM", "-v", "-x", "c", "-"])?;
        let number = |name: &str| -> Option<u32> {
            macros.lines().find_map(|line| {
                line.strip_prefix("#define ")?.strip_prefix(name)?.trim().parse().ok()
            })
        };
        let is_clang = number("__clang__").is_some();

        let mut dialect = Vec::new();
        if !settings.has_flag(&["-std=", "--std", "-ansi"]) {
            dialect.push("-std=gnu17");
        }
        if settings.has_flag(&["-pedantic-errors"]) || settings.flags.contains(&"-Werror".into()) {
            // The user wants it strict.
        } else if is_clang {
            dialect.extend(CLANG_LENIENCY);
        } else if number("__GNUC__") >= Some(14) {
            dialect.push("-fpermissive");
        }

        let searched = ask(&["-print-search-dirs"])?.0;
        let programs =
            settings.compiler.iter().map(AsRef::as_ref).chain(["as", "ld"].map(OsStr::new));
        let parts = folders(&log, &searched).into_iter().chain(programs.filter_map(on_the_path));
        Ok(Self { is_clang, macros, dialect, parts: parts.collect() })
    }
}

/// The file that a shell would run for this word.
fn on_the_path(word: &OsStr) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(word)).find(|file| file.is_file())
}

/// The folders in which the compiler says that it looks for headers, programs and libraries.
fn folders(verbose_log: &str, search_dirs: &str) -> Vec<PathBuf> {
    let headers = verbose_log.lines().filter_map(|line| line.strip_prefix(' ')).map(PathBuf::from);
    let lists = search_dirs.lines().filter_map(|line| line.split_once(": "));
    let searched = lists.flat_map(|(_, list)| env::split_paths(list.trim_start_matches('=')));
    let loaded = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let named = headers.chain(searched).chain(env::split_paths(&loaded));
    // A relative one would open the folder that the user happens to be in.
    let named: Vec<_> =
        named.filter(|path| path.is_absolute()).flat_map(fs::canonicalize).collect();
    // Its own programs and their libraries lie beside `lib/gcc` or `lib/clang`.
    let is_its_home = |path: &&Path| path.ends_with("lib/gcc") || path.ends_with("lib/clang");
    let homes = named.iter().filter_map(|folder| folder.ancestors().find(is_its_home));
    let beside =
        homes.flat_map(|home| ["../../bin", "..", "../../lib64"].map(|part| home.join(part)));
    let mut all: Vec<_> = beside.flat_map(fs::canonicalize).chain(named.iter().cloned()).collect();
    all.sort();
    all.dedup();
    all
}
