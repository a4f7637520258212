//! Commands that make and manage tournaments.

mod delete;
mod list;
mod new;
mod rename;
mod repeat;
mod set;
pub mod settings;
mod show;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    New(Box<new::Args>),
    /// List the tournaments, or show, change, repeat, rename or delete one
    #[command(subcommand, after_help = "Example:\n  toguz tournament set --rounds 9")]
    Tournament(Manage),
}

#[derive(Debug, clap::Subcommand)]
pub enum Manage {
    List(list::Args),
    Show(show::Args),
    Set(Box<set::Args>),
    Repeat(Box<repeat::Args>),
    Rename(rename::Args),
    Delete(delete::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::New(args) => args.run(context),
            Self::Tournament(Manage::List(args)) => args.run(context),
            Self::Tournament(Manage::Show(args)) => args.run(context),
            Self::Tournament(Manage::Set(args)) => args.run(context),
            Self::Tournament(Manage::Repeat(args)) => args.run(context),
            Self::Tournament(Manage::Rename(args)) => args.run(context),
            Self::Tournament(Manage::Delete(args)) => args.run(context),
        }
    }
}
