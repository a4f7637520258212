//! The forms of the game.

use super::Pit;
use crate::text::coded_enum;

coded_enum! {
    /// A form of the game.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// Nine pits of nine stones a side, with tuzdyks.
        #[default]
        Toguz = "toguz",
        /// The children's form: five pits of five stones a side, and no tuzdyk.
        Bestemshe = "bestemshe",
    }
}

impl Variant {
    /// The pits in one row. Each begins with as many stones.
    pub const fn width(self) -> u8 {
        match self {
            Self::Toguz => 9,
            Self::Bestemshe => 5,
        }
    }

    /// The pits of one row, from its owner's left.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.width()).map(Pit::from_index)
    }

    /// Half of all the stones: enough to draw, and one short of a win.
    pub const fn half(self) -> u8 {
        self.width() * self.width()
    }

    /// All the stones in the game.
    pub const fn stones(self) -> u8 {
        2 * self.half()
    }
}
