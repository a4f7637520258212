//! Commands that keep the event safe, and say where it stands.

mod backup;
mod doctor;
mod log;
mod restore;
mod status;
mod undo;

use super::Context;
use crate::error::Result;
use crate::ops::history::Direction;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Status(status::Args),
    /// Take back the tournament's latest change
    #[command(
        after_help = "Example:\n  toguz undo\n  toguz -t Blitz undo\n  toguz undo --change 41"
    )]
    Undo(undo::Args),
    /// Make an undone change again
    #[command(after_help = "Example:\n  toguz redo")]
    Redo(undo::Args),
    Log(log::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Doctor(doctor::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Status(args) => args.run(context),
            Self::Undo(args) => args.run(context, Direction::Undo),
            Self::Redo(args) => args.run(context, Direction::Redo),
            Self::Log(args) => args.run(context),
            Self::Backup(args) => args.run(context),
            Self::Restore(args) => args.run(context),
            Self::Doctor(args) => args.run(context),
        }
    }
}
