//! `toguz log`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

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
        let desk = &context.desk;
        let operations = desk.read(|event| {
            let mut log = event.log()?;
            if desk.chosen().is_some() {
                let id = desk.choose(event)?;
                log.retain(|operation| operation.changes(id) || operation.kind.is_barrier());
            }
            Ok(log)
        })?;
        let first = self.last.map_or(0, |last| operations.len().saturating_sub(last));
        self.output.show(context, report::history::log(&operations[first..]))
    }
}
