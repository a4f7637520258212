//! `toguz bracket`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::{ops, report};

/// List the matches of a knockout, with their scores and winners
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz bracket")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let bracket = ops::rounds::bracket(&tournament)?;
        self.output.show(context, report::rounds::bracket(&tournament, &bracket))
    }
}
