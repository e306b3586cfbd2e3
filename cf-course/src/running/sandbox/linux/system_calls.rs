//! The system calls that a confined process can make. Any other fails as if the kernel lacked it,
//! which makes the C library fall back on an older one where there is one.

use std::collections::BTreeMap;
use std::io;

#[allow(
    clippy::wildcard_imports,
    reason = "the lists below name over a hundred of its constants"
)]
use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// These touch only the process itself, its open files, and the files that Landlock allows.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_ftruncate, SYS_fsync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_umask,
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_personality,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
    SYS_setitimer, SYS_getitimer, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getrusage, SYS_getrandom, SYS_uname, SYS_sysinfo,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_execve, SYS_exit, SYS_exit_group,
];
/// Nothing may remove a file but the compiler: one that is open would take room without being seen.
const FOR_COMPILERS: &[c_long] = &[SYS_mmap, SYS_wait4, SYS_waitid, SYS_unlinkat, SYS_renameat2];

cfg_if::cfg_if! {
    if #[cfg(target_arch = "x86_64")] {
        #[rustfmt::skip]
        const OLD_HARMLESS: &[c_long] = &[
            SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
            SYS_alarm, SYS_pause, SYS_time, SYS_arch_prctl, SYS_getrlimit, SYS_getpgrp,
        ];
        const OLD_FOR_COMPILERS: &[c_long] = &[SYS_vfork, SYS_fork, SYS_unlink, SYS_rename];
        /// Each with the place of its flags among the arguments.
        const OPENING: &[(c_long, u8)] = &[(SYS_openat, 2), (SYS_open, 1)];
    } else {
        /// The libc crate has no names for `getrlimit` and `renameat` here.
        const OLD_HARMLESS: &[c_long] = &[163];
        const OLD_FOR_COMPILERS: &[c_long] = &[38];
        const OPENING: &[(c_long, u8)] = &[(SYS_openat, 2)];
    }
}

/// Stands in the filter for the number of the process, which is not known before the fork.
const OWN_PROCESS: c_int = 0x7e57_1d1d;
const ALL_BITS: c_int = -1;

/// A rule that some bits of one argument have a value.
fn when(argument: u8, bits: c_int, value: c_int) -> Result<SeccompCondition, BackendError> {
    let masked = SeccompCmpOp::MaskedEq(bits.cast_unsigned().into());
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, masked, value.cast_unsigned().into())
}

/// For each call, the rules of which one must hold. An empty list allows it always.
fn allowed(is_compiler: bool) -> Result<BTreeMap<c_long, Vec<SeccompRule>>, BackendError> {
    let mut calls = BTreeMap::<_, Vec<_>>::new();
    let mut allow = |call, conditions| {
        SeccompRule::new(conditions).map(|rule| calls.entry(call).or_default().push(rule))
    };
    // A file without a name would take room without being seen. And Landlock's first version lets
    // a file be emptied by opening it for reading.
    let unnamed = O_TMPFILE & !O_DIRECTORY;
    for &(call, flags) in OPENING {
        allow(call, vec![when(flags, unnamed | O_TRUNC, 0)?])?;
        allow(call, vec![when(flags, unnamed | O_ACCMODE, O_WRONLY)?])?;
        allow(call, vec![when(flags, unnamed | O_ACCMODE, O_RDWR)?])?;
    }
    // Other commands lock files, or have signals sent to any process.
    for command in [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL] {
        allow(SYS_fcntl, vec![when(1, ALL_BITS, command)?])?;
    }
    // `abort` sends a signal.
    allow(SYS_tgkill, vec![when(0, ALL_BITS, OWN_PROCESS)?])?;
    if is_compiler {
        let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
        allow(SYS_clone, vec![when(0, namespaces, 0)?])?;
        // It asks for a larger stack.
        allow(SYS_prlimit64, vec![when(0, ALL_BITS, 0)?])?;
    } else {
        allow(SYS_clone, vec![when(0, CLONE_THREAD, CLONE_THREAD)?])?;
        // Root could raise its limits, so they can only be read.
        let only_reads = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
        allow(SYS_prlimit64, vec![when(0, ALL_BITS, 0)?, only_reads])?;
        // Shared memory can be held without counting as resident.
        allow(SYS_mmap, vec![when(3, MAP_SHARED, 0)?])?;
    }
    let more = [FOR_COMPILERS, OLD_FOR_COMPILERS].into_iter().filter(|_| is_compiler);
    let always = [HARMLESS, OLD_HARMLESS].into_iter().chain(more).flatten();
    calls.extend(always.map(|&call| (call, Vec::new())));
    Ok(calls)
}

pub struct Filter(BpfProgram);

impl Filter {
    pub fn new(is_compiler: bool) -> Result<Self, BackendError> {
        let (refuse, machine) = (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH);
        SeccompFilter::new(
            allowed(is_compiler)?,
            refuse,
            SeccompAction::Allow,
            machine.try_into()?,
        )?
        .try_into()
        .map(Self)
    }

    /// Binds the calling process and all that it starts. It allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|one| one.k == OWN_PROCESS as u32) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}
