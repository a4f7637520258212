//! `toguz tournament rename`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::tournaments::RenameTournament;

/// Give a tournament another name
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz -t Girls tournament rename \"Girls U14\"")]
pub struct Args {
    /// The new name
    name: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament_id()?;
        context.turn_to(tournament);
        context.run(&RenameTournament { tournament, name: self.name, was: None })
    }
}
