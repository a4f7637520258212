//! `toguz tournament delete`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::tournaments::DeleteTournament;

/// Delete a tournament. Its people stay in the event, and undo brings it back
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz -t Blitz tournament delete")]
pub struct Args {
    /// Delete it even though it has results
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&DeleteTournament { tournament: context.tournament_id()?, force: self.force })
    }
}
