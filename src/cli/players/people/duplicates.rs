//! `toguz people duplicates`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// List the people who may be one person written twice
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people duplicates")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let event = context.event()?;
        let known_apart = event.ask(&report::archive::KnownApart)?;
        self.output.show(context, report::players::duplicate_people(&event.people()?, &known_apart))
    }
}
