//! Pairing rounds, by the engine and by hand.

mod apart;
mod by_hand;
mod faults;
pub(super) mod forfeit;
mod hall;
mod hold;
mod knockout;
mod lots;
mod mark;
mod orders;
mod pair;
mod postpone;
mod readiness;
mod rearrangement;
mod scheduled;
mod swiss;
mod unpair;

pub use apart::{KeepApart, LetMeet, Who};
pub use by_hand::{Move, Rearrange};
pub use forfeit::ForfeitGames;
pub use hall::waiting_their_turn;
pub use hold::HoldRound;
pub use knockout::{Advance, bracket};
pub use lots::DrawLots;
pub use mark::Mark;
pub use orders::{Couple, Orders};
pub use pair::{Due, PairAll, PairRound, doubts};
pub use postpone::Postpone;
pub use unpair::Unpair;
