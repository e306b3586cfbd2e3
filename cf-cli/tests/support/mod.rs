//! Running the program.
#![allow(dead_code, reason = "each test file uses a part")]

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

pub struct Run {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn connect4(arguments: &[&str], input: &str) -> Run {
    let result = assert_cmd::Command::new(PROGRAM)
        .env_remove("CFLAGS")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: result.status.code().unwrap(),
        output: text(result.stdout),
        errors: text(result.stderr),
    }
}

/// The output of a run that must succeed.
pub fn printed(arguments: &[&str], input: &str) -> String {
    let run = connect4(arguments, input);
    assert_eq!(run.status, 0, "{}{}", run.output, run.errors);
    run.output
}

/// Reports a test that cannot run here, past the harness's capture. With `CF_NO_SKIPS` it fails.
pub fn skip(needs: &str) {
    assert!(std::env::var_os("CF_NO_SKIPS").is_none(), "this test needs {needs}");
    std::io::Write::write_all(
        &mut std::io::stderr(),
        format!("SKIPPED: needs {needs}\n").as_bytes(),
    )
    .unwrap();
}
