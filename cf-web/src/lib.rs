//! The cores for the web page. The page writes a question in JSON into the module's [`buffer`], calls
//! [`ask`], and reads the answer from there. `page/engine/protocol.ts` has the shapes of both.
#![allow(
    unsafe_code,
    reason = "exporting a name counts as unsafe; these three clash with no other"
)]

mod connect4;
mod nim;

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Value, json};

type Answer = Result<Value, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    Connect4(connect4::Question),
    Nim(nim::Question),
}

#[derive(Default)]
struct Module {
    buffer: Vec<u8>,
    connect4: connect4::Engine,
    nim: nim::Engine,
}

thread_local!(static MODULE: RefCell<Module> = RefCell::default());

/// Replaces the buffer by the answer to it, and gives that answer's length.
fn reply(work: impl FnOnce(&mut Module) -> Answer) -> usize {
    MODULE.with_borrow_mut(|module| {
        let reply = match work(module) {
            Ok(answer) => json!({ "answer": answer }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        module.buffer = reply.to_string().into_bytes();
        module.buffer.len()
    })
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    MODULE.with_borrow_mut(|module| {
        module.buffer.resize(length, 0);
        module.buffer.as_mut_ptr()
    })
}

/// Answers the question in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn ask() -> usize {
    reply(|module| match serde_json::from_slice(&module.buffer)? {
        Question::Connect4(question) => module.connect4.answer(question),
        Question::Nim(question) => module.nim.answer(&question),
    })
}

/// Takes the buffer as the opening book.
#[unsafe(no_mangle)]
pub extern "C" fn book() -> usize {
    reply(|module| module.connect4.open_book(std::mem::take(&mut module.buffer)))
}
