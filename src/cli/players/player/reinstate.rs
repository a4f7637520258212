//! `toguz player reinstate`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::error::Result;
use crate::ops::players::Reinstate;

/// Take a disqualification back
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player reinstate 12")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, player) = choice::player(context, &self.player)?;
        context.run(&Reinstate { tournament, player })
    }
}
