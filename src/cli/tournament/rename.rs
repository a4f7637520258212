//! `toguz tournament rename`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops;

/// Give a tournament another name
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz -t Girls tournament rename \"Girls U14\"")]
pub struct Args {
    /// The new name
    name: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.report(ops::tournaments::rename(&context.desk, &self.name)?);
        Ok(())
    }
}
