//! Pairing rounds, by the engine and by hand.

mod faults;
mod hall;
mod pair;
mod readiness;
mod scheduled;
mod settings;
mod swiss;

pub use pair::{Orders, Paired, pair, pair_all};
pub use settings::vet_settings;
