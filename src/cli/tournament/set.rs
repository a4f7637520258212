//! `toguz tournament set`.

use super::settings::SettingsFlags;
use crate::cli::Context;
use crate::error::Result;
use crate::ops;

/// Change a tournament's settings
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz tournament set --rounds 9 --timetable \"1=2026-03-21 10:00,2=15:00\""
)]
pub struct Args {
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let done =
            ops::tournaments::set(&context.desk, |settings| self.settings.0.apply(settings))?;
        context.report(done);
        Ok(())
    }
}
