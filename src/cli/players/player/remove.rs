//! `toguz player remove`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::error::Result;
use crate::ops::players::{RemoveAbsent, RemovePlayer};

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
        let Some(player) = &self.player else {
            return context.run(&RemoveAbsent { tournament: context.tournament_id()? });
        };
        let (tournament, player) = choice::player(context, player)?;
        context.run(&RemovePlayer { tournament, player })
    }
}
