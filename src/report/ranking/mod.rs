//! Standings, crosstables, teams, prizes, medals and ratings.
//!
//! [`rank`] orders a tournament once, and most reports here are drawn from what it gives.

mod boards;
mod career;
mod cells;
mod combined;
mod crosstable;
mod kept;
mod medals;
mod notes;
mod part;
mod prizes;
mod rating_list;
mod ratings;
mod scores;
mod standings;
mod team_sums;
mod verdict;
mod viewpoint;
mod working;
mod working_notes;

pub use boards::boards;
pub use career::{opponents, rating_adjustments, rating_chart, rating_history};
pub use cells::score_heading;
pub use combined::combined;
pub use crosstable::crosstable;
pub use kept::{kept_table, kept_tables, sum};
pub use medals::{medal_table, medallists, podium};
pub use notes::{decision, not_begun};
pub use part::Part;
pub use prizes::{categories, conditions, prizes};
pub use rating_list::{rating_list, rating_rules};
pub use ratings::{rated_games, ratings};
pub use standings::{category_standings, ready_for_programs, standings};
pub use team_sums::{scorers, team_players, team_scoring, teams};
pub use verdict::verdict;
pub use viewpoint::Viewpoint;
pub use working::{explained, working};

pub use crate::standings::{places_by_round, rank, rank_each};
