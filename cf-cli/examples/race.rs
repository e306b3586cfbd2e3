//! Times solvers in turn on the same positions, checks their answers, and prints ratios.
//!
//! A solver is a shell command that reads a position on each line (digits, or `start`) and answers
//! each at once with a line that repeats it and adds the score or scores.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use clap::Parser;

#[derive(Parser)]
struct Options {
    /// Files with a position and its right answer on each line
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// NAME=COMMAND, once for each solver. The first is what the others are compared with
    #[arg(long, required = true)]
    solver: Vec<String>,
    /// Wait for each answer before asking again, and time the slowest but the first
    #[arg(long)]
    slowest: bool,
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? / 1024)
}

fn race(
    command: &str,
    lines: &[&str],
    slowest: bool,
) -> Result<(Duration, Option<u64>), Box<dyn Error>> {
    let start = Instant::now();
    let mut shell = Command::new("sh");
    let mut child = shell
        .args(["-c", &format!("exec {command}")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (input, output) =
        (child.stdin.take().ok_or("no pipe")?, child.stdout.take().ok_or("no pipe")?);
    let mut answers = BufReader::new(output).lines();
    let mut times = Vec::new();
    for batch in lines.chunks(if slowest { 1 } else { lines.len().max(1) }) {
        let questions: String = batch
            .iter()
            .flat_map(|line| [line.split(' ').next().unwrap_or_default(), "\n"])
            .collect();
        let asked = Instant::now();
        let found: Vec<_> = thread::scope(|scope| {
            scope.spawn(|| (&input).write_all(questions.as_bytes()));
            answers.by_ref().take(batch.len()).collect::<Result<_, _>>()
        })?;
        times.push(asked.elapsed());
        if let Some(index) =
            (0..batch.len()).find(|&i| found.get(i).is_none_or(|line| line != batch[i]))
        {
            return Err(format!(
                "{command}: expected {:?}, found {:?}",
                batch[index],
                found.get(index)
            )
            .into());
        }
    }
    let memory = peak_megabytes(child.id());
    drop(input);
    child.wait()?;
    Ok((
        if slowest { times.into_iter().skip(1).max().unwrap_or_default() } else { start.elapsed() },
        memory,
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    for file in &options.files {
        let (text, mut first) = (fs::read_to_string(file)?, None);
        println!("{}", file.display());
        for solver in &options.solver {
            let (name, command) = solver.split_once('=').ok_or("a solver is NAME=COMMAND")?;
            let (time, memory) = race(command, &text.lines().collect::<Vec<_>>(), options.slowest)?;
            let ratio = time.div_duration_f64(*first.get_or_insert(time));
            let memory = memory.map_or("?".to_owned(), |megabytes| megabytes.to_string());
            println!(
                "  {name:<14} {:>9.3} s {memory:>5} MB {ratio:>7.2} times",
                time.as_secs_f64()
            );
        }
    }
    Ok(())
}
