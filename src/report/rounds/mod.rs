//! Pairings, brackets and who is kept apart.

mod apart;
mod bracket;
mod matches;
mod pairings;
mod seeds;
mod title;

pub use apart::separations;
pub use bracket::bracket;
pub use matches::matches;
pub use pairings::{by_name, pairings};
pub use seeds::seeds;
