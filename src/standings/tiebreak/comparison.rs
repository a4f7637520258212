//! The two figures that parted two competitors, where a tie-break compares several in turn.

use crate::standings::Value;
use crate::tournament::TeamScore;

/// Two figures, in the order in which the pair was given.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Comparison {
    pub of: Compared,
    pub values: [Value; 2],
}

/// What the figures are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Compared {
    /// The mini-scores among so many who were tied. Those of teams are on one of their scores.
    Encounter {
        tied: usize,
        score: Option<TeamScore>,
    },
    /// Buchholz after so many cuts.
    Cuts(usize),
    BoardCount,
    /// The points on this board, counted from 1.
    Board(usize),
    /// The points on so many boards from the top.
    TopBoards(usize),
}

impl Comparison {
    /// `of` is given the index at which two lists first differ.
    pub(super) fn first_difference(
        [a, b]: [Vec<Value>; 2],
        of: impl Fn(usize) -> Compared,
    ) -> Option<Self> {
        let (index, (a, b)) = a.into_iter().zip(b).enumerate().find(|(_, (a, b))| a != b)?;
        Some(Self { of: of(index), values: [a, b] })
    }
}
