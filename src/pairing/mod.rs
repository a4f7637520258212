//! A tournament's next round, as a pure function of the tournament.

pub mod dutch;
mod matching;
