//! A tournament manager for toguz kumalak.
//!
//! The library offers three things: the rules in [`game`], written games in [`record`], and the
//! next round and standings of a tournament report file in [`trf`]. The rest is the `toguz`
//! command.

pub mod game;
pub mod record;
pub mod trf;

mod cli;
#[cfg(test)]
mod corpus;
mod demo;
mod desk;
mod disk;
mod error;
mod formats;
mod numbers;
mod ops;
mod pairing;
mod people;
mod render;
mod report;
mod site;
mod standings;
mod store;
mod text;
mod tournament;

pub use error::{Error, Result};

/// The `toguz` binary's entry point. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::main as run_command_line;
