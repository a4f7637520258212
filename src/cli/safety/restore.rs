//! `toguz restore`.

use std::path::PathBuf;

use crate::cli::{Context, Output};
use crate::error::{Error, Result};
use crate::store::EventFile;
use crate::text::msg;
use crate::{ops, report};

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
            context.report(ops::safekeeping::restore(&context.desk, file)?);
            return Ok(());
        }
        let backups = ops::safekeeping::backups(&context.desk);
        if backups.is_empty() {
            return Err(Error::new(msg!("restore-no-backups", path = context.desk.path()))
                .hint(msg!("restore-no-backups-hint")));
        }
        self.output.show(context, report::history::backups(&backups))?;
        if let Some((newest, _)) = backups.iter().rfind(|(path, _)| !EventFile::is_replaced(path)) {
            context.hint(&msg!("restore-newest-hint", path = newest));
        }
        Ok(())
    }
}
