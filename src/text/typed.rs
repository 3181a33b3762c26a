//! Reading characters as people type and paste them.

/// Returns the ASCII character that `c` stands for, in lower case, or else `c`.
pub(super) fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        // The minus sign, and the en dash that word processors put in its place.
        '\u{2212}' | '\u{2013}' => '-',
        _ => c,
    };
    ascii.to_ascii_lowercase()
}

/// Returns `text` without the spaces and invisible marks around it.
pub(super) fn trim(text: &str) -> &str {
    // The byte order mark, the zero-width space and the two direction marks.
    const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}'];
    text.trim_matches(|c: char| c.is_whitespace() || INVISIBLE.contains(&c))
}

/// Returns what follows `prefix`, if `text` starts with it in any case or width.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let matches = prefix.chars().all(|c| rest.next().map(plain) == Some(plain(c)));
    matches.then_some(rest.as_str())
}

/// Returns whether `text` is one of `words`, in any case or width.
pub(super) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| after(text, word) == Some(""))
}

/// Returns whether `c` is a decimal digit of either width.
pub(super) fn is_digit(c: char) -> bool {
    plain(c).is_ascii_digit()
}
