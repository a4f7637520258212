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

    /// The stones in every lane, for a loop that looks up many.
    #[inline]
    pub fn spread(self) -> impl Fn(Lane) -> u8 {
        let bytes = self.0.to_le_bytes();
        move |lane| bytes[lane.byte()]
    }

    /// The pits that hold stones.
    #[inline]
    pub const fn occupied(self) -> PitSet {
        const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let pits = self.0 as u64;
        // A 1 in each byte that is not 0. The product then gathers those bits in its top byte.
        let flags = ((((pits & LOW_SEVEN) + LOW_SEVEN) | pits) & !LOW_SEVEN) >> 7;
        let first_eight = flags.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        PitSet(first_eight as u32 | ((self.0 >> 64 != 0) as u32) << 8)
    }
}

/// Some of a row's pits, a bit each. It iterates from the left.
#[derive(Debug, Clone, Copy)]
pub(super) struct PitSet(u32);

/// The size of each set. Not every processor that toguz runs on can count bits itself.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut bits = 0;
    while bits < sizes.len() {
        sizes[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    sizes
};

impl PitSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL_BUT_NINTH: Self = Self(0xff);

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, lane: Lane) -> Self {
        Self(self.0 & !(1 << lane.0))
    }

    #[inline]
    pub fn has(self, lane: Lane) -> bool {
        self.0 >> lane.0 & 1 == 1
    }

    #[inline]
    pub fn size(self) -> u8 {
        SIZES[self.0 as usize % SIZES.len()]
    }
}

impl Iterator for PitSet {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        let leftmost = (self.0 != 0).then(|| Pit::from_index(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        leftmost
    }
}
