//! What a student's function takes and returns.

use regex_lite::Regex;

use super::sheet::Function;

#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub parameters: usize,
    /// Whether all of them are whole numbers, so that the checker can make a call of its own.
    pub takes_numbers: bool,
    /// The size of its result, or 0 for `void`.
    bits: u32,
}

impl Signature {
    /// From its definition in preprocessed code. One that cannot be found is taken to be the sheet's.
    pub fn of(function: Function, code: &str) -> Self {
        let pattern = format!(r"([\w\s]*)\b{}\s*\(([^()]*)\)\s*\{{", function.name());
        // The system's headers make the code long, so the pattern is only tried near the name.
        let near = |(at, _): (usize, &str)| {
            let start = code[..at].rfind([';', '}', '{']).map_or(0, |before| before + 1);
            Some(&code[start..=at + code[at..].find([';', '{'])?])
        };
        let regex = Regex::new(&pattern).expect("it is valid");
        let found = code
            .match_indices(function.name())
            .filter_map(near)
            .find_map(|text| regex.captures(text));
        let Some((_, [result, list])) = found.map(|found| found.extract()) else {
            let parameters = if function <= Function::Menue { 2 } else { 0 };
            return Self { parameters, takes_numbers: true, bits: 32 };
        };
        let has = |text: &str, types: &[&str]| types.iter().any(|name| text.contains(name));
        let parameters: Vec<_> =
            list.split(',').filter(|one| !["", "void"].contains(&one.trim())).collect();
        let is_a_number = |one: &&str| {
            has(one, &["int", "char", "short", "long", "unsigned", "size_t"])
                && !one.contains(['*', '['])
        };
        let sizes = [
            (0, &["void"][..]),
            (8, &["char", "_Bool", "bool", "int8_t"]),
            (16, &["short", "int16_t"]),
        ];
        Self {
            parameters: parameters.len(),
            takes_numbers: parameters.iter().all(is_a_number),
            bits: sizes.iter().find(|(_, types)| has(result, types)).map_or(32, |&(bits, _)| bits),
        }
    }

    /// The result, given the register that it is returned in.
    pub fn result(self, register: i32) -> Option<i32> {
        let unused = 32 - self.bits;
        register.checked_shl(unused).map(|shifted| shifted >> unused)
    }
}
