//! `toguz player check-out`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::error::Result;
use crate::ops::players::CheckOut;

/// Take a check-in back
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player check-out 7")]
pub struct Args {
    /// Start numbers, names, or parts of names
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let players = choice::players(&tournament, &self.players)?;
        context.run(&CheckOut { tournament: tournament.id, players })
    }
}
