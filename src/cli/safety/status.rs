//! `toguz status`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// Say where each tournament stands, and what to type next
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz status")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let desk = &context.desk;
        let tournaments = desk.tournaments(desk.chosen().is_none())?;
        let several = tournaments.len() > 1 || desk.chosen().is_some();
        self.output.show(context, report::status::status(&tournaments, several))
    }
}
