//! Places, tie-breaks and ratings, as pure functions of a tournament.
//!
//! [`Standings`] ranks one tournament. Categories, prizes, teams, combined standings and medals
//! are all drawn from standings. What is ranked is a `Competitor`: a player, or where teams meet
//! in matches a team.

pub mod board_prizes;
pub mod category;
mod chain;
mod code;
pub mod combined;
mod counted;
mod elo;
mod field;
pub mod honours;
pub mod kept;
mod kind;
mod ladder;
pub mod medals;
mod placing;
pub mod prizes;
mod rank;
pub mod rating_change;
pub mod ratings;
mod roster;
mod scoring;
mod table;
pub mod team_sums;
#[cfg(test)]
mod tests;
pub mod tiebreak;
mod unranked;
mod value;
mod wording;

pub use chain::Chain;
pub use code::{Tiebreak, Trim};
pub use counted::rounds_begun;
pub use field::Field;
pub use kind::{Kind, score_name};
pub use placing::Placing;
pub use rank::{places_by_round, rank, rank_each};
pub use table::{Criterion, Row, Standings};
pub use unranked::Unranked;
pub use value::Value;
