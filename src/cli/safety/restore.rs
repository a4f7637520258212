//! `toguz restore`.

use std::path::PathBuf;

use crate::cli::{Context, Output};
use crate::error::{Error, Result};
use crate::ops::Author;
use crate::ops::safekeeping::{self, Backup, Source};
use crate::report::safety;
use crate::text::msg;

/// Put a backup in the event file's place, keeping what it replaces
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz restore\n  toguz restore saturday.toguz")]
pub struct Args {
    /// The backup. Without it, the automatic backups are listed
    file: Option<PathBuf>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        if let Some(file) = &self.file {
            context.report(safekeeping::restore(
                &context.path,
                &Author::CommandLine,
                Source::File(file),
            )?);
            return Ok(());
        }
        let backups = Backup::all_of(&context.path);
        if backups.is_empty() {
            return Err(Error::not_found(msg!("restore-no-backups", path = &context.path))
                .hint(msg!("restore-no-backups-hint")));
        }
        self.output.show(context, safety::backups(&backups))?;
        if let Some(newest) = backups.iter().rfind(|backup| !backup.is_replaced) {
            context.hint(&msg!("restore-newest-hint", path = &newest.path));
        }
        Ok(())
    }
}
