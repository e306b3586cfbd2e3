//! What a child does to itself before it becomes the confined program.
#![allow(unsafe_code)]

mod files;
mod system_calls;

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use libc::{c_int, c_long, c_uint};

/// `landlock_path_beneath_attr` of the kernel.
#[repr(C, packed)]
struct PathRule {
    access: u64,
    folder: c_int,
}

const RULE_FOR_A_PATH: c_int = 1;

pub fn confine(
    command: &mut Command,
    is_compiler: bool,
    read: &[&Path],
    write: &Path,
) -> io::Result<()> {
    // Both are prepared here, since a child of a program with threads must not allocate.
    let rules = files::rules(read, write)?;
    let mut filter = system_calls::Filter::new(is_compiler).map_err(io::Error::other)?;
    let enter = move || {
        enter_rules(&rules)?;
        filter.apply()
    };
    // SAFETY: between fork and exec, the closure only makes system calls. It takes no lock.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn checked(result: impl Into<c_long>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn enter_rules(rules: &OwnedFd) -> io::Result<()> {
    let rules = rules.as_raw_fd();
    // SAFETY: these system calls take numbers, a C string, and one structure that outlives its call.
    unsafe {
        // The process ends with ours, even if ours is killed.
        checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL))?;
        // Files that we inherited open are not for it.
        checked(libc::syscall(libc::SYS_close_range, 3, c_uint::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
        // The sanitizer reads the map of its own memory, which exists only now. The folder stays
        // open, since the kernel would otherwise forget it, and the rule with it.
        let folder = libc::open(c"/proc/self".as_ptr(), libc::O_PATH);
        if folder >= 0 {
            let rule = PathRule { access: files::reading().bits(), folder };
            let add = libc::SYS_landlock_add_rule;
            checked(libc::syscall(add, rules, RULE_FOR_A_PATH, &raw const rule, 0))?;
        }
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))?;
        checked(libc::syscall(libc::SYS_landlock_restrict_self, rules, 0))
    }
}
