//! Commands for the score sheets of boards.

mod attach;
mod compare;
mod import;
mod list;
mod mend;
mod remove;
mod show;
mod which;

use crate::cli::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Attach(attach::Args),
    Import(import::Args),
    List(list::Args),
    Show(show::Args),
    Mend(mend::Args),
    Compare(compare::Args),
    Remove(remove::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Attach(args) => args.run(context),
            Self::Import(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Show(args) => args.run(context),
            Self::Mend(args) => args.run(context),
            Self::Compare(args) => args.run(context),
            Self::Remove(args) => args.run(context),
        }
    }
}
