//! Places, tie-breaks and ratings, as pure functions of a tournament.
//!
//! [`Standings`] ranks one tournament. Categories, prizes, teams, combined standings and medals
//! are all drawn from standings. A player is an index into the tournament's entries.

mod chain;
mod elo;
mod field;
mod ladder;
mod table;
pub mod tiebreak;
mod value;

pub use chain::{Chain, Kind, Tiebreak, Trim};
pub use field::{Field, Unranked};
pub use table::{Criterion, Row, Standings};
pub use value::Value;
