//! `toguz unpair`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::Unpair;
use crate::tournament::Round;

/// Take the latest round back, and keep the entries and withdrawals made since
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz unpair")]
pub struct Args {
    /// Take back this round and every later one
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Throw away the results that are already recorded
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { round, force } = self;
        context.run(&Unpair { tournament: context.tournament_id()?, round, force, seen: None })
    }
}
