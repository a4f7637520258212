//! Commands for the score sheets of boards.

mod attach;
mod compare;
mod import;
mod list;
mod mend;
mod remove;
mod show;

use crate::cli::{Context, values};
use crate::error::Result;
use crate::game::Side;
use crate::ops::games::SheetAddress;
use crate::tournament::{BoardNumber, Round};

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

/// The arguments that name one sheet.
#[derive(Debug, clap::Args)]
struct Which {
    /// The board's number
    #[arg(value_parser = values::board)]
    board: BoardNumber,

    /// The round [default: the latest]
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Whose sheet, where both players' are kept
    #[arg(long, value_name = "SIDE", value_parser = values::coded::<Side>())]
    by: Option<Side>,
}

impl Which {
    fn address(&self) -> SheetAddress {
        SheetAddress { round: self.round, board: self.board, writer: self.by }
    }
}
