//! `toguz explain pairing`.

use crate::cli::Context;
use crate::error::Result;

/// Say why a player got this pairing
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz explain pairing 7")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,
}

impl Args {
    pub fn run(self, _context: &Context) -> Result<()> {
        Ok(())
    }
}
