//! `toguz people remove`.

use crate::cli::Context;
use crate::cli::players::choice;
use crate::error::Result;
use crate::ops::players::RemovePerson;

/// Remove someone who is in no tournament
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people remove 41")]
pub struct Args {
    /// An id from `people list`, a name, or a part of a name
    person: String,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.run(&RemovePerson { person: choice::person(context, &self.person)? })
    }
}
