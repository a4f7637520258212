//! `toguz player edit`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::cli::players::facts::{FactFlags, fixed_board};
use crate::error::Result;
use crate::ops::players::{EditPlayer, Facts};
use crate::tournament::Speed;

/// Correct a player, or fix their board. An empty value, "", clears one
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz player edit 12 --rating 1910 --club \"\"\n  toguz player edit Жусанбаев --board 1"
)]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// The new name
    #[arg(long)]
    name: Option<String>,

    #[command(flatten)]
    facts: FactFlags,

    /// The board at which the player always sits, or `none`
    #[arg(long, value_name = "N", value_parser = fixed_board)]
    board: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, player) = choice::player(context, &self.player)?;
        let facts = self.facts.with_name(self.name, Speed::Classic);
        context.run(&EditPlayer {
            tournament,
            player,
            facts,
            was: Facts::default(),
            board: self.board,
        })
    }
}
