//! `toguz hold`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::HoldRound;
use crate::tournament::Round;

/// Keep a new round off the site and the hall's screen until it has been checked
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz hold\n  toguz hold --release")]
pub struct Args {
    /// Hold this round and every later one [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Let the hall see it
    #[arg(long, conflicts_with = "round")]
    release: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { round, release } = self;
        context.run(&HoldRound { tournament: context.tournament_id()?, round, release })
    }
}
