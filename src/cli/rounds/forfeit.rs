//! `toguz forfeit`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::rounds::ForfeitGames;

/// Enter every game of a player that has no result as lost by forfeit
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz forfeit Dana")]
pub struct Args {
    /// A start number, a name or a part of one
    player: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let player = tournament.find_player(&self.player)?.id;
        context.run(&ForfeitGames { tournament: tournament.id, player })
    }
}
