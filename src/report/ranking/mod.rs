//! Standings, crosstables, teams, prizes, medals and ratings.
//!
//! [`rank`] orders a tournament once, and most reports here are drawn from what it gives.

mod cells;
mod combined;
mod crosstable;
mod medals;
mod notes;
mod prizes;
mod ratings;
mod standings;
mod team_sums;
mod verdict;
mod working;

pub use combined::combined;
pub use crosstable::crosstable;
pub use medals::{medal_table, medallists};
pub use prizes::{categories, prizes};
pub use ratings::{rated_games, ratings};
pub use standings::{category_standings, ready_for_programs, standings};
pub use team_sums::{team_players, team_scoring, teams};
pub use verdict::verdict;
pub use working::{working, working_terms};

pub use crate::standings::{places_by_round, rank, rank_each};
