//! `toguz postpone`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::Postpone;
use crate::tournament::{BoardNumber, Round};

/// Put a game off. It counts as a draw for pairing until its result comes
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz postpone 4")]
pub struct Args {
    /// The board's number
    #[arg(value_parser = values::board)]
    board: BoardNumber,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// The game is not put off after all
    #[arg(long)]
    cancel: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { board, round, cancel } = self;
        let tournament = context.tournament_id()?;
        context.run(&Postpone { tournament, round, board, cancel, white: None, black: None })
    }
}
