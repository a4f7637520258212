//! Commands that record and correct results.

mod adjust;
mod enter;
mod hall;
mod pile;
mod recorded;
mod result;
mod swap_colours;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Result(result::Args),
    Enter(enter::Args),
    SwapColours(swap_colours::Args),
    /// Take points from a player, with a reason
    #[command(after_help = "Example:\n  toguz penalty 17 0.5 --reason \"phone rang\"")]
    Penalty(adjust::Args),
    /// Give points to a player, with a reason
    #[command(after_help = "Example:\n  toguz bonus 17 0.5 --reason \"appeal upheld\"")]
    Bonus(adjust::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Result(args) => args.run(context),
            Self::Enter(args) => args.run(context),
            Self::SwapColours(args) => args.run(context),
            Self::Penalty(args) => args.run(context, false),
            Self::Bonus(args) => args.run(context, true),
        }
    }
}
