//! What the name of a column says about it.

/// Ids, counts, labels and remarks, in the languages that our users write.
const BESIDE: &str = "id ids idx index nr no num number numero número nummer row line zeile unnamed uid uuid count \
    anzahl len length länge ply plies depth total sum score scores value values eval evaluation result label class \
    outcome winner win wins target reward wert ergebnis gewinner sieger punkte bewertung resultado vencedor ganador \
    résultat best bester next last first player spieler jogador turn mark step time date datum zeit name nome nombre \
    nom comment note notes notiz kommentar remark description title rank expected answer solution grundy xor error";

/// The words of a name in lower case, also where they are joined as in `gameId` or `heap1`.
pub fn words(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for c in name.chars() {
        let goes_on = previous.is_alphanumeric()
            && previous.is_numeric() == c.is_numeric()
            && !(previous.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        previous = c;
    }
    words
}

/// Whether a word of the name is in `list`, whose words have spaces between them.
pub fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| list.split(' ').any(|known| known == word))
}

/// Whether the column is unnamed, or named as something that is no part of a position.
pub fn is_beside(name: &str) -> bool {
    words(name).is_empty() || has_word(name, BESIDE) || words(name)[0] == "n"
}

pub fn numbers(name: &str) -> Vec<u32> {
    words(name).iter().filter_map(|word| word.parse().ok()).collect()
}

/// The name without its numbers, if it has any.
pub fn stem(name: &str) -> Option<String> {
    let letters = words(name).into_iter().filter(|word| word.parse::<u32>().is_err());
    (!numbers(name).is_empty()).then(|| letters.collect())
}

/// The largest set of columns whose names differ only in their numbers, in the order of those.
pub fn longest_run(names: &[String], columns: &[usize]) -> Vec<usize> {
    let mut stems: Vec<_> = columns
        .iter()
        .filter_map(|&at| Some((stem(&names[at])?, numbers(&names[at]), at)))
        .collect();
    stems.sort();
    let longest =
        stems.chunk_by(|a, b| a.0 == b.0).max_by_key(|run| run.len()).filter(|run| run.len() > 1);
    longest.unwrap_or_default().iter().map(|&(.., at)| at).collect()
}

/// The columns that are not [beside](is_beside) the position.
#[cfg(feature = "connect4")]
pub fn open_columns(names: &[String]) -> Vec<usize> {
    (0..names.len()).filter(|&at| !is_beside(&names[at])).collect()
}

/// The names of some columns, for a message.
pub fn list(names: &[String], columns: &[usize]) -> String {
    let name = |&at: &usize| crate::record::quoted(&names[at]);
    match columns {
        [first, _, _, _, _, _, .., last] => format!("{} to {}", name(first), name(last)),
        _ => columns.iter().map(name).collect::<Vec<_>>().join(", "),
    }
}

/// The columns that the user has named. An exact match comes before one in another case.
pub fn chosen(names: &[String], wanted: &[String]) -> Option<Vec<usize>> {
    let find = |wanted: &String| {
        let is_alike = |name: &String| name.to_lowercase() == wanted.trim().to_lowercase();
        names.iter().position(|name| name == wanted).or_else(|| names.iter().position(is_alike))
    };
    wanted.iter().map(find).collect()
}
