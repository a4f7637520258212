//! `toguz tournament list`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// List the event's tournaments
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz tournament list")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let event = context.event()?;
        let ids: Vec<_> = event.headings()?.iter().map(|heading| heading.id).collect();
        self.output.show(context, report::tournaments::list(&event.tournaments(&ids)?))
    }
}
