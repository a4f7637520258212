//! `toguz backup`.

use std::path::PathBuf;

use crate::cli::Context;
use crate::error::Result;
use crate::text::msg;

/// Write a verified copy of the event
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz backup saturday.toguz")]
pub struct Args {
    /// The file to write, or a folder to write it in
    file: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let path = context.event()?.back_up(&self.file, self.force)?;
        context.tell(&msg!("backup-written", path = &path));
        Ok(())
    }
}
