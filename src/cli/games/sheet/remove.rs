//! `toguz sheet remove`.

use super::Which;
use crate::cli::Context;
use crate::error::Result;
use crate::ops;

/// Take a sheet away from its board. The result stays
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet remove 4 --round 2")]
pub struct Args {
    #[command(flatten)]
    which: Which,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.report(ops::games::remove(&context.desk, self.which.address())?);
        Ok(())
    }
}
