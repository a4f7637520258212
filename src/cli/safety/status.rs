//! `toguz status`.

use crate::cli::{Context, Output, remedy};
use crate::error::Result;
use crate::report;

/// Say where each tournament stands, and what to type next
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz status")]
pub struct Args {
    /// Every tournament whose name holds what -t gives
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = context.tournaments(self.all || context.chosen.is_none())?;
        let listing = report::status::status(&tournaments, |tournament, step| {
            context.turn_to(tournament.id);
            context.say(&remedy::wording(step)).into()
        });
        self.output.show(context, listing)
    }
}
