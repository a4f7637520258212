//! A row of pits packed into one integer, so that a whole sowing is a single addition.

use std::hint::select_unpredictable;

use super::Pit;

/// One byte of a [`Row`]: a pit, or a spare byte that never holds a stone.
///
/// The spare byte stands for "no pit". Reading it gives 0 and emptying it does nothing, which
/// saves a move from branching on whether there is a tuzdyk or a capture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lane(u8);

impl Lane {
    pub const NONE: Self = Self(15);

    pub const fn of(pit: Pit) -> Self {
        Self(pit.index())
    }

    pub fn pit(self) -> Option<Pit> {
        (self != Self::NONE).then_some(Pit::from_index(self.0))
    }

    const fn byte(self) -> usize {
        (self.0 % 16) as usize
    }
}

/// The stones in each pit, a byte each. There are only 162, so no sum carries into the next pit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Row(u128);

/// For each lane, a mask of all the others.
const ALL_BUT: [u128; 16] = {
    let mut masks = [0; 16];
    let mut byte = 0;
    while byte < masks.len() {
        masks[byte] = !(0xff << (8 * byte));
        byte += 1;
    }
    masks
};

impl Row {
    pub const EMPTY: Self = Self(0);

    /// A row with stones in one pit only.
    pub const fn single(pit: Pit, stones: u8) -> Self {
        Self((stones as u128) << (8 * pit.index()))
    }

    pub const fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    pub fn stones(self, lane: Lane) -> u8 {
        let half = select_unpredictable(lane.byte() < 8, self.0 as u64, (self.0 >> 64) as u64);
        (half >> (8 * (lane.byte() % 8))) as u8
    }

    #[inline]
    pub fn emptied(self, lane: Lane) -> Self {
        Self(self.0 & ALL_BUT[lane.byte()])
    }

    pub fn total(self) -> u8 {
        self.0.to_le_bytes().iter().sum()
    }

    /// The pits that hold stones, from the left.
    #[inline]
    pub fn occupied(self) -> impl Iterator<Item = Pit> + Clone {
        // The product gathers the low bit of every byte into the top byte.
        let first_eight = self.first_eight_flags().wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut bits = first_eight | self.ninth_flag() << 8;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Pit::from_index(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }

    #[inline]
    pub fn count_occupied(self) -> u64 {
        // The product sums all the bytes in the top byte.
        (self.first_eight_flags().wrapping_mul(0x0101_0101_0101_0101) >> 56) + self.ninth_flag()
    }

    /// A 1 in the byte of each of pits 1 to 8 that holds stones.
    #[inline]
    fn first_eight_flags(self) -> u64 {
        const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let pits = self.0 as u64;
        ((((pits & LOW_SEVEN) + LOW_SEVEN) | pits) & !LOW_SEVEN) >> 7
    }

    #[inline]
    fn ninth_flag(self) -> u64 {
        u64::from(self.0 >> 64 != 0)
    }
}
