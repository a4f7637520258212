//! Results: recording and correcting them, colours played the wrong way, penalties and bonuses.

mod adjust;
mod colours;
mod match_score;
pub mod places;
mod record;
mod slip;

pub use adjust::{AdjustPoints, describe_adjustment};
pub use colours::SwapColours;
pub use record::RecordResult;
pub use slip::{Slip, open_round};
