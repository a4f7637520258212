//! `toguz player disqualify`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::players;

/// Take a player out of the pairing and the standings. Their games stand for their opponents
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player disqualify 12 --reason \"used a phone\"")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// Why
    #[arg(long)]
    reason: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.report(players::disqualify(&context.desk, &self.player, &self.reason)?);
        Ok(())
    }
}
