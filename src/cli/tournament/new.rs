//! `toguz new`.

use super::settings::NewSettings;
use crate::cli::Context;
use crate::error::Result;
use crate::ops::tournaments::CreateTournament;

/// Make a tournament, and the event file if there is none
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz new \"Spring Open\" --system swiss --rounds 7")]
pub struct Args {
    /// The name of the tournament
    name: String,

    #[command(flatten)]
    settings: NewSettings,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (name, settings, language) = (self.name, self.settings.0, context.language);
        context.run_or_create(&CreateTournament { name, settings, language }, false).map(drop)
    }
}
