//! `toguz sheet list`.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::ops::games::SheetsOfTournament;
use crate::report;
use crate::tournament::Round;

/// List the games whose sheets are missing or unverified
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet list --round 3")]
pub struct Args {
    /// Only this round
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// List the sheets that replay too
    #[arg(long)]
    verified: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, sheets, _) =
            context.event()?.ask(&SheetsOfTournament(context.tournament_id()?))?;
        if self.round.is_some() {
            tournament.find_round(self.round)?;
        }
        self.output
            .show(context, report::games::statuses(&tournament, &sheets, self.round, self.verified))
    }
}
