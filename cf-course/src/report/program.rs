//! A small C program that shows a failure, for a debugger.

use super::Failure;
use crate::{Function, judge};

const HELPERS: &str = include_str!("../../harness/example.h");
const NEW_GAME: &str = "isNewGame(result)";

impl Failure {
    /// `files` are the student's.
    pub fn program(&self, function: Function, files: &[String]) -> String {
        let call = &self.call;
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
            Function::IsMove | Function::HasWinner | Function::Finished => ("bool", format!("result = {call};")),
            Function::State => ("int", "result = cfState(game, One);\n  cfState(game, Two);".to_owned()),
            Function::EvalState | Function::AlphaBeta => ("int", format!("result = {call};")),
            Function::NewCF | Function::MakeMove | Function::BestMove => ("CF", format!("result = {call};\n  checkApart(game, result);")),
            Function::DeleteCF => ("CF", "result = cfNewCF();\n  cfDeleteCF(result);\n  result.board = NULL;".to_owned()),
            Function::ShowCF => ("char *", format!("result = {call};\n  puts(result);")),
            Function::ShowCFIn => ("char *", format!("result = memset(malloc(97), '#', 97);\n  {call};\n  puts(result);")),
            Function::MkNextGeneration => ("Generation", format!("result = {call};\n  {children}")),
            Function::NextGeneration => ("Generation", format!("{}\n  {call};\n  {children}", generation(self.case.argument == 1))),
            Function::DeleteGeneration => ("Generation", "result = cfMkNextGeneration(game);\n  cfDeleteGeneration(result);\n  result = NULL;".to_owned()),
        };
        let state = judge::in_c(&self.case.game);
        let claim = match &self.mismatch {
            // `after` starts from cfNewCF, so it cannot be what that function is compared with.
            Some(_) if function == Function::NewCF => Some(NEW_GAME),
            mismatch => mismatch.as_ref().map(|mismatch| mismatch.claim.as_str()),
        };
        let claim = claim.map_or(String::new(), |claim| format!("\n  assert({claim});"));
        let release = if function == Function::ShowCF { "\n  free(result);" } else { "" };
        let folder = files
            .first()
            .and_then(|file| file.rsplit_once('/'))
            .map(|(folder, _)| format!("-I{folder}"));
        let files =
            shlex::try_join(folder.iter().chain(files).map(String::as_str)).unwrap_or_default();
        let comment = format!(
            "{function}: {}\n *\n * Save this as bug.c, and run it with the line below. Unpack a zip first. If CF.h is not beside\n \
             * your code, add -I with its folder, and add libcf.a if you have not written all 16 functions.\n *\n \
             *   cc -g -fsanitize=address bug.c {files} -o bug && ./bug\n *\n \
             * To go through it step by step: gdb ./bug, then `break {function}`, `run` and `next`.",
            self.problem
        );
        format!(
            "/* {} */\n{HELPERS}\n{kind} result;\n\nint main(void) {{\n  CF game = {state};\n  {steps}{claim}{release}\n  \
             assert(same(game, {state})); /* The argument must stay as it was. */\n  return 0;\n}}\n",
            comment.replace("*/", "* /")
        )
    }
}
