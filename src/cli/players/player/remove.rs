//! `toguz player remove`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::players;

/// Remove a player who has not been paired
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player remove Жусанбаев")]
pub struct Args {
    /// A start number, a name, or a part of a name
    #[arg(required_unless_present = "absent")]
    player: Option<String>,

    /// Remove everyone who has not checked in
    #[arg(long, conflicts_with = "player")]
    absent: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let done = match &self.player {
            Some(player) => players::remove(&context.desk, player),
            None => players::remove_absent(&context.desk),
        };
        context.report(done?);
        Ok(())
    }
}
