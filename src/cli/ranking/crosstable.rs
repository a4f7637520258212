//! `toguz crosstable`.

use super::view::{self, View};
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report::ranking;

/// Show every player's rounds
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz crosstable -o crosstable.xlsx")]
pub struct Args {
    #[command(flatten)]
    view: View,

    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournaments = context.tournaments(self.all)?;
        let listings =
            self.view.rank_each(&tournaments, self.all)?.iter().map(ranking::crosstable).collect();
        view::show(context, &self.output, listings, self.all)
    }
}
