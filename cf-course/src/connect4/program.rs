//! A small C program that shows a failure, for a debugger.

use serde::Serialize;

use super::cases::{CFS_TO_FILL, Case};
use super::function::Function;
use super::judge::{self, Mismatch};
use crate::language::{Language, Message};

const HELPERS: &str = include_str!("../../harness/connect4/example.h");
const NEW_GAME: &str = "isNewGame(result)";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    ProgramManual { function: &'static str, problem: &'a Message, files: String },
}

/// How to use the program, and its code. `files` are the student's.
pub fn showing(
    case: &Case,
    call: &Message,
    problem: &Message,
    mismatch: Option<&Mismatch>,
    files: &[String],
) -> (Message, String) {
    // Wherever it is used here, the call is C, and so the same in every language.
    let (function, call) = (case.function, Language::English.say(call));
    let generation = |allocated: bool| {
        let child = if allocated {
            "game.board[c][cfROWS - 1] == None ? malloc(sizeof(CF)) : NULL"
        } else {
            "NULL"
        };
        format!(
            "result = malloc(cfCOLUMNS * sizeof *result);\n  for (int c = 0; c < cfCOLUMNS; c++) result[c] = {child};"
        )
    };
    let children =
        "for (int c = 0; c < cfCOLUMNS; c++)\n    if (result[c]) checkApart(game, *result[c]);";
    let (kind, steps) = match function {
        Function::NextPlayer => ("Player", format!("result = {call};")),
        Function::IsMove | Function::HasWinner | Function::Finished => {
            ("bool", format!("result = {call};"))
        }
        Function::State => {
            ("int", "result = cfState(game, One);\n  cfState(game, Two);".to_owned())
        }
        Function::EvalState | Function::AlphaBeta => ("int", format!("result = {call};")),
        Function::NewCF | Function::MakeMove if case.is_played => {
            ("CF", format!("result = {call};\n  cfDeleteCF(result);\n  result.board = NULL;"))
        }
        Function::NewCF | Function::MakeMove | Function::BestMove => {
            ("CF", format!("result = {call};\n  checkApart(game, result);"))
        }
        Function::DeleteCF => {
            ("CF", "result = cfNewCF();\n  cfDeleteCF(result);\n  result.board = NULL;".to_owned())
        }
        Function::ShowCF => ("char *", format!("result = {call};\n  puts(result);")),
        Function::ShowCFIn => {
            ("char *", format!("result = memset(malloc(97), '#', 97);\n  {call};\n  puts(result);"))
        }
        Function::MkNextGeneration => ("Generation", format!("result = {call};\n  {children}")),
        Function::NextGeneration => (
            "Generation",
            format!("{}\n  {call};\n  {children}", generation(case.argument == CFS_TO_FILL)),
        ),
        Function::DeleteGeneration => (
            "Generation",
            "result = cfMkNextGeneration(game);\n  cfDeleteGeneration(result);\n  result = NULL;"
                .to_owned(),
        ),
    };
    let state = judge::in_c(&case.game);
    let claim = match mismatch {
        // `after` starts from cfNewCF, so it cannot be what that function is compared with.
        Some(_) if function == Function::NewCF => Some(NEW_GAME),
        mismatch => mismatch.map(|mismatch| mismatch.claim.as_str()),
    };
    let claim = claim.map_or(String::new(), |claim| format!("\n  assert({claim});"));
    let release = if function == Function::ShowCF { "\n  free(result);" } else { "" };
    let folder = files
        .first()
        .and_then(|file| file.rsplit_once('/'))
        .map(|(folder, _)| format!("-I{folder}"));
    let files = shlex::try_join(folder.iter().chain(files).map(String::as_str)).unwrap_or_default();
    let manual = Message::of(Words::ProgramManual { function: function.name(), problem, files });
    let code = format!(
        "{HELPERS}\n{kind} result;\n\nint main(void) {{\n  CF game = {state};\n  {steps}{claim}{release}\n  \
             assert(same(game, {state})); /* The argument must stay as it was. */\n  return 0;\n}}\n"
    );
    (manual, code)
}
