//! `connect4 tournament`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use cf_course::Language;
use cf_course::connect4::Thinking;
use cf_course::connect4::tournament::{Entry, Results, Rules};
use cf_course::running::Confinement;
use cli_support::Failure;
use cli_support::course::{self, Running};

const AFTER_HELP: &str =
    "A cmd: entrant reads a line with the moves so far, such as 445361, and answers a line with
its column. Submissions are confined; commands run with your rights.

Examples:
  connect4 tournament submissions level:3
  connect4 tournament CF.c level:2 'cmd:python3 agent.py' --openings 50";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// A submission, a folder or zip of them, level:1 to level:5, level:perfect, or cmd:COMMAND
    #[arg(required = true, value_name = "ENTRANT")]
    entrants: Vec<Entry>,
    /// How far a submission looks ahead, as in cfBestMove
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(..=12))]
    depth: u32,
    /// Let each submission's own cfBestMove play, instead of one search on its cfState
    #[arg(long)]
    own_search: bool,
    /// How many openings every pair plays, each with both colours [default: up to 25, for 3,600 games]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    openings: Option<u32>,
    /// Seconds for a move [default: 1 of processor time for a submission, 10 for a command]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The folder for games.txt and tournament.html
    #[arg(long, value_name = "DIR", default_value = "tournament")]
    out: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    running: Running,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.01 to 3600")
}

fn write_standings(out: &mut impl Write, results: &Results) -> io::Result<()> {
    writeln!(out, "  # Could be  Points   Won Drawn  Lost       Rating   Kept  Entrant")?;
    for row in &results.standings {
        let (place, [best, worst]) = (row.place, row.possible_places);
        let range = if best == worst { best.to_string() } else { format!("{best}-{worst}") };
        let kept = row.accuracy.map_or("-".to_owned(), |percent| format!("{percent:.1}%"));
        let (games, rating) = (
            format!("{:5} {:5} {:5}", row.wins, row.draws, row.losses),
            format!("{} ± {:3}", row.rating, row.margin),
        );
        writeln!(
            out,
            "{place:3} {range:>8} {:7.1} {games} {rating:>12} {kept:>6}  {}",
            row.points, row.name
        )?;
    }
    writeln!(
        out,
        "\nCould be: the places that other openings might have given. Each ± is a 95% interval.\nKept is the share of moves that kept the exact result."
    )?;
    for row in &results.forfeits {
        writeln!(out, "{} lost {} of its games because {}", row.name, row.games, row.reason)?;
    }
    results
        .absent
        .iter()
        .try_for_each(|row| writeln!(out, "{} could not enter: {}", row.name, row.reason))
}

impl Options {
    pub fn run(&self) -> Result<(), Failure> {
        let has_code = self.entrants.iter().any(|entry| matches!(entry, Entry::Code(_)));
        let wanted = if has_code { Confinement::Required } else { Confinement::Off };
        let time = |default| self.move_time.unwrap_or(Duration::from_secs(default));
        let thinking = Thinking {
            program: std::env::current_exe()?,
            depth: self.depth,
            own_search: self.own_search,
            time: time(1),
        };
        let rules =
            Rules { thinking, move_time: time(10), openings: self.openings, seed: self.seed };
        let results = course::with_progress(Language::English, |listener| {
            let settings =
                self.running.settings(wanted, course::catch_signals()?, Language::English)?;
            rules.play(&self.entrants, &settings, &self.out, listener)
        });
        let results = results.map_err(|error| course::failure(&error, Language::English))?;
        let out = &mut io::stdout();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&results)?)?);
        }
        write_standings(out, &results)?;
        Ok(writeln!(
            out,
            "The results are in {}: games.txt and tournament.html",
            self.out.display()
        )?)
    }
}
