//! The result that a record claims, in every spelling.

use crate::game::{Outcome, Side};
use crate::text::{Arg, Coded, coded_enum};

coded_enum! {
    /// A result as a record or an arbiter states it.
    pub enum DeclaredResult {
        /// White won.
        WhiteWins = "1-0",
        /// Black won.
        BlackWins = "0-1",
        /// A draw.
        Draw = "1/2-1/2",
        /// No result is given.
        Unknown = "*",
    }
}

impl DeclaredResult {
    /// Reads `1-0`, `0:1`, `1/2-1/2`, `½-½`, `0.5-0.5`, `0,5 - 0,5` and the like, with any dash,
    /// and `*`.
    ///
    /// ```
    /// use toguz::record::DeclaredResult;
    ///
    /// assert_eq!(DeclaredResult::parse("0,5 – 0,5"), Some(DeclaredResult::Draw));
    /// assert_eq!(DeclaredResult::parse("1-1"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        Self::prefix_of(text).filter(|&(_, length)| length == text.len()).map(|(result, _)| result)
    }

    /// The side that lost, if one did.
    pub fn loser(self) -> Option<Side> {
        match self {
            Self::WhiteWins => Some(Side::Black),
            Self::BlackWins => Some(Side::White),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// The result with which this text begins, and its length in bytes.
    pub(super) fn prefix_of(text: &str) -> Option<(Self, usize)> {
        if text.starts_with('*') {
            return Some((Self::Unknown, 1));
        }
        let ([white, black], rest) = half_points(text)?;
        let result = match (white, black) {
            (2, 0) => Self::WhiteWins,
            (0, 2) => Self::BlackWins,
            (1, 1) => Self::Draw,
            _ => return None,
        };
        Some((result, text.len() - rest.len()))
    }
}

/// Both players' scores in half points, whether or not they make a game's, and the text after them.
pub(crate) fn half_points(text: &str) -> Option<([u8; 2], &str)> {
    let (white, after_white) = score(text)?;
    let between = after_white.trim_start_matches(is_gap);
    let second = between.trim_start_matches(|c| c == ':' || is_dash(c));
    let (black, rest) = match score(second.trim_start_matches(is_gap)) {
        Some(found) if second.len() < between.len() => found,
        _ if white == 1 => (1, after_white),
        _ => return None,
    };
    Some(([white, black], rest))
}

/// One player's score in half points, and the text after it.
fn score(text: &str) -> Option<(u8, &str)> {
    let (halves, length) = match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => (1, 3),
        [b'1', b'.' | b',', b'0', ..] => (2, 3),
        [b'0', b'.' | b',', b'0', ..] => (0, 3),
        _ if text.starts_with('½') => (1, '½'.len_utf8()),
        _ if text.starts_with("1⁄2") => (1, "1⁄2".len()),
        [b'1', ..] => (2, 1),
        [b'0', ..] => (0, 1),
        _ => return None,
    };
    let rest = &text[length..];
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((halves, rest))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() && !c.is_control()
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

impl From<Outcome> for DeclaredResult {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner() {
            Some(Side::White) => Self::WhiteWins,
            Some(Side::Black) => Self::BlackWins,
            None => Self::Draw,
        }
    }
}

impl From<DeclaredResult> for Arg {
    fn from(result: DeclaredResult) -> Self {
        result.code().into()
    }
}

#[cfg(test)]
mod tests {
    use super::DeclaredResult::{self, *};

    #[test]
    fn every_spelling_of_a_result() {
        let spellings: [(&[&str], _); 5] = [
            (&["1-0", "1:0", "1 – 0", "1—0", "1−0", "1--0", "1.0-0.0", " 1-0 "], Some(WhiteWins)),
            (&["0-1", "0 : 1", "0‑1", "0\u{a0}-\u{a0}1"], Some(BlackWins)),
            (&["1/2-1/2", "½-½", "½:½", "0.5-0.5", "0,5 - 0,5", "1/2", "½"], Some(Draw)),
            (&["*"], Some(Unknown)),
            (&["", "1", "10", "1 0", "1-1", "0-0", "1-00", "1-0f", "½-1", "2-0"], None),
        ];
        for (texts, expected) in spellings {
            for text in texts {
                assert_eq!(DeclaredResult::parse(text), expected, "{text}");
            }
        }
    }
}
