//! `toguz tournament set`.

use super::settings::SettingsFlags;
use crate::cli::Context;
use crate::error::Result;
use crate::ops::tournaments::ChangeSettings;
use crate::tournament::settings::Changes;

/// Change a tournament's settings
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz tournament set --rounds 9 --timetable \"1=2026-03-21 10:00,2=15:00\""
)]
pub struct Args {
    /// Every tournament, or every one whose name holds what -t gives
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut also = context.tournament_ids(self.all)?;
        let tournament = also.remove(0);
        let (settings, was) = (self.settings.0, Changes::default());
        context.run(&ChangeSettings { tournament, also, settings, was, force: true })
    }
}
