//! `toguz new`.

use super::settings::NewSettings;
use crate::cli::Context;
use crate::error::Result;
use crate::ops;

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
        let settings = ops::tournaments::new_settings(&self.settings.0, context.language)?;
        context.report(ops::tournaments::create(&context.desk, &self.name, &settings)?);
        Ok(())
    }
}
