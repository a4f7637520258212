//! What the Swiss systems of players and of teams share: who is in a round, what bars a pair or
//! the bye, and what is said when no round is legal.

mod dead_end;
mod faults;
mod legality;
mod members;
mod round;

pub use self::legality::Bar;
pub use self::members::{Field, Member, played, taking_part};
pub use self::round::{Pairing, Request};
