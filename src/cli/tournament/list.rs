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
        let tournaments = context.desk.read(|event| event.tournaments())?;
        self.output.show(context, report::tournaments::list(&tournaments))
    }
}
