//! What differs between the linkers and loaders of Linux and macOS.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use super::assignment::Functions;

const APPLE: bool = cfg!(target_vendor = "apple");

/// For a shared object whose calls of the course's functions go to whoever defined them first.
/// On Linux every shared object does that.
pub const SHARED: &[&str] = if APPLE { &["-shared", "-Wl,-flat_namespace"] } else { &["-shared"] };

/// For a program that lends its functions to shared objects. Without PIE, older sanitizers do not
/// clash with the address randomisation of new Linux kernels.
pub const HOST: &[&str] =
    if APPLE { &["-rdynamic"] } else { &["-rdynamic", "-no-pie", "-ldl", "-lpthread"] };

/// For a shared object that gets what it lacks from the program that loads it.
pub const INCOMPLETE: &[&str] = if APPLE { &["-Wl,-undefined,dynamic_lookup"] } else { &[] };

/// For one that must lack nothing, and loads the libraries that it names even if it calls none.
pub const COMPLETE: &[&str] = if APPLE { &[] } else { &["-Wl,--no-as-needed,--no-undefined"] };

/// Writes `list`, and gives the flags that export only `functions` and drop what they do not reach.
pub fn export_only(functions: &Functions, list: &Path) -> io::Result<[OsString; 5]> {
    let names = functions.iter();
    let (text, drop_unused, option) = if APPLE {
        (
            names.map(|name| format!("_{name}\n")).collect::<Vec<_>>().concat(),
            "-Wl,-dead_strip",
            "-exported_symbols_list",
        )
    } else {
        let names = names.map(|name| format!("{name};")).collect::<Vec<_>>().concat();
        let global = if names.is_empty() { "" } else { "global:" };
        (format!("{{ {global} {names} local: *; }};"), "-Wl,--gc-sections", "--version-script")
    };
    fs::write(list, text)?;
    Ok([drop_unused.into(), "-Xlinker".into(), option.into(), "-Xlinker".into(), list.into()])
}

/// A symbol as it is spelled in C.
pub fn c_name(symbol: &str) -> &str {
    symbol.strip_prefix('_').filter(|_| APPLE).unwrap_or(symbol)
}
