//! A change is blamed on the functions that hold it, or reach it through helpers alone.

use super::source::Item;
use super::{Parts, Study};

impl Study for cf_course::connect4::Checker {
    const SOLUTIONS: [(&str, &str); 3] = [
        ("columns.c", include_str!("../solutions/columns.c")),
        ("one_block.c", include_str!("../solutions/one_block.c")),
        ("first_year.c", include_str!("../solutions/first_year.c")),
    ];
    const HARMLESS: &str = include_str!("harmless.txt");

    fn is_fixed(_: &str) -> bool {
        true
    }

    fn culprits(_: &str, _: usize, item: &Item<'static>, items: &[Item<'static>]) -> Parts {
        reaching(item, items)
    }

    fn blames_rightly(failed: &Parts, culprits: &Parts) -> bool {
        failed.is_subset(culprits)
    }
}

/// Whether this is a helper or a global: something whose name is the student's choice.
pub fn is_helper(item: &Item) -> bool {
    !item.names.iter().any(|&name| name.starts_with("cf") || name == "main")
}

fn reaching(changed: &Item<'static>, items: &[Item<'static>]) -> Parts {
    if !is_helper(changed) {
        return changed.names.clone();
    }
    items
        .iter()
        .filter(|user| user.names != changed.names)
        .filter(|user| user.tokens.iter().any(|token| changed.names.contains(token.text)))
        .flat_map(|user| reaching(user, items))
        .collect()
}
