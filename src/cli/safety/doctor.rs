//! `toguz doctor`.

use crate::cli::{Context, Output};
use crate::error::{Error, Kind, Result, Severity};
use crate::render::Format;
use crate::report::safety::{self, Examination};
use crate::text::msg;

/// Check the event file, and every tournament's invariants
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz doctor")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let findings = context.event()?.ask(&Examination)?;
        if !findings.is_empty() || self.output.format()? != Format::Table {
            self.output.show(context, safety::findings(&findings))?;
        }
        if findings.iter().any(|(_, finding)| finding.severity == Severity::Error) {
            return Err(
                Error::of(Kind::Damaged, msg!("doctor-unsound")).hint(msg!("file-damaged-hint"))
            );
        }
        context.tell(&msg!("doctor-sound", path = &context.path));
        Ok(())
    }
}
