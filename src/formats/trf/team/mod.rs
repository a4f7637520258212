//! Team events. A file has the players' games, and a team's rounds are rebuilt from them.

mod matches;
pub mod records;
pub mod rules;
pub mod schedule;
mod seats;
mod squads;

pub use matches::Matches;
pub use squads::Squads;
