//! Commands for game records and score sheets.

mod check;
mod files;
mod game;
mod handed;
mod perft;
mod sheet;

pub use handed::SheetFlags;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Attach, list, compare and mend the score sheets of boards
    #[command(subcommand, after_help = "Example:\n  toguz sheet attach 4 --record board4.txt")]
    Sheet(sheet::Command),
    /// Draw a game at any move, or write games as TGK or PGN
    #[command(subcommand, after_help = "Example:\n  toguz game show 4 --move 12")]
    Game(game::Command),
    Check(check::Args),
    Perft(perft::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Sheet(command) => command.run(context),
            Self::Game(command) => command.run(context),
            Self::Check(args) => args.run(context),
            Self::Perft(args) => args.run(context),
        }
    }
}
