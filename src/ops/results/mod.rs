//! Results: recording and correcting them, colours played the wrong way, penalties and bonuses.

mod adjust;
mod colours;
pub(super) mod places;
mod record;
mod slip;

pub use adjust::adjust;
pub use colours::swap_colours;
pub use record::{Recorded, Submission, open_round, record, take_back};
pub use slip::Slip;
