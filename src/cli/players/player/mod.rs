//! The commands for one tournament's players.

mod add;
mod check_in;
mod check_out;
mod disqualify;
mod duplicates;
mod edit;
mod import;
mod list;
mod move_to;
mod reinstate;
mod rejoin;
mod remove;
mod roll_call;
mod withdraw;

use super::merge;
use crate::cli::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Add(add::Args),
    Import(import::Args),
    List(list::Args),
    Edit(edit::Args),
    Remove(remove::Args),
    Move(move_to::Args),
    CheckIn(check_in::Args),
    CheckOut(check_out::Args),
    RollCall(roll_call::Args),
    Withdraw(withdraw::Args),
    Rejoin(rejoin::Args),
    Disqualify(disqualify::Args),
    Reinstate(reinstate::Args),
    Duplicates(duplicates::Args),
    #[command(after_help = "Example:\n  toguz player merge 12 31")]
    Merge(merge::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Add(args) => args.run(context),
            Self::Import(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Edit(args) => args.run(context),
            Self::Remove(args) => args.run(context),
            Self::Move(args) => args.run(context),
            Self::CheckIn(args) => args.run(context),
            Self::CheckOut(args) => args.run(context),
            Self::RollCall(args) => args.run(context),
            Self::Withdraw(args) => args.run(context),
            Self::Rejoin(args) => args.run(context),
            Self::Disqualify(args) => args.run(context),
            Self::Reinstate(args) => args.run(context),
            Self::Duplicates(args) => args.run(context),
            Self::Merge(args) => args.of_players(context),
        }
    }
}
