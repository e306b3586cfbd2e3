//! A student's compiled program, which is started many times.

use std::sync::{Mutex, PoisonError};

use super::sheet::Function;
use super::signature::Signature;
use super::wire::{Event, Fault, Wire};
use crate::running::build::{Build, Mode};
use crate::running::crash::{self, Crash};
use crate::running::{Error, SHIM};

pub struct Program<'a> {
    pub build: &'a Build<'a>,
    signatures: [Signature; 7],
    /// Whether `fflush(stdin)` discards the rest of the line, as it does on Windows.
    pub purges: bool,
    /// The first failure of ours. After it nothing runs, and no verdict counts.
    error: Mutex<Option<Error>>,
    forgiven: Mutex<Vec<Fault>>,
}

impl<'a> Program<'a> {
    /// Fails if the code cannot be linked or loaded.
    pub fn new(build: &'a Build<'a>) -> Result<Self, Error> {
        let (linked, code) =
            rayon::join(|| build.link(Mode::Forgiving, &[SHIM]), || build.preprocessed());
        let (code, (error, forgiven)) = (linked.and(code)?, Default::default());
        let signatures = Function::ALL.map(|function| Signature::of(function, &code));
        let program = Self { build, signatures, purges: true, error, forgiven };
        // The harness has all of the sheet's functions, so the loader would not miss one.
        if let Some(error) =
            Function::ALL.iter().find_map(|function| build.undefined(function.name()))
        {
            return Err(error);
        }
        match program.wire("-", [0, 0], 0)?.next()?.1 {
            Event::Stops((crash, _)) if crash != Crash::CallsExit => {
                Err(crash::while_loading(build, &crash, Some(&crash)))
            }
            _ => Ok(program),
        }
    }

    pub fn wire(&self, entry: &str, arguments: [i32; 2], seed: i32) -> Result<Wire<'a>, Error> {
        let [seed, purges, first, second] =
            [seed, self.purges.into(), arguments[0], arguments[1]].map(|number| number.to_string());
        Wire::start(self.build, &[seed, purges, entry.to_owned(), first, second])
    }

    pub fn defines(&self, function: Function) -> bool {
        self.build.defined.contains(function.name())
    }

    pub fn signature(&self, function: Function) -> Signature {
        self.signatures[function as usize]
    }

    /// Whether the checker knows what to pass in a call of its own.
    pub fn can_call(&self, function: Function) -> bool {
        let Signature { parameters, takes_numbers, .. } = self.signature(function);
        takes_numbers && (parameters == 0 || (parameters == 2 && function <= Function::Menue))
    }

    /// Does the work unless something has failed on our side, and keeps its error.
    pub fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        let error = || self.error.lock().unwrap_or_else(PoisonError::into_inner);
        if error().is_some() {
            return None;
        }
        work().map_err(|new| _ = error().get_or_insert(new)).ok()
    }

    pub fn forgive(&self, fault: Fault) {
        self.forgiven.lock().unwrap_or_else(PoisonError::into_inner).push(fault);
    }

    /// The bad access that comes first in the code, if there was one, or else our own failure.
    pub fn take_outcome(&mut self) -> Result<Option<Fault>, Error> {
        let forgiven =
            std::mem::take(self.forgiven.get_mut().unwrap_or_else(PoisonError::into_inner));
        let order = |(crash, stacks): &Fault| {
            (stacks.first().map(|stack| stack.1.clone()), format!("{crash:?}"))
        };
        let error = self.error.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        error.map_or(Ok(forgiven.into_iter().min_by_key(order)), Err)
    }
}
