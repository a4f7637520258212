//! `toguz tournament show`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// Show a tournament's settings
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz -t Rapid tournament show")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        self.output.show(context, report::tournaments::settings(&*context.tournament()?))
    }
}
