//! `toguz guest`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::ranking::SetGuest;

/// Let a player or a team play outside the competition: paired and rated, with no place or prize
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz guest 7")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// Bring them back into the competition
    #[arg(long)]
    cancel: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let player = tournament.competitor(tournament.find_competitor(&self.player)?).id;
        context.run(&SetGuest { tournament: tournament.id, player, guest: !self.cancel })
    }
}
