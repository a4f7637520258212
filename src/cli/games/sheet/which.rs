//! The arguments that name one sheet.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::game::Side;
use crate::ops::games::{BoardSheets, SheetsOfBoard};
use crate::tournament::{BoardNumber, Round};

#[derive(Debug, clap::Args)]
pub struct Which {
    /// The board's number
    #[arg(value_parser = values::board)]
    pub board: BoardNumber,

    /// The round [default: the latest]
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Whose sheet, where both players' are kept
    #[arg(long, value_name = "SIDE", value_parser = values::coded::<Side>())]
    pub by: Option<Side>,
}

impl Which {
    pub fn find(&self, context: &Context) -> Result<BoardSheets> {
        let tournament = context.tournament_id()?;
        context.event()?.ask(&SheetsOfBoard { tournament, round: self.round, board: self.board })
    }
}
