//! Points as exact integers, and what each outcome of a round is worth.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use super::{ByeKind, GameResult, Outcome, Score};
use crate::game::Side;
use crate::text::Arg;

/// A number of points, kept in hundredths.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Points(i32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const ONE: Self = Self(100);

    pub const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// Reads `1`, `0.5`, `0,5`, `.5`, `½`, `1½`, `1/2` or `-1`, below 10,000 and to two decimals.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace(',', ".").replace('½', ".5");
        let (sign, digits) = match text.strip_prefix(['-', '−']) {
            Some(digits) => (-1, digits),
            None => (1, text.strip_prefix('+').unwrap_or(&text)),
        };
        let digits = if digits == "1/2" { ".5" } else { digits };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let all_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        let is_empty = whole.is_empty() && fraction.is_empty();
        let fraction = fraction.trim_end_matches('0');
        if !all_digits || is_empty || whole.len() > 4 || fraction.len() > 2 {
            return None;
        }
        let hundredths: i32 = format!("{whole}{fraction:0<2}").parse().ok()?;
        Some(Self(sign * hundredths))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let (whole, fraction) = (self.0.abs() / 100, self.0.abs() % 100);
        match fraction {
            0 => write!(f, "{sign}{whole}"),
            _ if fraction % 10 == 0 => write!(f, "{sign}{whole}.{}", fraction / 10),
            _ => write!(f, "{sign}{whole}.{fraction:02}"),
        }
    }
}

impl From<Points> for Arg {
    fn from(points: Points) -> Self {
        Self::Number(f64::from(points.0) / 100.0)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

/// What each outcome of a round is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointSystem {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    pub forfeit_win: Points,
    pub forfeit_loss: Points,
    pub pairing_bye: Points,
    pub full_bye: Points,
    pub half_bye: Points,
    pub zero_bye: Points,
}

impl PointSystem {
    /// The usual system around these three values: staying away scores nothing.
    pub const fn new(win: Points, draw: Points, loss: Points) -> Self {
        Self {
            win,
            draw,
            loss,
            forfeit_win: win,
            forfeit_loss: Points::ZERO,
            pairing_bye: win,
            full_bye: win,
            half_bye: draw,
            zero_bye: Points::ZERO,
        }
    }

    /// The points that a result gives one side.
    pub fn of_result(&self, result: GameResult, side: Side) -> Points {
        match (result.is_played(), result.score(side)) {
            (true, Score::Win) => self.win,
            (true, Score::Draw) => self.draw,
            (true, Score::Loss) => self.loss,
            (false, Score::Win) => self.forfeit_win,
            (false, _) => self.forfeit_loss,
        }
    }

    /// The points that an outcome gives. A game with no result gives none yet.
    pub fn of(&self, outcome: Outcome) -> Points {
        match outcome {
            Outcome::Game { score: Score::Win, .. } => self.win,
            Outcome::Game { score: Score::Draw, .. } => self.draw,
            Outcome::Game { score: Score::Loss, .. } => self.loss,
            Outcome::Forfeit { won: true, .. } => self.forfeit_win,
            Outcome::Forfeit { won: false, .. } => self.forfeit_loss,
            Outcome::Bye(ByeKind::Pairing) => self.pairing_bye,
            Outcome::Bye(ByeKind::Full) => self.full_bye,
            Outcome::Bye(ByeKind::Half) => self.half_bye,
            Outcome::Bye(ByeKind::Zero) | Outcome::Absent => self.zero_bye,
            Outcome::Bye(ByeKind::Free) | Outcome::Pending { .. } => Points::ZERO,
        }
    }
}

impl Default for PointSystem {
    fn default() -> Self {
        Self::new(Points::ONE, Points::HALF, Points::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_read_as_people_write_them() {
        let spellings = [
            ("1", "1"),
            ("0,5", "0.5"),
            ("1½", "1.5"),
            ("1/2", "0.5"),
            ("-.25", "-0.25"),
            ("3.0", "3"),
        ];
        for (typed, shown) in spellings {
            assert_eq!(Points::parse(typed).unwrap().to_string(), shown);
        }
        for wrong in ["", ".", "-", "x", "0.125", "10000", "1e3", "--1"] {
            assert_eq!(Points::parse(wrong), None, "{wrong}");
        }
    }
}
