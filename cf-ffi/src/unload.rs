//! Gives the solver's tables back when the library is unloaded.
//!
//! The tables are mappings that only the library's own variables know of. Without this, each
//! `dlclose` would lose hundreds of megabytes of address space.

use cf_core::Solver;

/// It also runs when the program exits. A thread may still be searching then, and keeps its tables.
extern "C" fn release() {
    Solver::release_shared();
}

/// The loader calls this for `libcf.so`, and also for a user's own library that holds `libcf.a`.
/// The number is a priority. It puts ours after that library's own destructors, which may solve.
#[used]
#[unsafe(link_section = ".fini_array.00100")]
static DESTRUCTOR: extern "C" fn() = release;
