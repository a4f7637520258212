//! Before a round: pairing it, checking it, and changing it by hand.

pub mod apart;
pub mod bracket;
pub mod choices;
pub mod lots;
pub mod overview;
pub mod pair;
pub mod round;
pub mod seat;
