//! Cutting text into tags and tokens.

use super::token::{Gap, Kind, Token};
use super::{figures, prose};

use crate::record::{DeclaredResult, Span, Tag};

/// A remark in round brackets that is longer than this is taken for a stray bracket.
const LONGEST_ASIDE: usize = 200;
/// A section with more tags than this is no longer searched for a repeated one.
const TAGS_COMPARED: usize = 64;

/// A group of tags and all that follows it, up to the next group.
pub(super) struct Section<'a> {
    pub tags: Vec<Tag<'a>>,
    pub span: Span,
    pub prose: Option<Span>,
}

#[derive(Debug)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    gap: Gap,
    /// The index of the current line's first token.
    line_from: usize,
    line_has_letters: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, gap: Gap::Paragraph, line_from: 0, line_has_letters: false }
    }

    /// Reads the next section, and leaves its tokens in `tokens`.
    pub fn section(&mut self, tokens: &mut Vec<Token>) -> Option<Section<'a>> {
        let bytes = self.text.as_bytes();
        if self.at >= bytes.len() {
            return None;
        }
        tokens.clear();
        self.line_from = 0;
        let mut section = Section { tags: Vec::new(), span: self.at..bytes.len(), prose: None };
        while let Some(&byte) = bytes.get(self.at) {
            match byte {
                b'1'..=b'9' if self.common_words(tokens) => {}
                b' ' | b'\t' | b';' | b',' => self.at += 1,
                b'\n' | b'\r' => self.line_end(tokens, &mut section),
                b'[' => match Tag::parse(self.text, self.at) {
                    Some(tag) if self.opens_next_section(&tag, &section, tokens) => {
                        self.sift_line(tokens, &mut section);
                        if self.gap != Gap::None {
                            // Indents and a spreadsheet's quote go with the line that they begin.
                            self.at = self.text[..self.at]
                                .trim_end_matches([' ', '\t', '"', '\u{feff}'])
                                .len();
                        }
                        section.span.end = self.at;
                        return Some(section);
                    }
                    Some(tag) => self.take_tag(tag, tokens, &mut section),
                    None => self.bracket(tokens),
                },
                b'(' => self.bracket(tokens),
                b'{' => self.comment(tokens),
                _ => self.anything_else(tokens),
            }
        }
        self.sift_line(tokens, &mut section);
        Some(section)
    }

    /// The quick way through a run of common words. Says whether there was one.
    #[inline]
    fn common_words(&mut self, tokens: &mut Vec<Token>) -> bool {
        let (bytes, from) = (self.text.as_bytes(), self.at);
        let (mut at, mut gap) = (from, self.gap);
        tokens.extend(std::iter::from_fn(|| {
            let (kind, length) = figures::common_word(bytes.get(at..)?.first_chunk()?)?;
            let token = Token { kind, gap, span: at..at + length };
            at += length + usize::from(bytes[at + length] == b' ');
            gap = Gap::None;
            Some(token)
        }));
        (self.at, self.gap) = (at, gap);
        at > from
    }

    fn anything_else(&mut self, tokens: &mut Vec<Token>) {
        let rest = &self.text[self.at..];
        let first = rest.chars().next().unwrap_or_default();
        let result =
            matches!(first, '0' | '1' | '½' | '*').then(|| DeclaredResult::prefix_of(rest));
        if let Some((result, length)) = result.flatten() {
            self.push(tokens, Kind::Result(result), length);
            self.at += figures::kazans_length(&rest[length..]).unwrap_or(0);
            return;
        }
        let Some((kind, length, signs)) = figures::word(rest) else {
            self.at += first.len_utf8();
            return;
        };
        let is_mark = length == first.len_utf8() && figures::is_mark(first);
        match tokens[self.line_from..].last_mut() {
            Some(Token { kind: Kind::Move(written), span, .. }) if is_mark => {
                written.marked = true;
                self.at += length;
                span.end = self.at;
            }
            _ => {
                self.line_has_letters |= matches!(kind, Kind::Word | Kind::Scrawl);
                self.push(tokens, kind, length);
            }
        }
        self.at += signs;
    }

    /// A number in brackets belongs to the move before it. Anything else in round brackets is a remark.
    fn bracket(&mut self, tokens: &mut [Token]) {
        let rest = &self.text.as_bytes()[self.at + 1..];
        let length = match rest {
            [_, b')' | b']', ..] => Some(1),
            [_, _, b')' | b']', ..] => Some(2),
            _ => aside_length(rest),
        };
        let Some(length) = length else {
            self.at += 1;
            return;
        };
        let inside = self.text[self.at + 1..][..length].trim_ascii();
        let is_square = rest[length] == b']';
        let number = inside.parse::<u32>();
        // Square brackets may be around moves, as in a list that a program printed.
        self.at += if is_square && number.is_err() { 1 } else { length + 2 };
        if let Some(Token { kind: Kind::Move(written), span, .. }) = tokens.last_mut() {
            match number {
                Ok(number) => written.bracket = Some(u8::try_from(number).unwrap_or(u8::MAX)),
                Err(_) if inside.parse().is_ok_and(figures::is_mark) => written.marked = true,
                Err(_) => return,
            }
            span.end = self.at;
        }
    }

    /// A comment that is never closed ends with its line, so that it hides no later game.
    fn comment(&mut self, tokens: &mut Vec<Token>) {
        let rest = &self.text[self.at + 1..];
        let bytes = rest.as_bytes();
        let opens_tag = |at: usize| {
            bytes[at] == b'['
                && bytes[..at].last().is_some_and(|before| b"\n\r".contains(before))
                && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
        };
        let stop = (0..bytes.len()).find(|&at| matches!(bytes[at], b'{' | b'}') || opens_tag(at));
        match stop.filter(|&at| bytes[at] == b'}') {
            Some(end) if rest[..end].trim().eq_ignore_ascii_case("zero") => {
                self.push(tokens, Kind::Zero, end + 2);
            }
            Some(end) => self.at += end + 2,
            None => {
                let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
                self.push(tokens, Kind::OpenComment, length + 1);
            }
        }
    }

    fn opens_next_section(&self, tag: &Tag<'_>, section: &Section<'_>, tokens: &[Token]) -> bool {
        let repeats =
            || section.tags.iter().take(TAGS_COMPARED).any(|own| own.is_named(tag.name()));
        if tokens.iter().all(|token| matches!(token.kind, Kind::Caption(_) | Kind::Word)) {
            let starts_over = section.tags.first().is_some_and(|first| first.is_named(tag.name()));
            return starts_over || self.gap == Gap::Paragraph && repeats();
        }
        // A result or a count may follow the moves, directly or as the last thing in the text.
        let is_last = || self.text[tag.span().end..].trim_start().is_empty();
        let is_footer = (tag.is_named("Result") || tag.is_named("Count"))
            && (self.gap < Gap::Paragraph || is_last());
        !is_footer || repeats()
    }

    fn take_tag(&mut self, tag: Tag<'a>, tokens: &mut Vec<Token>, section: &mut Section<'a>) {
        if section.tags.is_empty() {
            section.tags.reserve(12);
            section.prose = None;
            if !tokens.iter().any(Token::is_move) {
                tokens.clear();
                self.line_from = 0;
            }
        }
        section.tags.push(tag);
        (self.at, self.gap) = (tag.span().end, Gap::None);
    }

    fn line_end(&mut self, tokens: &mut Vec<Token>, section: &mut Section<'_>) {
        let was_prose = self.sift_line(tokens, section);
        self.gap = if self.gap == Gap::None && !was_prose { Gap::Line } else { Gap::Paragraph };
        self.at += if self.text.as_bytes()[self.at..].starts_with(b"\r\n") { 2 } else { 1 };
        self.line_from = tokens.len();
    }

    /// Takes the words out of the current line, and says whether it had nothing else.
    fn sift_line(&mut self, tokens: &mut Vec<Token>, section: &mut Section<'_>) -> bool {
        if !std::mem::take(&mut self.line_has_letters) {
            return false;
        }
        let dropped = prose::sift(tokens, self.line_from);
        section.prose = section.prose.take().or(dropped.clone());
        dropped.is_some()
    }

    #[inline]
    fn push(&mut self, tokens: &mut Vec<Token>, kind: Kind, length: usize) {
        tokens.push(Token { kind, gap: self.gap, span: self.at..self.at + length });
        self.at += length;
        self.gap = Gap::None;
    }
}

/// The bytes before the bracket that closes one just opened, if that is near and on the same line.
fn aside_length(rest: &[u8]) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in rest.iter().enumerate().take(LONGEST_ASIDE) {
        match byte {
            b'\n' | b'\r' => return None,
            b')' | b']' if depth == 0 => return Some(at),
            b')' | b']' => depth -= 1,
            b'(' | b'[' if depth > 2 => return None,
            b'(' | b'[' => depth += 1,
            _ => {}
        }
    }
    None
}
