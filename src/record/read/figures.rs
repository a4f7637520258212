//! What one word of a record is: a move in any spelling, a row number, or neither.

use super::token::Kind;
use crate::game::{Pit, Side};
use crate::record::WrittenMove;
use crate::record::declared::is_dash;
use crate::record::written::Landing;

/// `76`, `36x`, `76(10)`, `7.` or `12.`, which are nearly all of a record, and its length.
///
/// [`word`] reads these too, but more slowly.
#[inline]
pub(super) fn common_word(bytes: &[u8; 8]) -> Option<(Kind, usize)> {
    let value = |digit: u8| digit - b'0';
    let pair = |marked, bracket, length| {
        let written = of_figures(bytes[0], Some(bytes[1]));
        Some((Kind::Move(WrittenMove { marked, bracket, ..written }), length))
    };
    match *bytes {
        [b'1'..=b'9', b'1'..=b'9', b' ' | b'\n' | b'\r' | b';' | b'\t' | b',', ..] => {
            pair(false, None, 2)
        }
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', b'.', b' ' | b'\n' | b'\r', ..] => {
            Some((Kind::Row((10 * value(tens) + value(units)).into()), 3))
        }
        [units @ b'1'..=b'9', b'.', b' ' | b'\n' | b'\r', ..] => {
            Some((Kind::Row(value(units).into()), 2))
        }
        [
            b'1'..=b'9',
            b'1'..=b'9',
            b'(',
            tens @ b'0'..=b'9',
            units @ b'0'..=b'9',
            b')',
            b' ' | b'\n' | b'\r',
            _,
        ] => pair(false, Some(10 * value(tens) + value(units)), 6),
        [b'1'..=b'9', b'1'..=b'9', b'x' | b'X', b' ' | b'\n' | b'\r', ..] => pair(true, None, 3),
        _ => None,
    }
}

/// The word with which this text begins: its kind, its length, and the length of the signs after it.
pub(super) fn word(text: &str) -> Option<(Kind, usize, usize)> {
    if let Some(length) = date_length(text).or_else(|| annotation_code_length(text)) {
        return Some((Kind::Word, length, 0));
    }
    let (kind, length) = row_number(text)
        .or_else(|| dashed_move(text))
        .or_else(|| figures(text))
        .or_else(|| squares(text))
        .or_else(|| letters(text))?;
    let rest = &text[length..];
    let after = match kind {
        Kind::Row(_) => rest.trim_start_matches(['.', ')']),
        // A spreadsheet may save 76 as 76.0.
        _ => rest.strip_prefix(".0").unwrap_or(rest).trim_start_matches(is_sign),
    };
    Some((kind, length, rest.len() - after.len()))
}

/// The tuzdyk mark, in Latin or Cyrillic or as a multiplication sign.
pub(super) fn is_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'х' | 'Х' | '×')
}

/// Capture signs and comments on a move.
fn is_sign(c: char) -> bool {
    matches!(c, ':' | '+' | '!' | '?' | '=' | '#' | '*')
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// `25.12.2026`, `2026-12-25` or `2026`, as in a heading.
fn date_length(text: &str) -> Option<usize> {
    let first = digit_count(text);
    let whole_date = || {
        let separator = text[first..].chars().next().filter(|c| matches!(c, '.' | '-' | '/'))?;
        let second_part = &text[first + 1..];
        let second = digit_count(second_part);
        let third = digit_count(second_part[second..].strip_prefix(separator)?);
        matches!((first, second, third), (1 | 2, 1 | 2, 4) | (4, 1 | 2, 1 | 2))
            .then_some(first + second + third + 2)
    };
    let is_year = first == 4 && text.starts_with("20") && !text[first..].starts_with(['.', ')']);
    whole_date().or(is_year.then_some(first))
}

/// The final kazans that may follow a result on its line, as in `1-0 82-80`.
pub(super) fn kazans_length(text: &str) -> Option<usize> {
    let white = text.trim_start_matches([' ', '\t', ',', ';']);
    let black = white[digit_count(white)..].strip_prefix(|c| c == ':' || is_dash(c))?;
    let rest = &black[digit_count(black)..];
    let next = rest.bytes().find(|byte| !b" \t,;.".contains(byte));
    let ends_line = next.is_none_or(|byte| b"\r\n{".contains(&byte));
    let figures = [white, black].map(digit_count);
    let is_count = matches!(figures, [1..=3, 1..=3]) && figures != [1, 1];
    (is_count && ends_line).then_some(text.len() - rest.len())
}

/// PGN writes a comment on a move as `$1`.
fn annotation_code_length(text: &str) -> Option<usize> {
    text.strip_prefix('$').map(|code| 1 + digit_count(code))
}

fn row_number(text: &str) -> Option<(Kind, usize)> {
    let digits = digit_count(text);
    let rest = &text[digits..];
    let is_decimal =
        rest.starts_with(".0") && digit_count(&rest[1..]) == 1 && !ends_game(&rest[1..]);
    let number = text[..digits].parse().ok().filter(|_| digits <= 4)?;
    (rest.starts_with(['.', ')']) && !is_decimal).then_some((Kind::Row(number), digits + 1))
}

fn ends_game(text: &str) -> bool {
    crate::record::DeclaredResult::prefix_of(text).is_some()
}

/// `7-6`, `7:6` or `7 - 6`.
fn dashed_move(text: &str) -> Option<(Kind, usize)> {
    let is_figure = |c: char| c.is_ascii_digit() || c == '?';
    let is_link = |c: char| is_dash(c) || matches!(c, ':' | '/' | '>' | '→');
    let after_first = text.strip_prefix(is_figure)?;
    let link = after_first.strip_prefix(' ').unwrap_or(after_first);
    let after_link = link.strip_prefix(is_link)?.trim_start_matches(is_link);
    let is_spaced = link.len() < after_first.len();
    let second = after_link.strip_prefix(' ').filter(|_| is_spaced).unwrap_or(after_link);
    let rest = second.strip_prefix(is_figure)?;
    // `1 - 76` and `1 - 7-6` are a row number and a move.
    if digit_count(rest) > 0 || is_spaced && rest.starts_with(is_link) {
        return None;
    }
    let written = of_figures(text.as_bytes()[0], Some(second.as_bytes()[0]));
    Some(with_mark(written, text, text.len() - rest.len()))
}

/// Digits and `?`, perhaps with marks among them.
fn figures(text: &str) -> Option<(Kind, usize)> {
    let is_figure = |c: char| c.is_ascii_digit() || c == '?';
    if !text.starts_with(is_figure) || text.starts_with("?!") {
        return None;
    }
    let rest = text.trim_start_matches(|c| is_figure(c) || is_mark(c));
    if rest.starts_with(char::is_alphabetic) {
        return None;
    }
    let word = &text[..text.len() - rest.len()];
    // Past the second figure, a final `?` is a comment on the move.
    let length = word.trim_end_matches('?').len().max(word.len().min(2));
    let word = word.get(..length).unwrap_or(word);
    let (written, figure_count) = match *word.trim_end_matches(is_mark).as_bytes() {
        [b'?'] => (WrittenMove::UNREADABLE, 1),
        [pit] => (of_figures(pit, None), 1),
        [pit, landing] => (of_figures(pit, Some(landing)), 2),
        _ => return Some((Kind::Run, word.len())),
    };
    let marked = word.len() > figure_count;
    Some((Kind::Move(WrittenMove { marked, ..written }), word.len()))
}

#[inline]
pub(super) fn of_figures(pit: u8, landing: Option<u8>) -> WrittenMove {
    let read = |figure| Pit::from_digit(figure).map_or(Landing::Unreadable, Landing::In);
    WrittenMove::new(Pit::from_digit(pit), landing.map_or(Landing::NotGiven, read))
}

/// PlayStrategy's `g1d2`, with both letters taken as White's pits until the variant is known.
fn squares(text: &str) -> Option<(Kind, usize)> {
    let (from_row, from, rest) = square(text)?;
    let (to_row, to, rest) = square(rest.strip_prefix(is_dash).unwrap_or(rest))?;
    if rest.starts_with(|c: char| c.is_alphanumeric() && !is_mark(c)) {
        return None;
    }
    let written = WrittenMove::new(Some(from), Landing::In(to));
    let written = WrittenMove { rows: Some([from_row, to_row]), ..written };
    Some(with_mark(written, text, text.len() - rest.len()))
}

/// A square's row, and its letter as a pit counted from White's left.
fn square(text: &str) -> Option<(Side, Pit, &str)> {
    let &[letter, rank] = text.as_bytes().first_chunk()?;
    let column = Pit::new(letter.to_ascii_lowercase().wrapping_sub(b'a' - 1))?;
    let row = match rank {
        b'1' => Side::White,
        b'2' => Side::Black,
        _ => return None,
    };
    Some((row, column, &text[2..]))
}

fn with_mark(written: WrittenMove, text: &str, length: usize) -> (Kind, usize) {
    let mark = text[length..].chars().next().filter(|&c| is_mark(c));
    let written = WrittenMove { marked: mark.is_some(), ..written };
    (Kind::Move(written), length + mark.map_or(0, char::len_utf8))
}

fn letters(text: &str) -> Option<(Kind, usize)> {
    if text.starts_with('×') {
        return Some((Kind::Scrawl, '×'.len_utf8()));
    }
    let is_part = |c: char| c.is_alphanumeric() || c == '?' || c == char::REPLACEMENT_CHARACTER;
    let word = &text[..text.len() - text.trim_start_matches(is_part).len()];
    let is_word = word.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !is_chess(word);
    let is_only_comment = word.bytes().all(|byte| byte == b'?');
    (!is_only_comment).then_some((if is_word { Kind::Word } else { Kind::Scrawl }, word.len()))
}

/// `e4`, `Nxf3` or `g1f3`.
pub(in crate::record) fn is_chess(word: &str) -> bool {
    match word.as_bytes() {
        [before @ .., b'a'..=b'h', b'1'..=b'8'] => {
            before.len() <= 4 && before.iter().all(|byte| b"KQRBNabcdefgh12345678x".contains(byte))
        }
        _ => false,
    }
}
