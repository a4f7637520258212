//! Commands that record and correct results.

mod adjust;
mod enter;
mod result;
mod swap_colours;

use super::Context;
use crate::error::Result;
use crate::text::msg;
use crate::tournament::BoardNumber;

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
            Self::Penalty(args) => args.take(context),
            Self::Bonus(args) => args.give(context),
        }
    }
}

/// How many of the boards still out are named.
const BOARDS_NAMED: usize = 20;

fn tell_boards_out(context: &Context, boards: &[BoardNumber]) {
    context.tell(&match boards.len() {
        0 => msg!("boards-all-in"),
        count @ ..=BOARDS_NAMED => msg!("boards-out", count = count, boards = boards.to_vec()),
        count => msg!("boards-many-out", count = count),
    });
}
