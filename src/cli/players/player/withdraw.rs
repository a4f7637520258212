//! `toguz player withdraw`.

use crate::cli::players::choice;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::Withdraw;
use crate::tournament::Round;

/// Withdraw a player from the next round on. Their games stay
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player withdraw Жусанбаев")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// The first round that they miss, if it is a later one
    #[arg(long, value_name = "R", value_parser = values::round)]
    from: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, player) = choice::player(context, &self.player)?;
        context.run(&Withdraw { tournament, player, from: self.from })
    }
}
