//! A tag such as `[White "Asanov"]`.

use std::borrow::Cow;

use super::Span;

/// The quotation marks that word processors and keyboards put in place of `"`.
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// One tag of a record.
#[derive(Debug, Clone, Copy)]
pub struct Tag<'a> {
    name: &'a str,
    raw_value: &'a str,
    /// A spreadsheet saved the line as a quoted cell, and doubled the quotes inside it.
    is_doubled: bool,
    start: usize,
    end: usize,
}

impl<'a> Tag<'a> {
    /// The name, as written.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The value, without its quotes and escapes.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.raw_value.bytes().any(|byte| matches!(byte, b'\\' | b'"')) {
            return self.raw_value.into();
        }
        let undoubled = self.is_doubled.then(|| self.raw_value.replace("\"\"", "\""));
        let parts = undoubled.as_deref().unwrap_or(self.raw_value).split("\\\\");
        parts.map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
    }

    #[inline]
    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self.raw_value, "" | "?" | "-")
    }

    pub(super) fn span(&self) -> Span {
        self.start..self.end
    }

    /// The tag whose `[` is at this offset, if there is one.
    pub(super) fn parse(text: &'a str, start: usize) -> Option<Self> {
        Self::parse_exact(text, start).or_else(|| Self::parse_loose(text, start))
    }

    /// The quick way through a tag as programs write it.
    fn parse_exact(text: &'a str, start: usize) -> Option<Self> {
        let bytes = text.as_bytes();
        let name_end =
            start + 1 + bytes[start + 1..].iter().position(|byte| !byte.is_ascii_alphabetic())?;
        let value = bytes[name_end..].strip_prefix(b" \"").filter(|_| name_end > start + 1)?;
        let length = value.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))?;
        let (name, raw_value) = (&text[start + 1..name_end], text[name_end + 2..][..length].trim());
        let tag = Self { name, raw_value, is_doubled: false, start, end: name_end + length + 4 };
        value[length..].starts_with(b"\"]").then_some(tag)
    }

    fn parse_loose(text: &'a str, start: usize) -> Option<Self> {
        let inside = text[start + 1..].trim_start_matches(' ');
        let name_length = inside.find(|c: char| !c.is_alphanumeric() && c != '_')?;
        let (name, rest) = inside.split_at(name_length);
        if !name.starts_with(char::is_alphabetic) {
            return None;
        }
        let is_space = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
        let rest = rest.trim_start_matches(|c| is_space(c) || matches!(c, ':' | '=' | ';' | ','));
        let is_quoted = rest.starts_with(QUOTES);
        let (length, is_closed) = value_length(rest, is_quoted);
        if !is_quoted && (!is_closed || length == 0) {
            return None;
        }
        let mut value = rest[..length].trim_end();
        let is_doubled = value.len() >= 4 && value.starts_with("\"\"") && value.ends_with("\"\"");
        for _ in 0..usize::from(is_quoted) + usize::from(is_doubled) {
            value = value.strip_prefix(QUOTES).unwrap_or(value);
            value = value.strip_suffix(QUOTES).unwrap_or(value);
        }
        let end = text.len() - rest.len() + length + usize::from(is_closed);
        Some(Self { name, raw_value: value.trim(), is_doubled, start, end })
    }
}

/// The bytes up to the bracket that closes the tag, and whether there is one on the line.
fn value_length(rest: &str, is_quoted: bool) -> (usize, bool) {
    let mut last_bracket = None;
    for (at, byte) in rest.bytes().enumerate() {
        match byte {
            b']' if !is_quoted || ends_in_quote(&rest[..at]) => return (at, true),
            b']' => last_bracket = Some(at),
            b'[' if !is_quoted => return (at, false),
            b'\n' | b'\r' => return (last_bracket.unwrap_or(at), last_bracket.is_some()),
            _ => {}
        }
    }
    (last_bracket.unwrap_or(rest.len()), last_bracket.is_some())
}

fn ends_in_quote(value: &str) -> bool {
    value.trim_end().strip_suffix(QUOTES).is_some_and(|before| {
        let escapes = before.len() - before.trim_end_matches('\\').len();
        !before.is_empty() && escapes.is_multiple_of(2)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_survive_word_processors_and_spreadsheets() {
        let value = |text| Tag::parse(text, 0).map(|tag| tag.value().into_owned());
        for text in [r#"[White "Әли"]"#, "[White «Әли»]", "[ White:\t“Әли” ]", "[White Әли]"]
        {
            assert_eq!(value(text).as_deref(), Some("Әли"), "{text}");
        }
        assert_eq!(value(r#"[White ""Әли""]";;"#).as_deref(), Some("Әли"));
        assert_eq!(value("[White \"Әли\n1. 76").as_deref(), Some("Әли"));
        assert_eq!(value(r#"[Event "[U12] \"A\"] \\"]"#).as_deref(), Some(r#"[U12] "A"] \"#));
        assert_eq!(value("[76 98]"), None);
    }
}
