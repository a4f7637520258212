//! Pairings, brackets and who is kept apart.

mod pairings;

pub use pairings::{by_name, pairings};
