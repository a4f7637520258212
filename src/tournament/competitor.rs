//! Whoever is paired and ranked: a player, or in a tournament of matches a team.

use std::ops::{Index, IndexMut};

/// A position in a start list, of players or of teams. It indexes any list that is in that order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Competitor(usize);

impl Competitor {
    pub const fn from_index(index: usize) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    /// Everyone in a start list of this length, in order.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count).map(Self)
    }
}

macro_rules! indexed_by_competitor {
    ($($list:ty),+) => {$(
        impl<T> Index<Competitor> for $list {
            type Output = T;

            fn index(&self, competitor: Competitor) -> &T {
                &self[competitor.0]
            }
        }

        impl<T> IndexMut<Competitor> for $list {
            fn index_mut(&mut self, competitor: Competitor) -> &mut T {
                &mut self[competitor.0]
            }
        }
    )+};
}
indexed_by_competitor!([T], Vec<T>);
