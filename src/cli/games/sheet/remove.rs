//! `toguz sheet remove`.

use super::which::Which;
use crate::cli::Context;
use crate::error::Result;
use crate::ops::games::RemoveSheet;

/// Take a sheet away from its board. The result stays
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet remove 4 --round 2")]
pub struct Args {
    #[command(flatten)]
    which: Which,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let place = self.which.find(context)?;
        context.run(&RemoveSheet {
            tournament: place.tournament.id,
            round: place.round,
            board: place.board.number,
            white: Some(place.board.white),
            black: Some(place.board.black),
            writer: self.which.by,
            seen: None,
        })
    }
}
