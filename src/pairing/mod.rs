//! A tournament's next round, as a pure function of the tournament.

pub mod acceleration;
pub mod apart;
mod basis;
pub mod colours;
pub mod dutch;
pub mod field;
pub mod knockout;
mod leftovers;
mod matching;
mod progress;
pub mod round_robin;
pub mod seating;
mod separation;
pub mod swiss;
pub mod team_swiss;

pub use self::basis::{Basis, Drift};
pub use self::matching::Vertex;
pub use self::progress::Progress;
use crate::tournament::EntryId;

/// A round that a table or a bracket lays down, whoever turns up for it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fixtures {
    /// White and Black, in board order.
    pub pairs: Vec<(EntryId, EntryId)>,
    /// Those who are still in the tournament and have no game.
    pub free: Vec<EntryId>,
}
