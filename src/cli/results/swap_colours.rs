//! `toguz swap-colours`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::results::{SwapColours, open_round};
use crate::tournament::{BoardNumber, Round};

/// Record that a board was played with the colours reversed. The winner stays the winner
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz swap-colours 4 --round 2")]
pub struct Args {
    /// The board's number
    #[arg(value_parser = values::board)]
    board: BoardNumber,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let round = open_round(&tournament, self.round)?;
        context.run(&SwapColours {
            tournament: tournament.id,
            round,
            board: self.board,
            white: None,
            black: None,
        })
    }
}
