//! What the name of a column or a key says about it. Lists of names have spaces between them.

use crate::fault::{Fault, quoted};

/// Ids, counts, labels and remarks, in the languages that our users write.
const BESIDE: &str = "id ids idx index nr no num number numero número nummer row line zeile unnamed uid uuid count \
    anzahl len length länge ply plies depth total sum score scores value values eval evaluation result label class \
    outcome winner win wins winning target reward wert ergebnis gewinner sieger punkte bewertung resultado vencedor \
    ganador résultat best bester next last first player spieler jogador turn mark step time date datum zeit name nome \
    nombre nom comment note notes notiz kommentar remark description title rank expected answer solution grundy xor \
    error elo rating ratings year age points game games case test round spiel runde aufgabe jogo partie partida fall \
    match episode optimal seed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    /// In lower case, and split also where they are joined as in `gameId` or `heap1`.
    pub words: Vec<String>,
}

/// Whether a word is in a list. A letter that a code page other than UTF-8 has garbled still matches.
pub fn is_in(word: &str, list: &str) -> bool {
    let ascii = |word: &str| word.replace(|c: char| !c.is_ascii(), "");
    let is_garbled = word.contains('\u{fffd}') && !ascii(word).is_empty();
    let is_alike = |known: &str| is_garbled && !known.is_ascii() && ascii(known) == ascii(word);
    list.split(' ').any(|known| known == word || is_alike(known))
}

impl Name {
    pub fn of(text: &str) -> Self {
        let text = format!("{:.200}", text.trim());
        let (mut words, mut previous) = (Vec::<String>::new(), ' ');
        let is_part = |c: char| c.is_alphanumeric() || c == '\u{fffd}';
        for c in text.chars() {
            let goes_on = is_part(previous)
                && previous.is_numeric() == c.is_numeric()
                && !(previous.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                _ if !is_part(c) => {}
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
            previous = c;
        }
        Self { text, words }
    }

    /// Whether the whole name is in the list, where its words are joined.
    pub fn is(&self, list: &str) -> bool {
        is_in(&self.words.concat(), list)
    }

    pub fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_in(word, list))
    }

    /// Whether the column is unnamed, or named as something that is no part of a position.
    pub fn is_beside(&self) -> bool {
        self.words.first().is_none_or(|first| first == "n") || self.has(BESIDE)
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.words.iter().filter_map(|word| word.parse().ok()).collect()
    }

    /// The name without its numbers, if it has any.
    pub fn stem(&self) -> Option<String> {
        let letters = self.words.iter().filter(|word| word.parse::<u32>().is_err());
        (!self.numbers().is_empty()).then(|| letters.map(String::as_str).collect())
    }
}

/// The columns whose names pass a test.
pub fn find(names: &[Name], test: impl Fn(&Name) -> bool) -> Vec<usize> {
    (0..names.len()).filter(|&at| test(&names[at])).collect()
}

/// The sets of columns whose names differ only in their numbers, each in the order of those.
pub fn runs(names: &[Name]) -> Vec<(String, Vec<usize>)> {
    let key = |(at, name): (usize, &Name)| Some((name.stem()?, name.numbers(), at));
    let mut numbered: Vec<_> = names.iter().enumerate().filter_map(key).collect();
    numbered.sort();
    let runs = numbered.chunk_by(|a, b| a.0 == b.0);
    runs.map(|run| (run[0].0.clone(), run.iter().map(|&(.., at)| at).collect())).collect()
}

/// The names of some columns, for a message. Of many, only the ends are shown.
pub fn listed(names: &[Name], columns: impl IntoIterator<Item = usize>) -> String {
    match &columns.into_iter().map(|at| quoted(&names[at].text)).collect::<Vec<_>>()[..] {
        [] => "none".to_owned(),
        [first, _, _, _, _, _, _, _, .., last] => format!("{first} to {last}"),
        names => names.join(", "),
    }
}

/// The fault of a header without a position's name. Its candidates are the names that are not known.
pub fn no_column(names: &[Name]) -> Fault {
    let are_known = names.iter().all(Name::is_beside);
    let is_candidate = |name: &Name| !name.text.is_empty() && (are_known || !name.is_beside());
    Fault::NoColumn(listed(names, find(names, is_candidate)))
}

/// The columns that the user has named. An exact match comes before one in another case.
pub fn chosen(names: &[Name], wanted: &[String]) -> Result<Vec<usize>, Fault> {
    let position = |wanted: &String| {
        let words = Name::of(wanted).words.concat();
        let exact = names.iter().position(|name| name.text == *wanted);
        let found = exact.or_else(|| names.iter().position(|name| name.is(&words)));
        found.ok_or_else(|| Fault::UnknownColumn(quoted(wanted), listed(names, 0..names.len())))
    };
    wanted.iter().map(position).collect()
}
