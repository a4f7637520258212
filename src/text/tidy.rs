//! Making typed text fit to store and to print.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// A name or other one-line value as it is stored: composed, trimmed, with single spaces and no
/// invisible or control characters.
pub fn tidy(text: &str) -> String {
    let visible: String = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if c.is_control() { ' ' } else { c })
        .nfc()
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| c.is_control() || is_direction_mark(c);
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let stand_in = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unsafe(c) { stand_in(c) } else { c }).collect()
}

fn is_invisible(c: char) -> bool {
    is_direction_mark(c)
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_composes_and_collapses() {
        assert_eq!(tidy(" Nova\u{301}k\u{a0} \n Jan\u{200b} "), "Novák Jan");
    }
}
