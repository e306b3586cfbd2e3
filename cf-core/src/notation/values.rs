//! The symbols of a board's cells in a compact form, so that a million boards are read in a moment.

use std::cmp::Reverse;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::symbol::Symbol;
use crate::rules::Size;

type Codes = ArrayVec<i8, { Size::MAX_BITS }>;

/// One of the different symbols among the cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Kind {
    pub symbol: Symbol,
    /// The byte that stands for it.
    pub code: i8,
    pub count: usize,
}

pub struct Values {
    /// A byte for each cell. It is cut short if there are too many for any board.
    pub(super) codes: Codes,
    /// The most frequent first.
    pub(super) kinds: Vec<Kind>,
    pub(super) len: usize,
}

impl Values {
    /// The cells of an array of numbers, if they are only the usual -1, 0, 1 and 2.
    pub fn of_numbers(numbers: &[i8]) -> Option<Self> {
        static USUAL: LazyLock<[(i8, Symbol); 4]> =
            LazyLock::new(|| [0, 1, 2, -1].map(|code: i8| (code, Symbol::of(&code.to_string()))));
        let codes = ArrayVec::try_from(numbers).ok()?;
        let count =
            |code| numbers.iter().map(|&number| u8::from(number == code)).sum::<u8>().into();
        let mut kinds =
            USUAL.map(|(code, symbol)| Kind { symbol, code, count: count(code) }).to_vec();
        kinds.retain(|kind| kind.count > 0);
        let len = kinds.iter().map(|kind| kind.count).sum();
        (len == numbers.len()).then(|| Self::sorted(codes, kinds, len))
    }

    fn sorted(codes: Codes, mut kinds: Vec<Kind>, len: usize) -> Self {
        kinds.sort_by_key(|kind| Reverse(kind.count));
        Self { codes, kinds, len }
    }
}

impl From<Vec<Symbol>> for Values {
    fn from(symbols: Vec<Symbol>) -> Self {
        let (mut codes, mut kinds) = (ArrayVec::new(), Vec::<Kind>::new());
        for &symbol in symbols.iter().take(Size::MAX_BITS) {
            let index = kinds.iter().position(|kind| kind.symbol == symbol).unwrap_or(kinds.len());
            if index == kinds.len() {
                kinds.push(Kind { symbol, code: index as i8, count: 0 });
            }
            kinds[index].count += 1;
            codes.push(index as i8);
        }
        Self::sorted(codes, kinds, symbols.len())
    }
}
