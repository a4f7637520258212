//! Where the stones of every possible move fall, worked out when the program is compiled.

use super::row::{Lane, PitSet, Row};
use super::{Pit, Variant};

/// What sowing a number of stones from a pit adds to each row.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sowing {
    /// The mover's row, with the stone that stays behind.
    pub own: Row,
    pub opposite: Row,
    pub landing: Pit,
    /// The landing pit if it is in the opposite row, where it may capture.
    pub target: Lane,
    /// The stones that fall in the target, over all laps.
    pub into_target: u8,
    /// The opposite pits that get a stone.
    pub reached: PitSet,
}

const MOST_STONES: usize = Variant::Toguz.stones() as usize;
const MOST_PITS: usize = Variant::Toguz.width() as usize;

/// By stones and then by pit, so that the common small sowings share a few cache lines.
type Table = [[Sowing; MOST_PITS]; MOST_STONES + 1];

static TABLES: [Table; 2] = [table(Variant::Toguz), table(Variant::Bestemshe)];

impl Sowing {
    const NOTHING: Self = Self {
        own: Row::EMPTY,
        opposite: Row::EMPTY,
        landing: Pit::from_index(0),
        target: Lane::NONE,
        into_target: 0,
        reached: PitSet::EMPTY,
    };

    #[inline]
    pub fn of(variant: Variant, pit: Pit, stones: u8) -> &'static Self {
        &TABLES[variant as usize][usize::from(stones)][usize::from(pit.index())]
    }

    /// With one more stone, dropped `step` pits on from the mover's pit 1.
    const fn and_one_at(mut self, step: u8, width: u8) -> Self {
        self.landing = Pit::from_index(step % width);
        let stone = Row::single(self.landing, 1);
        if step % (2 * width) < width {
            self.own = self.own.plus(stone);
            (self.target, self.into_target) = (Lane::NONE, 0);
        } else {
            self.opposite = self.opposite.plus(stone);
            (self.target, self.into_target) = (Lane::of(self.landing), step / (2 * width) + 1);
            self.reached = self.opposite.occupied();
        }
        self
    }
}

const fn table(variant: Variant) -> Table {
    let width = variant.width();
    let mut table = [[Sowing::NOTHING; MOST_PITS]; MOST_STONES + 1];
    let mut pit = 0;
    while pit < width {
        // A lone stone moves on. Of two or more, the first stays in its pit.
        table[1][pit as usize] = Sowing::NOTHING.and_one_at(pit + 1, width);
        let mut sowing = Sowing::NOTHING.and_one_at(pit, width);
        let mut stones = 2;
        while stones <= variant.stones() {
            sowing = sowing.and_one_at(pit + stones - 1, width);
            table[stones as usize][pit as usize] = sowing;
            stones += 1;
        }
        pit += 1;
    }
    table
}
