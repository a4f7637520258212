//! `toguz undo` and `toguz redo`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::history::{self, Direction};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Act on the whole event's nearest change, whichever tournament it is in
    #[arg(long)]
    latest: bool,
}

impl Args {
    pub fn run(self, context: &Context, direction: Direction) -> Result<()> {
        context.report(history::step(&context.desk, direction, self.latest)?);
        Ok(())
    }
}
