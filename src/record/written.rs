//! A move as someone wrote it, before any board is asked.

use std::fmt;

use crate::game::{Move, Pit, Side};

/// What a sheet says of one ply. It becomes a [`Move`] only against a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WrittenMove {
    pub(super) pit: Option<Pit>,
    pub(super) landing: Landing,
    pub(super) marked: bool,
    pub(super) bracket: Option<u8>,
    /// The rows of the two pits, which only squares such as `g1d2` tell.
    pub(super) rows: Option<[Side; 2]>,
}

/// The second digit of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    In(Pit),
    Unreadable,
    NotGiven,
}

/// What the number in brackets after a move stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Brackets {
    Kazan,
    Captured,
    /// Not known yet, so that either will do.
    Either,
}

impl WrittenMove {
    pub(super) const UNREADABLE: Self = Self::new(None, Landing::Unreadable);

    pub(super) const fn new(pit: Option<Pit>, landing: Landing) -> Self {
        Self { pit, landing, marked: false, bracket: None, rows: None }
    }

    /// The pit sown, if it can be read.
    pub fn pit(self) -> Option<Pit> {
        self.pit
    }

    /// The pit of the last stone, if it is given and can be read.
    pub fn landing(self) -> Option<Pit> {
        match self.landing {
            Landing::In(pit) => Some(pit),
            Landing::Unreadable | Landing::NotGiven => None,
        }
    }

    /// Whether it has the tuzdyk mark.
    pub fn is_marked(self) -> bool {
        self.marked
    }

    pub(super) fn is_readable(self) -> bool {
        self.pit.is_some() && self.landing != Landing::Unreadable
    }

    /// Whether both digits are there.
    pub(super) fn is_whole(self) -> bool {
        self.pit.is_some() && self.landing().is_some()
    }

    /// Whether nothing that can be read here contradicts the move. `before` is the mover's kazan.
    #[inline]
    pub(super) fn fits(self, played: &Move, before: u8, brackets: Brackets) -> bool {
        self.pit.is_none_or(|pit| pit == played.pit)
            && self.landing_fits(played)
            && (played.makes_tuzdyk || !self.marked)
            && self.bracket_fits(played, before, brackets)
    }

    #[inline]
    pub(super) fn landing_fits(self, played: &Move) -> bool {
        self.landing().is_none_or(|pit| pit == played.landing)
            && self.rows.is_none_or(|rows| rows == [played.side, played.landing_row])
    }

    #[inline]
    pub(super) fn bracket_fits(self, played: &Move, before: u8, brackets: Brackets) -> bool {
        self.bracket.is_none_or(|number| {
            // Apps differ on whether the stones that fell into a tuzdyk count as taken.
            let is_captured = number == played.captured || number == played.kazan - before;
            (brackets != Brackets::Captured && number == played.kazan)
                || (brackets != Brackets::Kazan && is_captured)
        })
    }
}

/// In score-sheet form, whatever the form that it was read from.
impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.pit.map_or('?', Pit::digit))?;
        if self.landing != Landing::NotGiven {
            write!(f, "{}", self.landing().map_or('?', Pit::digit))?;
        }
        f.write_str(if self.marked { "x" } else { "" })
    }
}
