//! `toguz player duplicates`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// List the players who may be one person entered twice
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player duplicates")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.output.show(context, report::players::duplicate_players(&*context.tournament()?))
    }
}
