//! Random games in every form, numbering, layout, size and turn, with and without the flags. A file
//! gives the right answers or a refusal, and a flag that the refusal names gives the right answers.

use cf_core::notation::{Layout, Setup};
use cf_core::play::random_game;
use cf_core::{Game, Player, Position, Size};
use cf_formats::{Error, Event, Remedy, read};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::with_flags;

/// A file, and the flags that say all that its form and its conventions do not.
struct Case {
    text: String,
    flags: Vec<String>,
    /// Whether the form's convention is another reading than the one that is meant. The reader
    /// follows it wherever that is legal, so such a file needs its flags unless it is refused.
    defies_convention: bool,
}

fn moves(games: &[Game], random: &mut Pcg64) -> Case {
    let (size, first) = (games[0].position().size(), random.random_range(0..2));
    let (open, between, close) =
        *[("", "", ""), ("", ",", ""), ("", " ", ""), ("[", ", ", "]"), ("[", " ", "]")]
            .choose(random)
            .unwrap();
    let between = if between.is_empty() && size.has_letters() { "," } else { between };
    let list = |game: &Game| {
        let numbers: Vec<_> =
            game.moves().iter().map(|column| (column.index() + first).to_string()).collect();
        format!("{open}{}{close}", numbers.join(between))
    };
    let quote = if open.is_empty() || between == " " { "\"" } else { "" };
    let (header, left, right) = match random.random_range(0..5) {
        0 => ("", String::new(), String::new()),
        1 => ("", String::new(), "\t-1".to_owned()),
        2 => (",Züge,Wert\r\n", "7,\"".to_owned(), "\",1\r".to_owned()),
        3 => ("score\tmoves\n", "1\t".to_owned(), String::new()),
        _ => ("", format!("{{\"id\": 4, \"moves\": {quote}"), format!("{quote}}}")),
    };
    let lines: Vec<_> = games.iter().map(|game| format!("{left}{}{right}\n", list(game))).collect();
    let has_zero = games.iter().any(|game| game.moves().iter().any(|column| column.index() == 0));
    let flags = vec![["--zero-based", "--one-based"][first].to_owned()];
    Case {
        text: header.to_owned() + &lines.concat(),
        flags,
        defies_convention: first == 0 && open.is_empty() && !has_zero,
    }
}

fn lists(
    position: &Position,
    layout: Layout,
    [empty, first, second]: [&str; 3],
) -> Vec<Vec<String>> {
    let size = position.size();
    let symbol = |column, row| {
        position
            .get(column, row)
            .map_or(empty, |player| if player == Player::One { first } else { second })
            .to_owned()
    };
    let mut rows: Vec<_> = (0..size.height()).collect();
    if matches!(layout, Layout::RowsDown | Layout::ColumnsDown) {
        rows.reverse();
    }
    match layout {
        Layout::RowsDown | Layout::RowsUp => rows
            .iter()
            .map(|&row| size.columns().map(|column| symbol(column, row)).collect())
            .collect(),
        _ => size
            .columns()
            .map(|column| rows.iter().map(|&row| symbol(column, row)).collect())
            .collect(),
    }
}

fn boards(games: &[Game], random: &mut Pcg64) -> Case {
    let size = games[0].position().size();
    let mut symbols = *[
        ["0", "1", "2"],
        ["0", "1", "-1"],
        [".", "x", "o"],
        ["-", "R", "Y"],
        ["⚪", "🔴", "🟡"],
        ["-1", "0", "1"],
        ["_", "P", "Q"],
    ]
    .choose(random)
    .unwrap();
    let is_swapped = random.random_bool(0.3);
    if is_swapped {
        symbols.swap(1, 2);
    }
    let layout =
        if random.random() { Layout::RowsDown } else { *Layout::ALL.choose(random).unwrap() };
    let cells: Vec<_> = (0..size.cells()).map(|cell| format!("cell{cell}")).collect();
    let header = format!("id;{};to_move\n", cells.join(";"));
    // What comes first, before a board, between its cells, between its lists, and after it.
    let forms = [
        ["", "", " ", "\n", "\n\n"],
        ["", "|", "|", "|\n|", "|\n\n"],
        ["", "[[", " ", "]\n [", "]]\n"],
        ["", "", ",", ",", "\n"],
        ["", "{\"board\": [\"", "\",\"", "\",\"", "\"], \"mark\": \"TURN\"}\n"],
        ["", "{'player': 'TURN', 'grid': [['", "', '", "'], ['", "']]}\n"],
        [&header, "1;", ";", ";", ";TURN\n"],
    ];
    let [start, open, between, next, close] = *forms.choose(random).unwrap();
    let board = |game: &Game| {
        let lists: Vec<_> =
            lists(game.position(), layout, symbols).iter().map(|list| list.join(between)).collect();
        format!("{open}{}{close}", lists.join(next))
            .replace("TURN", symbols[game.position().mover().number() as usize])
    };
    let states_turn = format!("{open}{close}").contains("TURN");
    let is_first_usual = states_turn || is_swapped == (between == "|" && symbols[0] == ".");
    let flags = vec![
        format!("--layout {}", layout.name()),
        format!("--empty {}", symbols[0]),
        format!("--first {}", symbols[1]),
    ];
    let defies_convention = layout != Layout::RowsDown || !is_first_usual || symbols[0] == "-1";
    Case {
        text: start.to_owned() + &games.iter().map(board).collect::<String>(),
        flags,
        defies_convention,
    }
}

/// The positions, with `None` for a bad line, or the flags that a refusal names.
fn answers(text: &str, flags: &str) -> Result<Vec<Option<Position>>, Vec<String>> {
    let ((dialect, options), mut found) = (with_flags(flags), Vec::new());
    let done = read(text.as_bytes(), &dialect, &options, |record| {
        match record.event {
            Event::Position(setup) => found.push(Some(*Setup::position(&setup))),
            Event::Bad(_) => found.push(None),
            _ => {}
        }
        Ok(())
    });
    let Err(Error::Refused { fault, .. }) = done else { return Ok(found) };
    assert!(found.is_empty(), "{text}\nis refused only after {found:?}");
    let flag = |remedy| match remedy {
        Remedy::ZeroBased => "--zero-based".to_owned(),
        Remedy::OneBased => "--one-based".to_owned(),
        Remedy::Layout(name) => format!("--layout {name}"),
        Remedy::Empty(symbol) => format!("--empty {symbol}"),
        Remedy::First(symbol) => format!("--first {symbol}"),
        other => panic!("{text}\nasks for {other:?}"),
    };
    let mut named = Vec::new();
    fault.advised(|remedy| {
        named.push(flag(remedy));
        None
    });
    Err(named)
}

#[test]
fn a_file_gives_the_right_answers_or_names_the_flag_that_does() {
    let (random, mut counts) = (&mut Pcg64::seed_from_u64(1), [0; 3]);
    for _ in 0..3000 {
        let other = Size::new(
            random.random_range(4..=16),
            random.random_range(4..=7),
            random.random_range(4..=5),
        );
        let size = other.ok().filter(|_| random.random()).unwrap_or(Size::STANDARD);
        let count = random.random_range(1..5);
        let games: Vec<_> =
            std::iter::repeat_with(|| random_game(size, 3..=size.cells() * 2 / 3, random.random()))
                .flatten()
                .take(count)
                .collect();
        let right: Vec<_> = games.iter().map(|game| Some(*game.position())).collect();
        let Case { text, flags, defies_convention } =
            if random.random() { moves(&games, random) } else { boards(&games, random) };
        let board =
            format!("--size {}x{} --connect {}", size.width(), size.height(), size.connect());
        let mut given = if size == Size::STANDARD { String::new() } else { board };
        let all = format!("{given} {}", flags.join(" "));
        // Only a line such as `2 1 1 3 3` on four columns stays open, since no flag decides it.
        if answers(&text, &all) == Err(Vec::new())
            && text.lines().any(|line| line.split(' ').count() == size.width() + 1)
        {
            continue;
        }
        assert_eq!(answers(&text, &all), Ok(right.clone()), "{all}\n{text}");

        // The user picks the true one among the flags that each refusal names.
        let mut refusals = 0;
        let found = loop {
            match answers(&text, &given) {
                Ok(found) => break Some(found),
                Err(named) => match flags
                    .iter()
                    .find(|flag| named.iter().any(|name| name.eq_ignore_ascii_case(flag)))
                {
                    Some(flag) => (given, refusals) = (format!("{given} {flag}"), refusals + 1),
                    None => break None,
                },
            }
        };
        let is_right = found.as_ref() == Some(&right);
        assert!(is_right || defies_convention, "{given}\n{text}\ngives {found:?}");
        counts[if is_right { refusals.min(1) } else { 2 }] += 1;
    }
    let [at_once, with_named_flags, by_convention] = counts;
    assert!(at_once > 1500 && with_named_flags > 900 && by_convention < 300, "{counts:?}");
}

#[test]
fn a_drawn_or_nested_board_shows_its_size_and_a_cell_more_or_less_is_noticed() {
    let random = &mut Pcg64::seed_from_u64(2);
    for _ in 0..2000 {
        let Ok(size) = Size::new(random.random_range(4..=16), random.random_range(4..=9), 4) else {
            continue;
        };
        let game = random_game(size, 0..=size.cells() / 2, random.random()).unwrap();
        let (symbols, [open, between, next, close]) = *[
            ([" ", "O", "X"], ["|", "|", "|\n|", "|\n"]),
            (["0", "1", "2"], ["+---+\n| ", " | ", " |\n+---+\n| ", " |\n+---+\n"]),
            ([".", "x", "o"], ["", "", "\n", ""]),
            (["0", "1", "2"], ["", " ", "\n", ""]),
            (["_", "X", "O"], ["  ", "  ", "\r\n  ", "\r\n"]),
            ([" 0.", " 1.", "-1."], ["array([[", ", ", "],\n       [", "]], dtype=float32)"]),
        ]
        .choose(random)
        .unwrap();
        let text = |rows: &[Vec<String>]| {
            format!(
                "{open}{}{close}",
                rows.iter().map(|row| row.join(between)).collect::<Vec<_>>().join(next)
            )
        };
        let mut rows = lists(game.position(), Layout::RowsDown, symbols);
        // Rows of seven are read in sixes, and seven lists of six are the standard board's columns.
        let needs_size = size.width() == 7 || (size.width(), size.height()) == (6, 7);
        let flags = if needs_size { format!("--size {size}") } else { String::new() };
        assert_eq!(
            answers(&text(&rows), &flags),
            Ok(vec![Some(*game.position())]),
            "{}",
            text(&rows)
        );

        let (row, at) =
            (random.random_range(0..size.height()), random.random_range(0..size.width()));
        if random.random() {
            rows[row].insert(at, symbols[0].to_owned())
        } else {
            drop(rows[row].remove(at))
        }
        let found = answers(&text(&rows), &flags);
        assert!(
            found.iter().flatten().all(Option::is_none) && found != Ok(Vec::new()),
            "{}\n{found:?}",
            text(&rows)
        );
    }
}
