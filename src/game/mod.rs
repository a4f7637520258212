//! The board and its rules.
//!
//! ```
//! use toguz::game::{Pit, Position, Side, Variant};
//!
//! let mut position = Position::start(Variant::Toguz);
//! let played = position.play(Pit::new(7).unwrap())?;
//! assert_eq!(played.to_string(), "76");
//! assert_eq!(position.kazan(Side::White), 10);
//! # Ok::<(), toguz::game::IllegalMove>(())
//! ```

mod history;
mod moves;
mod outcome;
mod perft;
mod pit;
mod position;
mod row;
mod setup;
mod side;
mod sowing;
#[cfg(test)]
mod twin;
mod variant;

pub use history::Game;
pub use moves::{IllegalMove, Move};
pub use outcome::{Ending, Outcome};
pub use perft::perft;
pub use pit::Pit;
pub use position::Position;
pub(crate) use position::TuzdykBar;
pub use side::Side;
pub use variant::Variant;
