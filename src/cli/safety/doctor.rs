//! `toguz doctor`.

use crate::cli::{Context, Output};
use crate::error::Severity;
use crate::error::{Error, Result};
use crate::render::Format;
use crate::text::msg;
use crate::{ops, report};

/// Check the event file, and every tournament's invariants
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz doctor")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let findings = ops::safekeeping::examine(&context.desk)?;
        if !findings.is_empty() || self.output.format()? != Format::Table {
            self.output.show(context, report::history::findings(&findings))?;
        }
        if findings.iter().any(|(_, finding)| finding.severity == Severity::Error) {
            return Err(Error::new(msg!("doctor-unsound")).hint(msg!("file-damaged-hint")));
        }
        context.tell(&msg!("doctor-sound", path = context.desk.path()));
        Ok(())
    }
}
