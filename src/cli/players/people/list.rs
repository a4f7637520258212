//! `toguz people list`.

use crate::cli::players::selection::Selection;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::report::players::{self, Entered};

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
        let event = context.event()?;
        let people = event.people()?;
        let chosen = self.selection.of(&people, |person| person, context.language);
        self.output.show(context, players::people(&chosen, &event.ask(&Entered(&chosen))?))
    }
}
