//! `connect4 review`.

pub mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cf_core::notation::Setup;
use cf_core::play::{Accuracy, Explanation, Review};
use cf_core::{Column, Game, Solver};
use cf_formats::Event;
use cli_support::{Failure, Files, Source};
use serde_json::{Value, json};

use crate::engine::Engine;
use crate::input::Notation;
use crate::progress::Progress;
use crate::{json, words};

const NO_ORDER: &str =
    "a review needs the moves in their order; for a board, use `connect4 analyze`";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  connect4 review 4455667\n  connect4 review tournament/games.txt episode.json"
)]
pub struct Options {
    /// The moves of a game, finished or not, or files of games [default: standard input]
    #[arg(value_name = "MOVES|FILE")]
    games: Vec<String>,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    engine: Engine,
}

struct Reviewer<'a> {
    options: &'a Options,
    solver: Solver,
    games: u64,
    total: [Accuracy; 2],
}

fn accuracy_json(both: [Accuracy; 2]) -> Value {
    both.iter()
        .map(|one| json!({"moves": one.moves(), "kept": one.kept(), "percent": one.percent()}))
        .collect()
}

impl Reviewer<'_> {
    fn json(&self, game: &Game, review: &Review, allowed: &[Option<Explanation>]) -> Value {
        let moves = review.verdicts.iter().zip(allowed).map(|(verdict, allowed)| {
            let mut object = json!({
                "number": verdict.number(),
                "player": verdict.player().number(),
                "column": verdict.column.number(),
                "before": json::exact(verdict.before),
                "after": json::exact(verdict.after),
                "mistake": verdict.better.is_some(),
                "better": verdict.better.map(Column::number),
            });
            if verdict.is_estimate {
                object["estimate"] = true.into();
            }
            if verdict.better.is_some() {
                object["allowed"] = json::reason(allowed.as_ref());
            }
            object
        });
        json!({
            "game": game.to_string(),
            "finished": review.end.is_over(),
            "moves": moves.collect::<Vec<_>>(),
            "values": review.values().into_iter().map(json::exact).collect::<Vec<_>>(),
            "accuracy": accuracy_json(review.accuracy()),
            "total_accuracy": accuracy_json(self.total),
        })
    }

    /// `place` says where in a file the game is.
    fn review(&mut self, game: &Game, place: Option<&str>) -> io::Result<()> {
        let (query, done) =
            (self.solver.query().threads(self.options.engine.threads.count()), AtomicU64::new(0));
        let status = || (done.load(Relaxed), game.moves().len() as u64);
        let step = || _ = done.fetch_add(1, Relaxed);
        let review =
            Progress::default().watch(&self.solver, status, || Review::of(game, query, step));
        let review = review.map_err(io::Error::other)?;
        let allowed = review.verdicts.iter().map(|verdict| Explanation::of_mistake(verdict, query));
        let allowed: Vec<_> = allowed.collect::<Result<_, _>>().map_err(io::Error::other)?;
        self.games += 1;
        self.total.iter_mut().zip(review.accuracy()).for_each(|(total, own)| *total += own);

        let out = &mut io::stdout().lock();
        if self.options.json {
            return writeln!(
                out,
                "{}",
                json::line(self.json(game, &review, &allowed), review.end.size())
            );
        }
        if let Some(place) = place {
            writeln!(
                out,
                "{}Game {} ({place}): {game}\n",
                if self.games > 1 { "\n" } else { "" },
                self.games
            )?;
        }
        writeln!(
            out,
            "{}\n\nEach score is for the player who made the move.",
            words::board(&review.end)
        )?;
        for (verdict, allowed) in review.verdicts.iter().zip(&allowed) {
            writeln!(out, "{}", text::line(verdict))?;
            if let Some(allowed) = allowed {
                writeln!(
                    out,
                    "{}",
                    words::paragraph(
                        &format!("What it allowed: {}", words::why(allowed)),
                        "      "
                    )
                )?;
            }
        }
        let (chart, accuracy) =
            (text::chart(&review).join("\n"), text::accuracy(review.accuracy()));
        writeln!(out, "\n{chart}\n\n{accuracy}\n{}", text::conclusion(&review))
    }

    fn review_files(&mut self) -> Result<(), Failure> {
        let options = self.options;
        let mut messages = options.files.messages(options.json);
        for source in Source::all(&options.games.iter().map(PathBuf::from).collect::<Vec<_>>()) {
            if source.is_terminal() {
                cli_support::note("Type a game on each line, such as 4455667. Ctrl-D ends.");
            }
            let read = source.open().map_err(Into::into).and_then(|input| {
                let (dialect, settings) =
                    (options.notation.dialect(), options.files.options(&source, false));
                cf_formats::read(input, &dialect, &settings, |record| match record.event {
                    Event::Position(Setup::Moves(game)) => {
                        self.review(&game, Some(&format!("{source}, line {}", record.line)))
                    }
                    Event::Position(_) => messages.bad_line(&source, record.line, NO_ORDER),
                    other => messages.tell(&source, record.line, &other),
                })
            });
            messages.end(&source, read)?;
        }
        if self.games > 1 && !options.json {
            writeln!(
                io::stdout(),
                "\nIn all {} games\n{}",
                self.games,
                text::accuracy(self.total)
            )?;
        }
        messages.result()
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let mut reviewer =
        Reviewer { options, solver: options.engine.solver()?, games: 0, total: Default::default() };
    let looks_like_a_file = |name: &String| {
        name == "-"
            || Path::new(name).exists()
            || Path::new(name).extension().is_some_and(|end| end.len() > 2)
    };
    let is_a_game = !options.games.is_empty()
        && options.notation.dialect().one(&options.games.join(" ")).is_ok();
    if !is_a_game && (options.games.is_empty() || options.games.iter().any(looks_like_a_file)) {
        return reviewer.review_files();
    }
    match options.notation.parse(&options.games)? {
        Setup::Moves(game) => Ok(reviewer.review(&game, None)?),
        Setup::Board(_) => Err(Failure::new(NO_ORDER)),
    }
}
