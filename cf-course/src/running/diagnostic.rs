//! The lines of gcc and clang that point at a place: `FILE:LINE:COLUMN: SEVERITY: TEXT [-WOPTION]`.
//!
//! Both keep to this form in every version, and the compiler runs in the C locale. The text itself
//! quotes the student's code, so nothing is ever concluded from it.

#[derive(Debug, PartialEq, Eq)]
pub struct Diagnostic<'a> {
    pub line: usize,
    pub is_error: bool,
    /// The whole line, but for the option.
    pub text: &'a str,
    /// The flag that turns a warning on.
    pub option: &'a str,
}

pub fn all(output: &str) -> impl Iterator<Item = Diagnostic<'_>> {
    // Quoted code is indented.
    output.lines().filter(|line| !line.starts_with(' ')).filter_map(parse)
}

fn parse(text: &str) -> Option<Diagnostic<'_>> {
    let parts: Vec<_> = text.split(':').collect();
    let at = parts.iter().skip(1).position(|part| part.parse::<usize>().is_ok())? + 1;
    let severity = parts[at..].iter().find(|part| part.parse::<usize>().is_err())?;
    let is_error = match severity.trim() {
        // The last is the assembler's.
        "error" | "fatal error" | "Error" => true,
        "warning" => false,
        _ => return None,
    };
    let tagged = text.strip_suffix(']').and_then(|text| text.rsplit_once(" [-"));
    let (text, option) = tagged.unwrap_or((text, ""));
    // The analyzer of gcc adds the number of a weakness.
    let text = text.split_once(" [CWE-").map_or(text, |(text, _)| text);
    Some(Diagnostic { line: parts[at].parse().ok()?, is_error, text, option })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_form_of_a_line_counts() {
        let output = "a.c: In function 'error':\n\
            a.c:3:9: warning: 'error' is unset [-Wuninitialized]\n    \
            3 | puts(\"a.c:1:1: error: signal\");\n\
            a.c:3:1: note: an error\n\
            C: b.c:14:2: fatal error: x.h: absent";
        let found: Vec<_> = all(output).map(|one| (one.line, one.is_error, one.option)).collect();
        assert_eq!(found, [(3, false, "Wuninitialized"), (14, true, "")]);
    }
}
