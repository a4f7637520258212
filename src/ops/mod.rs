//! One function for each thing an arbiter does, each one transaction.
//!
//! An operation takes a [`Desk`] and plain values, prints nothing, and gives a [`Done`].

mod desk;
pub mod details;
pub mod exchange;
pub mod games;
pub mod history;
pub mod players;
pub mod ranking;
pub mod results;
pub mod rounds;
pub mod safekeeping;
#[cfg(test)]
mod tests;
pub mod tournaments;
mod typed;

pub use desk::{Desk, find_tournament};
pub use typed::one_line;

pub use crate::store::{Change, Done};
