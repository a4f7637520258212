//! The ids and numbers of an event, each a type of its own so that a wrong call does not compile.

use serde::{Deserialize, Serialize};

use crate::text::Arg;

macro_rules! number_type {
    ($(#[$meta:meta])* $name:ident($inner:ty)) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for Arg {
            fn from(number: $name) -> Self {
                number.0.into()
            }
        }
    };
}

number_type! {
    /// Names a tournament for the life of its event file.
    TournamentId(u32)
}
number_type! {
    /// Names a person for the life of the event file.
    PersonId(u32)
}
number_type! {
    /// Names an entry list, with all its later versions.
    ListId(u32)
}
number_type! {
    /// Names one person's entry in one tournament. It never changes and is never used again.
    EntryId(u32)
}
number_type! {
    /// A player's place in the start list, from 1. A late entry can move it.
    StartNumber(u16)
}
number_type! {
    /// A board's number in the hall, from 1.
    BoardNumber(u16)
}
number_type! {
    /// A rating, from 1. An unrated player has none.
    Rating(u16)
}
number_type! {
    /// A round's number, from 1.
    Round(u16)
}

impl Round {
    pub const FIRST: Self = Self(1);

    pub fn from_index(index: usize) -> Self {
        Self(u16::try_from(index + 1).unwrap_or(u16::MAX))
    }

    /// The number of rounds before this one. Round 0, which no tournament has, is past every index.
    pub fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Round 1 to this one.
    pub fn and_before(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=self.0).map(Self)
    }
}
