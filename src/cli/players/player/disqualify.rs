//! `toguz player disqualify`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::error::Result;
use crate::ops::players::Disqualify;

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
        let (tournament, player) = choice::player(context, &self.player)?;
        context.run(&Disqualify { tournament, player, reason: self.reason })
    }
}
