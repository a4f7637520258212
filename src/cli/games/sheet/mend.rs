//! `toguz sheet mend`.

use super::Which;
use crate::cli::Context;
use crate::cli::games::handed::repair_number;
use crate::error::Result;
use crate::ops;

/// Accept a repair that `sheet show` proposes. The text as typed is kept
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz sheet mend 4 --round 2 --repair 1")]
pub struct Args {
    #[command(flatten)]
    which: Which,

    /// The repair's number
    #[arg(long, value_name = "N", value_parser = repair_number)]
    repair: usize,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.report(ops::games::mend(&context.desk, self.which.address(), self.repair)?);
        Ok(())
    }
}
