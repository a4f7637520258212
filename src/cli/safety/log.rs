//! `toguz log`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report::history::{self, Log};

/// List every change, oldest first: the event's, or with -t one tournament's
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz log --last 20")]
pub struct Args {
    /// Only the last N
    #[arg(long, value_name = "N")]
    last: Option<usize>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.chosen.as_ref().map(|_| context.tournament_id()).transpose()?;
        let operations =
            context.event()?.ask(&Log { tournament, last: self.last, ..Log::default() })?;
        self.output.show(context, history::log(&operations))
    }
}
