//! A tournament manager for toguz kumalak.
//!
//! The library offers three things: the rules in [`game`], written games in [`record`], and the
//! next round and standings of a tournament report file in [`trf`]. The rest is the `toguz`
//! command.

pub mod game;
pub mod record;
pub mod trf;

mod error;
mod formats;
mod pairing;
mod standings;
mod text;
mod tournament;

pub use error::{Error, Result};
