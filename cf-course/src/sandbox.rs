//! Confinement for strangers' code, by the program bubblewrap.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Error;

/// What a compiler and a C program need. The rest of `/usr` is left out: containers keep work there.
const SYSTEM: [&str; 15] = [
    "/bin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/libexec",
    "/nix/store",
];
/// New namespaces of every kind: there is no network, and all processes end with the first.
const ISOLATION: [&str; 9] = [
    "--unshare-all",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
];
const FEW_PROCESSES: [&str; 2] = ["prlimit", "--nproc=256"];

/// What a process may touch besides the system's toolchain.
pub struct Access<'a> {
    pub read: Vec<&'a Path>,
    pub write: &'a Path,
}

#[derive(Clone, Debug)]
pub struct Sandbox {
    /// A compiler that is installed elsewhere than the system's.
    compiler: Vec<PathBuf>,
    limits_processes: bool,
}

impl Sandbox {
    /// Fails if nothing can be confined on this system.
    pub fn new(compiler: &Path) -> Result<Self, Error> {
        let folders = env::var_os("PATH").unwrap_or_default();
        let named = env::split_paths(&folders)
            .map(|folder| folder.join(compiler))
            .find(|path| path.is_file());
        let real = named.as_ref().and_then(|path| fs::canonicalize(path).ok());
        // Only a folder that is plainly a toolchain is opened, and never a home that has a `bin`.
        let prefix = real
            .as_deref()
            .and_then(|path| path.ancestors().nth(2))
            .filter(|&prefix| prefix != Path::new("/usr"));
        let prefix = prefix.filter(|prefix| {
            ["lib/gcc", "lib/clang"].iter().any(|part| prefix.join(part).is_dir())
        });
        let parts = ["bin", "lib", "lib64", "libexec", "include"]
            .into_iter()
            .filter_map(|part| Some(prefix?.join(part)));
        let compiler = parts
            .chain(named)
            .chain(real.clone())
            .filter(|path| !SYSTEM.iter().any(|known| path.starts_with(known)));

        let mut sandbox = Self { compiler: compiler.collect(), limits_processes: true };
        // Before Linux 5.14 that limit counts the user's processes outside the sandbox too.
        sandbox.limits_processes = sandbox.try_out().is_ok();
        if !sandbox.limits_processes {
            sandbox.try_out()?;
        }
        Ok(sandbox)
    }

    fn try_out(&self) -> Result<(), Error> {
        let scratch = tempfile::tempdir()?;
        let words = ["/bin/sh", "-c", "(exit); exit"].map(OsString::from).into();
        let cause =
            match self.command(words, &Access { read: Vec::new(), write: scratch.path() }).output()
            {
                Ok(output) if output.status.success() => return Ok(()),
                Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
                Err(error) => format!("bwrap cannot be run: {error}"),
            };
        Err(Error::NoSandbox(cause))
    }

    pub(crate) fn command(&self, words: Vec<OsString>, access: &Access) -> Command {
        let mut command = Command::new("bwrap");
        // The environment may hold the teacher's tokens.
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path))).args(ISOLATION);
        let system = SYSTEM.iter().map(Path::new).chain(self.compiler.iter().map(PathBuf::as_path));
        for path in system.chain(access.read.iter().copied()) {
            command.arg("--ro-bind-try").args([path, path]);
        }
        command.arg("--bind").args([access.write, access.write]);
        command.args(["--remount-ro", "/", "--remount-ro", "/dev", "--"]);
        command
            .args(self.limits_processes.then_some(FEW_PROCESSES).into_iter().flatten())
            .args(words);
        command
    }
}
