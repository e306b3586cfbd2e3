//! The words of a line, and what stands between them. Nothing here needs the heap.

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The punctuation before it without the spaces around that, so it is empty for a plain space.
    pub separator: &'a str,
}

/// To look ahead, use a clone.
#[derive(Clone, Debug)]
pub(super) struct Words<'a>(pub &'a str);

#[inline]
fn separates(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '(' | ')' | '{' | '}');
    let is_quote = matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    let is_other = || c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}' | '\u{200b}');
    !c.is_ascii_alphanumeric() && (is_bracket || is_quote || is_other())
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let (separator, rest) = self.0.split_at(self.0.find(|c| !separates(c))?);
        // Most of a file is digits and letters, which need no closer look.
        let plain = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (text, rest) =
            rest.split_at(rest[plain..].find(separates).map_or(rest.len(), |at| plain + at));
        self.0 = rest;
        let is_space = |c: char| c.is_whitespace() && c != '\t';
        Some(Word { text, separator: separator.trim_matches(is_space) })
    }
}

impl Word<'_> {
    /// Whether it is the first value of a list as a program prints it.
    pub fn opens_list(self) -> bool {
        self.separator.ends_with(['[', '(', '{'])
    }

    /// Whether the list that came before it has ended.
    pub fn follows_list(self) -> bool {
        self.separator.contains([']', ')', '}'])
    }
}

/// The lines that are not blank, without their comments. A spreadsheet's error, such as `#N/A`,
/// stands for a lost value and is no comment.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_error = |rest: &str| matches!(rest.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z' | b'/', ..]);
    text.lines()
        .map(move |line| match line.split_once('#') {
            Some((before, rest)) if !is_error(rest) => before,
            _ => line,
        })
        .filter(|line| Words(line).next().is_some())
}
