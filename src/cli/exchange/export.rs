//! `toguz trf export`.

use std::path::PathBuf;

use crate::cli::Context;
use crate::error::Result;
use crate::ops::exchange::ExportTrf;

/// Write the tournament as a TRF file
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz trf export -o open.trf")]
pub struct Args {
    /// Write to this file
    #[arg(short = 'o', long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let written = context.event()?.ask(&ExportTrf(context.tournament_id()?))?;
        context.deliver(written.text.as_bytes(), self.output.as_deref())?;
        written.warnings.iter().for_each(|warning| context.warn(warning));
        Ok(())
    }
}
