//! Pairings, brackets and who is kept apart.

mod apart;
mod bracket;
mod pairings;
mod seeds;

pub use apart::separations;
pub use bracket::bracket;
pub use pairings::{by_name, pairings};
pub use seeds::seeds;
