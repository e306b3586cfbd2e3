//! The files that a confined process can open.

use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, BitFlags, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    make_bitflags, path_beneath_rules,
};

/// What a compiler and a C program need. The rest of `/usr` is left out: containers keep work there.
const SYSTEM: [&str; 17] = [
    "/bin",
    "/dev/urandom",
    "/etc/clang",
    "/etc/ld.so.cache",
    "/gnu/store",
    "/lib",
    "/lib64",
    "/nix/store",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/libexec",
];

/// Every kernel with Landlock knows these rights. What later ones add, the system call filter refuses.
const VERSION: ABI = ABI::V1;

pub fn reading() -> BitFlags<AccessFs> {
    AccessFs::from_read(VERSION)
}

/// A Landlock ruleset that no process has entered yet.
pub fn rules(read: &[&Path], write: &Path) -> io::Result<OwnedFd> {
    // No links, devices or folders.
    let writing = reading() | make_bitflags!(AccessFs::{WriteFile | MakeReg | RemoveFile});
    let create = || -> Result<Option<OwnedFd>, RulesetError> {
        let rules = Ruleset::default().handle_access(AccessFs::from_all(VERSION))?.create()?;
        let rules = rules.add_rules(path_beneath_rules(SYSTEM, reading()))?;
        let rules = rules.add_rules(path_beneath_rules(read, reading()))?;
        Ok(rules.add_rules(path_beneath_rules([write, Path::new("/dev/null")], writing))?.into())
    };
    create().map_err(io::Error::other)?.ok_or(io::ErrorKind::Unsupported.into())
}
