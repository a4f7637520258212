//! `toguz player list`.

use crate::cli::players::selection::Selection;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;
use crate::tournament::Tournament;

/// Show the start list, or find players in it
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz player list\n  toguz player list жусан")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Show only those who have not checked in
    #[arg(long)]
    absent: bool,

    /// Show every tournament
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let listing = |tournament: &Tournament| {
            let mut entries = self.selection.of(
                &tournament.entries,
                |entry| &entry.person,
                tournament.settings.alphabet,
            );
            entries.retain(|entry| !self.absent || !entry.checked_in);
            report::players::start_list(tournament, entries)
        };
        let listings: Vec<_> = context.tournaments(self.all)?.iter().map(listing).collect();
        self.output.show_each(context, &listings, self.all)
    }
}
