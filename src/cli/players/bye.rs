//! `toguz bye`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::bye;
use crate::tournament::Round;
use crate::tournament::settings::entry::ByePoints;

/// Leave a player out of one round, or take that back
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz bye Жусанбаев --round 3 --points half\n  toguz bye 17 --round 3 --cancel"
)]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// The round
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Round,

    /// What the round scores
    #[arg(long, default_value_t, value_parser = values::coded::<ByePoints>())]
    points: ByePoints,

    /// Take the bye back
    #[arg(long, conflicts_with = "points")]
    cancel: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let done = if self.cancel {
            bye::cancel(&context.desk, &self.player, self.round)
        } else {
            bye::book(&context.desk, &self.player, self.round, self.points)
        };
        context.report(done?);
        Ok(())
    }
}
