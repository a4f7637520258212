//! A pit's number in its row.

use std::fmt;

use crate::text::Arg;

/// One of a row's pits, numbered 1 to 9 from its owner's left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// The pit with this number, if it is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=9) { Some(Self(number - 1)) } else { None }
    }

    /// The number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn from_digit(digit: u8) -> Option<Self> {
        Self::new(digit.wrapping_sub(b'0'))
    }

    pub(crate) const fn digit(self) -> char {
        (b'1' + self.0) as char
    }

    pub(super) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(super) const fn index(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl From<Pit> for Arg {
    fn from(pit: Pit) -> Self {
        pit.number().into()
    }
}
