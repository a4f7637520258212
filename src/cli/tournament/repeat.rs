//! `toguz tournament repeat`.

use super::settings::SettingsFlags;
use crate::cli::Context;
use crate::error::Result;
use crate::ops::players::RepeatTournament;

/// Make a new tournament with the players and settings of this one
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz -t January tournament repeat February --rounds 5")]
pub struct Args {
    /// The new tournament's name
    name: String,

    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament_id()?;
        context
            .run(&RepeatTournament { tournament, name: self.name, settings: self.settings.0 })
            .map(drop)
    }
}
