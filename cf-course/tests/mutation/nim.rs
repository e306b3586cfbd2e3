//! One function of a Nim program serves several parts, so its lines are labelled. A language model did that
//! before it saw what the checker says about their mutants.

use super::source::Item;
use super::{Parts, Study};

const COMPUTER: &str = "gegner stufe1 stufe2 stufe3 stufe4 misere";

/// For each solution: from which line on the code belongs to which parts.
#[rustfmt::skip]
const LINES: [&[(usize, &str)]; 3] = [
    &[
        (5, "spiele gegner"), (6, "stufe1"), (7, "spiele misere"), (9, "stufe2 stufe3 stufe4 misere"),
        (14, "stufe1 stufe2 misere"), (17, "stufe2 stufe3"), (20, "stufe3 stufe4"), (23, "stufe1 gegner"),
        (29, "spiele"), (41, "spiele gegner"), (44, "spiele"), (53, "spiele misere"), (56, "spiele"),
        (62, "menue"), (79, "inputStart"), (86, "inputMax"), (93, "gegner"), (100, "stufe1 stufe2 stufe3 stufe4"),
        (107, "misere"), (114, "main"), (125, "main gegner"), (126, "main stufe1 stufe2 stufe3 stufe4"),
        (127, "main misere"), (128, "main"),
    ],
    &[
        (7, "spiele gegner"), (8, "stufe1"), (9, "spiele misere"), (11, "spiele menue inputStart inputMax"),
        (16, "spiele inputStart inputMax"), (28, "spiele"), (34, "stufe2 stufe3 stufe4 misere"),
        (39, "stufe1 stufe2"), (40, "stufe2 stufe3"), (41, "stufe3 stufe4"), (43, "stufe1 gegner"),
        (46, "spiele"), (53, "spiele gegner"), (57, "spiele"), (62, "misere"), (63, "spiele"), (66, "menue"),
        (83, "inputStart"), (84, "inputMax"), (85, "gegner"), (86, "stufe1 stufe2 stufe3 stufe4"), (88, "misere"),
        (96, "main"), (105, "main gegner"), (106, "main stufe1 stufe2 stufe3 stufe4"), (107, "main misere"),
        (108, "main"),
    ],
    &[
        (6, "spiele gegner"), (7, "stufe1"), (8, "spiele misere"), (19, "main"), (30, "main gegner"),
        (31, "main stufe1 stufe2 stufe3 stufe4"), (32, "main misere"), (33, "main"), (42, "menue"), (58, "spiele"),
        (68, "spiele gegner"), (71, "spiele"), (80, "misere"), (81, "spiele"), (86, "stufe2 misere"),
        (87, "stufe1 stufe2"), (88, "stufe3 stufe4"), (89, "stufe1 stufe2 stufe3"), (90, "stufe1 stufe3 stufe4"),
        (92, "stufe1 gegner"), (97, "inputStart"), (104, "inputMax"), (111, "gegner"),
        (119, "stufe1 stufe2 stufe3 stufe4"), (127, "misere"),
    ],
];

impl Study for cf_course::nim::Checker {
    const SOLUTIONS: [(&str, &str); 3] = [
        ("sheet.c", include_str!("../nim/right/sheet_globals_scanf.c")),
        ("english.c", include_str!("../nim/right/english_static_fgets_sscanf.c")),
        ("windows.c", include_str!("../nim/right/win_devcpp_getch_cls.c")),
    ];
    const HARMLESS: &str = include_str!("harmless-nim.txt");

    /// All wording is free, but the formats of `scanf` are code.
    fn is_fixed(text: &str) -> bool {
        ["\"%d\"", "\" %c\""].contains(&text)
    }

    fn culprits(file: &str, line: usize, _: &Item<'static>, _: &[Item<'static>]) -> Parts {
        let lines = LINES[Self::SOLUTIONS.iter().position(|&(name, _)| name == file).unwrap()];
        lines.iter().rfind(|&&(first, _)| first <= line).unwrap().1.split(' ').collect()
    }

    /// The levels build on each other, so a slip in the computer's code may break more of them.
    fn blames_rightly(failed: &Parts, culprits: &Parts) -> bool {
        let computer: Parts = COMPUTER.split(' ').collect();
        let allowed =
            if computer.is_disjoint(culprits) { culprits.clone() } else { culprits | &computer };
        !failed.is_disjoint(culprits) && failed.is_subset(&allowed)
    }
}
