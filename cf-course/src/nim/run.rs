//! One run of the program, from each wait for input to the next, with a record of all that happened.

use std::ops::Range;

use super::drawing;
use super::program::Program;
use super::sheet::Function;
use super::wire::{Event, Fault, Wire};
use crate::running::crash::Crash;

/// A program that makes so many calls without reading anything is stuck in a loop.
const MOST_CALLS: usize = 500;
const MOST_OUTPUT: usize = 16 << 20;

#[derive(Clone, Debug)]
pub enum State {
    WaitsForLine,
    WaitsForKey,
    /// The checker takes the place of a function, and the next answer is its result.
    StandsIn,
    Ended,
    Stopped(Fault),
    Floods,
}

/// A call of one of the sheet's functions.
pub struct Call {
    pub function: Function,
    /// What the first two parameters would be, if it has them.
    pub arguments: [i32; 2],
    pub has_returned: bool,
    pub result: Option<i32>,
    /// Its part of the output, and of the answers.
    pub output: Range<usize>,
    pub answers: Range<usize>,
    /// How many answers went to this function itself.
    pub asked: usize,
}

pub struct Run<'a> {
    pub program: &'a Program<'a>,
    stand_ins: Vec<Function>,
    wire: Option<Wire<'a>>,
    pub state: State,
    /// Without colours and other controls.
    pub output: String,
    /// Each with the length that the output had by then.
    pub answers: Vec<(usize, String)>,
    pub calls: Vec<Call>,
    open: Vec<usize>,
}

impl<'a> Run<'a> {
    /// Starts `main`, or else calls one function with two numbers.
    pub fn start(
        program: &'a Program<'a>,
        entry: Option<(Function, [i32; 2])>,
        stand_ins: &[Function],
        seed: i32,
    ) -> Self {
        let (name, arguments) =
            entry.map_or(("main", [0, 0]), |(one, numbers)| (one.name(), numbers));
        let mut run = Self {
            program,
            stand_ins: stand_ins.to_vec(),
            wire: program.attempt(|| program.wire(name, arguments, seed)),
            state: State::Ended,
            output: String::new(),
            answers: Vec::new(),
            calls: Vec::new(),
            open: Vec::new(),
        };
        run.go_on(None);
        run
    }

    pub fn waits(&self) -> bool {
        matches!(self.state, State::WaitsForLine | State::WaitsForKey | State::StandsIn)
    }

    /// The innermost call that is under way.
    pub fn call(&self) -> Option<&Call> {
        self.open.last().map(|&index| &self.calls[index])
    }

    pub fn waits_in(&self, function: Function) -> bool {
        self.waits() && self.call().is_some_and(|call| call.function == function)
    }

    /// The index of the last call of a function, if that came after the first `earlier` calls.
    pub fn last_call(&self, function: Function, earlier: usize) -> Option<usize> {
        self.calls.iter().rposition(|call| call.function == function).filter(|&at| at >= earlier)
    }

    /// What was printed since the last answer.
    pub fn screen(&self) -> &str {
        &self.output[self.answers.last().map_or(0, |&(at, _)| at)..]
    }

    /// Types an answer and Enter, or as many single keys as the program reads instead.
    pub fn answer(&mut self, text: &str) {
        if !self.waits() {
            return;
        }
        self.answers.push((self.output.len(), text.to_owned()));
        let call = self.open.last().copied();
        if let Some(index) = call {
            self.calls[index].asked += 1;
        }
        match self.state {
            State::StandsIn => {
                let is_a_key = self.waits_in(Function::Menue);
                let key = text.bytes().next().unwrap_or(b'\n').to_string();
                self.go_on(Some(if is_a_key {
                    &key
                } else if text.is_empty() {
                    "0"
                } else {
                    text
                }));
            }
            State::WaitsForKey if !text.is_empty() => {
                // Code that collects keys shows nothing but those keys until it gets Enter.
                for key in text.split_inclusive(|_| true).chain([""]) {
                    let only_echoes = text.starts_with(self.screen().trim_matches(' '));
                    let is_the_same_call = self.open.last().copied() == call;
                    if matches!(self.state, State::WaitsForKey) && only_echoes && is_the_same_call {
                        self.go_on(Some(key));
                    }
                }
            }
            _ => self.go_on(Some(text)),
        }
    }

    fn go_on(&mut self, answer: Option<&str>) {
        let Some(mut wire) = self.wire.take() else { return };
        answer.inspect(|answer| wire.answer(answer));
        let earlier = self.calls.len();
        self.state = loop {
            let Some((printed, event)) = self.program.attempt(|| wire.next()) else {
                break State::Ended;
            };
            self.output += &drawing::plain(&printed);
            for &index in &self.open {
                let call = &mut self.calls[index];
                (call.output.end, call.answers.end) = (self.output.len(), self.answers.len());
            }
            match event {
                _ if self.calls.len() - earlier > MOST_CALLS => break State::Floods,
                _ if self.output.len() > MOST_OUTPUT => {
                    break State::Stopped((Crash::TooSlow, Vec::new()));
                }
                Event::WaitsForLine => break State::WaitsForLine,
                Event::WaitsForKey => break State::WaitsForKey,
                Event::Enters(function, arguments) => {
                    self.enter(function, arguments);
                    if self.stand_ins.contains(&function) {
                        break State::StandsIn;
                    }
                    wire.answer("");
                }
                Event::Returns(register) => self.leave(register),
                Event::Forgiven(fault) => self.program.forgive(fault),
                Event::Stops((Crash::CallsExit | Crash::Exits { .. }, _)) => break State::Ended,
                Event::Stops(fault) => break State::Stopped(fault),
                Event::Floods | Event::Ready => break State::Floods,
            }
        };
        self.wire = self.waits().then_some(wire);
    }

    fn enter(&mut self, function: Function, arguments: [i32; 2]) {
        let (output, answers) = (self.output.len(), self.answers.len());
        self.open.push(self.calls.len());
        self.calls.push(Call {
            function,
            arguments,
            has_returned: false,
            result: None,
            output: output..output,
            answers: answers..answers,
            asked: 0,
        });
    }

    fn leave(&mut self, register: i32) {
        let Some(index) = self.open.pop() else { return };
        let call = &mut self.calls[index];
        call.has_returned = true;
        call.result = self.program.signature(call.function).result(register);
    }

    /// The last lines of a part of the output, with each of those answers in brackets.
    pub fn dialogue(&self, output: Range<usize>, answers: Range<usize>) -> String {
        const MOST_LINES: usize = 12;
        let (mut text, mut from) = (String::new(), output.start);
        for (at, answer) in &self.answers[answers] {
            let shown = if answer.is_empty() { "Enter" } else { answer };
            text.extend([&self.output[from..*at], "[", shown, "]\n"]);
            from = *at;
        }
        text += &self.output[from..output.end];
        let lines: Vec<_> =
            text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let cut = lines.len().saturating_sub(MOST_LINES);
        let kept = lines[cut..].iter().map(|line| format!("{:.80}", line.replace('\t', "  ")));
        (cut > 0).then(|| "...".to_owned()).into_iter().chain(kept).collect::<Vec<_>>().join("\n")
    }
}
