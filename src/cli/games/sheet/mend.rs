//! `toguz sheet mend`.

use super::which::Which;
use crate::cli::Context;
use crate::cli::games::handed::repair_number;
use crate::error::Result;
use crate::ops::games::MendSheet;

/// Accept a repair that `sheet show` proposes. The text as typed is kept
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet mend 4 --round 2 --repair 1")]
pub struct Args {
    #[command(flatten)]
    which: Which,

    /// The repair's number
    #[arg(long, value_name = "N", value_parser = repair_number)]
    repair: usize,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let place = self.which.find(context)?;
        context.run(&MendSheet {
            tournament: place.tournament.id,
            round: place.round,
            board: place.board.number,
            white: Some(place.board.white),
            black: Some(place.board.black),
            writer: self.which.by,
            repair: self.repair,
            was: None,
        })
    }
}
