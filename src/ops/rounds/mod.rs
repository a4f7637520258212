//! Pairing rounds, by the engine and by hand.

pub mod apart;
pub mod by_hand;
mod faults;
mod forfeit;
mod hall;
mod knockout;
mod lots;
mod pair;
mod postpone;
mod qualify;
mod readiness;
mod rearrangement;
mod scheduled;
mod settings;
mod swiss;
mod unpair;

pub use forfeit::forfeit_remaining;
pub use knockout::{PlayOff, advance, bracket};
pub use lots::{draw_lots, record_lots};
pub use pair::{Orders, pair, pair_all};
pub use postpone::postpone;
pub use qualify::{Qualification, qualify};
pub use settings::vet_settings;
pub use unpair::unpair;
