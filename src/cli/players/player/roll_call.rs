//! `toguz player roll-call`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::players::CallRoll;

/// Begin check-in afresh for the next round: everyone is absent until they check in
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player roll-call")]
pub struct Args {}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&CallRoll { tournament: context.tournament_id()?, round: None })
    }
}
