//! `toguz matches`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report;
use crate::tournament::{Round, Tournament};

/// List the matches of a round, with their game points so far
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz matches --round 2")]
pub struct Args {
    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context, tournament: &Tournament) -> Result<()> {
        let (round, _) =
            tournament.find_round(self.round.or(tournament.latest_round_with_games()))?;
        self.output.show(context, report::rounds::matches(tournament, round))
    }
}
