//! The command line.

use cf_formats::nim;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use nim_core::{Amounts, Ending, Error, Level, Rules, Splitting, Variant};

const EXAMPLES: &str = "Examples:
  nim-game solve 13                     who wins one heap, taking 1 to 3
  nim-game solve --max any 1 3 5 7      several heaps, any amount
  nim-game table 20 --moves 1,3,4       the backward induction
  nim-game period --moves 2,4,7
  nim-game solve --game kayles 12       a game that splits heaps
  nim-game play --marienbad
  nim-game check nim.c                  test a student's program";

/// Exact play for Nim, with any set of amounts to take, and for games that split heaps
#[derive(Parser)]
#[command(name = "nim-game", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// A move takes 1 to N, or `any` amount [default: 3]
    #[arg(long, global = true, value_name = "N", value_parser = parse_max, help_heading = "Rules")]
    max: Option<Amounts>,
    /// A move takes one of these amounts, such as 1,3,4
    #[arg(long, global = true, value_name = "LIST", value_parser = parse_set, help_heading = "Rules")]
    moves: Option<Amounts>,
    /// The octal game with this code, such as 0.77
    #[arg(long, global = true, value_name = "CODE", value_parser = parse_code, help_heading = "Rules")]
    octal: Option<Splitting>,
    /// A game that splits heaps, by its name; codes go to --octal
    #[arg(long, global = true, value_name = "NAME", ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = PossibleValuesParser::new(Splitting::NAMES).try_map(|name| name.parse::<Splitting>()))]
    game: Option<Splitting>,
    /// The player who cannot move wins, so taking the last one loses
    #[arg(long, global = true, help_heading = "Rules")]
    misere: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say whether the player to move wins, how, and why
    Solve {
        /// The size of each heap
        #[arg(required = true, value_name = "HEAP", allow_negative_numbers = true)]
        heaps: Vec<String>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print `win` or `loss` for each line of heaps
    Batch(crate::batch::Options),
    /// Print the backward induction for one heap of 0 to N
    Table {
        /// The largest heap
        #[arg(value_name = "N", allow_negative_numbers = true)]
        last: String,
    },
    /// Print the smallest preperiod and period of the Grundy values
    Period {
        /// Of win and loss instead, which also takes --misere
        #[arg(long)]
        outcomes: bool,
    },
    /// Play a game
    Play(Play),
    #[command(flatten)]
    Course(crate::course::Command),
    #[command(flatten)]
    Generate(cli_support::Generate),
}

#[derive(clap::Args)]
pub struct Play {
    /// The size of each heap [default: 13]
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    pub heaps: Vec<String>,
    /// 1 plays at random, 2 sees a win in one move, 3 in two, 4 is perfect
    #[arg(long, default_value = "4")]
    pub level: Level,
    /// Which player the computer is: 1, 2, or 0 for neither
    #[arg(long, default_value_t = 2, value_name = "PLAYER", value_parser = clap::value_parser!(u8).range(0..=2))]
    pub computer: u8,
    /// Makes the computer's random moves repeatable
    #[arg(long)]
    pub seed: Option<u64>,
    /// Heaps of 1, 3, 5 and 7, any amount, misère
    #[arg(long, conflicts_with = "heaps")]
    pub marienbad: bool,
}

impl Cli {
    /// The commands for the exercise take no rules, so their help shows none.
    pub fn definition() -> clap::Command {
        let all = Self::command();
        let rules: Vec<_> = all.get_arguments().map(|flag| flag.clone().hide(true)).collect();
        let is_for_the_exercise = |name: &str| crate::course::Command::NAMES.contains(&name);
        all.mut_subcommands(|one| {
            if is_for_the_exercise(one.get_name()) { one.args(&rules) } else { one }
        })
    }

    pub fn from_arguments() -> Self {
        Self::from_arg_matches(&Self::definition().get_matches())
            .unwrap_or_else(|error| error.exit())
    }

    /// The rules that the flags ask for. Flags that contradict each other end the program.
    pub fn rules(&self) -> Rules {
        let marienbad = matches!(&self.command, Command::Play(play) if play.marienbad);
        let ending = Ending::misere_if(self.misere || marienbad);
        let amounts = [self.max.clone(), self.moves.clone(), marienbad.then_some(Amounts::ANY)];
        let taking = amounts.into_iter().flatten().map(Variant::Taking);
        let splitting = [self.octal, self.game].into_iter().flatten().map(Variant::Splitting);
        let rules = match Rules::default().with_settings(taking.chain(splitting), Some(ending)) {
            Ok(rules) => rules,
            Err(Error::SeveralVariants) => {
                refuse("use only one of --max, --moves, --octal, --game and --marienbad")
            }
            Err(error) => refuse(&error.to_string()),
        };
        if rules != Rules::default() && matches!(self.command, Command::Course(_)) {
            refuse("the exercise has its own rules, so this command takes none");
        }
        if self.misere && matches!(self.command, Command::Period { outcomes: false }) {
            refuse("Grundy values are the same in misère play; add --outcomes to use --misere");
        }
        rules
    }
}

fn parse_max(text: &str) -> Result<Amounts, String> {
    if text.eq_ignore_ascii_case("any") {
        return Ok(Amounts::ANY);
    }
    Amounts::up_to(nim::number(text).map_err(|fault| fault.to_string())?)
        .map_err(|error| error.to_string())
}

fn parse_set(text: &str) -> Result<Amounts, String> {
    Amounts::set(&nim::heaps(text).map_err(|fault| fault.to_string())?)
        .map_err(|error| error.to_string())
}

fn parse_code(text: &str) -> Result<Splitting, &'static str> {
    Splitting::octal(text)
        .or(Err("a code is `0.` and 1 to 32 digits from 0 to 7; names go to --game"))
}

fn refuse(message: &str) -> ! {
    Cli::command().error(ErrorKind::ArgumentConflict, message).exit()
}
