//! The commands for the event's list of people.

mod add;
mod check_in;
mod check_out;
mod duplicates;
mod edit;
mod import;
mod list;
mod rejoin;
mod remove;
mod split;
mod withdraw;

use super::merge;
use crate::cli::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Import(import::Args),
    List(list::Args),
    Add(add::Args),
    Edit(edit::Args),
    Remove(remove::Args),
    CheckIn(check_in::Args),
    CheckOut(check_out::Args),
    Withdraw(withdraw::Args),
    Rejoin(rejoin::Args),
    Duplicates(duplicates::Args),
    #[command(after_help = "Example:\n  toguz people merge 12 31")]
    Merge(merge::Args),
    Split(Box<split::Args>),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Import(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Add(args) => args.run(context),
            Self::Edit(args) => args.run(context),
            Self::Remove(args) => args.run(context),
            Self::CheckIn(args) => args.run(context),
            Self::CheckOut(args) => args.run(context),
            Self::Withdraw(args) => args.run(context),
            Self::Rejoin(args) => args.run(context),
            Self::Duplicates(args) => args.run(context),
            Self::Merge(args) => args.of_people(context),
            Self::Split(args) => args.run(context),
        }
    }
}
