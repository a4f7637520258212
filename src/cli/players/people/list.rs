//! `toguz people list`.

use crate::cli::players::selection::Selection;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report;

/// Show the event's people and their tournaments
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people list --by-name")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (people, tournaments) =
            context.desk.read(|event| Ok((event.people()?, event.tournaments()?)))?;
        let chosen = self.selection.of(&people, |person| person, context.language);
        self.output.show(context, report::players::people(chosen, &tournaments))
    }
}
