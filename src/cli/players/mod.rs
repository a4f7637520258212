//! Commands for people and players.

mod bye;
pub mod choice;
mod doubles;
mod facts;
mod list_file;
mod merge;
mod people;
mod player;
mod selection;

pub(super) use self::list_file::ListFile;
use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Enter, list, correct, check in or withdraw a tournament's players
    #[command(subcommand, after_help = "Example:\n  toguz player import entries.xlsx")]
    Player(player::Command),
    Bye(bye::Args),
    /// Keep the event's list of people, and split it into tournaments
    #[command(subcommand, after_help = "Example:\n  toguz people import entries.xlsx")]
    People(people::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Player(command) => command.run(context),
            Self::Bye(args) => args.run(context),
            Self::People(command) => command.run(context),
        }
    }
}
