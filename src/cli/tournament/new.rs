//! `toguz new`.

use super::flags::SettingsFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops;
use crate::tournament::System;

/// Make a tournament, and the event file if there is none
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz new \"Spring Open\" --system swiss --rounds 7")]
pub struct Args {
    /// The name of the tournament
    name: String,

    /// Who meets whom
    #[arg(long, value_parser = values::coded::<System>())]
    system: System,

    #[command(flatten)]
    settings: SettingsFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let settings = self.settings.for_new(self.system, context.language)?;
        context.report(ops::tournaments::create(&context.desk, &self.name, &settings)?);
        Ok(())
    }
}
