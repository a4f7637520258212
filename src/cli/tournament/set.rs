//! `toguz tournament set`.

use super::flags::SettingsFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops;
use crate::tournament::System;

/// Change a tournament's settings
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz tournament set --rounds 9 --timetable \"1=2026-03-21 10:00,2=15:00\""
)]
pub struct Args {
    /// Who meets whom, until round 1 is paired
    #[arg(long, value_parser = values::coded::<System>())]
    system: Option<System>,

    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let done = ops::tournaments::set(&context.desk, |settings| {
            if let Some(system) = self.system {
                settings.system = system;
                settings.rounds = settings.rounds.filter(|_| system == System::Swiss);
            }
            self.settings.apply(settings)
        })?;
        context.report(done);
        Ok(())
    }
}
