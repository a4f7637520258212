//! `toguz player merge` and `toguz people merge`.

use crate::cli::Context;
use crate::error::Result;
use crate::ops::players::{self, Scope};

/// Make one person of two, in every tournament of the event
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The one who stays: a number from the list, a name, or a part of a name
    kept: String,

    /// The one whose games and facts the first takes over
    duplicate: String,

    /// Merge them though their names or years of birth differ
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, context: &Context, scope: Scope) -> Result<()> {
        context.report(players::merge(
            &context.desk,
            scope,
            [&self.kept, &self.duplicate],
            self.force,
        )?);
        Ok(())
    }
}
