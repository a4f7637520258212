//! During a round: results, score sheets and penalties.

pub mod board;
pub mod drawn;
pub mod list;
pub mod penalties;
mod place;
mod rows;
pub mod sheets;
