//! Colour histories, and the preferences that a system may draw from them.

use crate::game::Side;

/// The colours of a competitor's played games, with the gaps closed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Colours {
    /// A set bit for each White, the latest game in the lowest bit.
    whites: u128,
    games: u8,
    /// Whites minus Blacks.
    difference: i8,
}

/// How much a competitor wants a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Preference {
    pub side: Side,
    pub strength: Strength,
}

impl Colours {
    /// The history after one more game.
    pub fn then(self, side: Side) -> Self {
        let is_white = side == Side::White;
        Self {
            whites: self.whites << 1 | u128::from(is_white),
            games: self.games.saturating_add(1).min(u128::BITS as u8),
            difference: self.difference.saturating_add(if is_white { 1 } else { -1 }),
        }
    }

    pub fn latest_first(self) -> impl Iterator<Item = Side> {
        (0..self.games)
            .map(move |ago| if self.whites >> ago & 1 == 1 { Side::White } else { Side::Black })
    }

    /// How many more games the player has had with one colour than with the other.
    pub fn imbalance(self) -> u8 {
        self.difference.unsigned_abs()
    }

    /// The same difference, with only the last two games remembered.
    pub fn recent(self) -> Self {
        Self { whites: self.whites & 0b11, games: self.games.min(2), ..self }
    }

    pub fn games(self) -> u8 {
        self.games
    }

    pub fn last(self) -> Option<Side> {
        self.latest_first().next()
    }

    /// Whites minus Blacks.
    pub fn difference(self) -> i8 {
        self.difference
    }

    pub fn would_be_third_running(self, side: Side) -> bool {
        self.games >= 2 && self.latest_first().take(2).all(|had| had == side)
    }

    /// Whether this colour would take the difference beyond +2 or -2.
    pub fn would_pass_two(self, side: Side) -> bool {
        self.then(side).imbalance() > self.imbalance().max(2)
    }

    /// The opposite of this history's colour in the latest game where the two differ.
    pub fn alternating_with(self, other: Self) -> Option<Side> {
        let mut games = self.latest_first().zip(other.latest_first());
        games.find(|(own, others)| own != others).map(|(had, _)| !had)
    }
}

impl FromIterator<Side> for Colours {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::default(), Self::then)
    }
}
