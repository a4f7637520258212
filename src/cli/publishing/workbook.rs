//! `toguz workbook`.

use std::path::PathBuf;

use crate::cli::Context;
use crate::error::Result;
use crate::site;

/// Write the whole event as one Excel workbook, with a sheet for each table
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz workbook event.xlsx")]
pub struct Args {
    /// The file to write
    #[arg(id = "workbook", value_name = "FILE", default_value = "event.xlsx")]
    file: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let all = context.tournament_ids(true)?;
        context
            .deliver(&site::workbook(context.event()?, &all, context.language)?, Some(&self.file))
    }
}
