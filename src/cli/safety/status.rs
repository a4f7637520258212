//! `toguz status`.

use crate::cli::{Context, Output, remedy};
use crate::error::Result;
use crate::report;
use crate::report::archive::IsArchive;
use crate::text::msg;

/// An archive has thousands of tournaments.
const ARCHIVE_SHOWN: usize = 20;

/// Say where each tournament stands, and what to type next
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz status")]
pub struct Args {
    /// Every tournament whose name holds what -t gives
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let event = context.event()?;
        let ids = context.tournament_ids(self.all || context.chosen.is_none())?;
        let is_cut = !self.all && ids.len() > ARCHIVE_SHOWN && event.ask(&IsArchive)?;
        let tournaments =
            event.tournaments(&ids[if is_cut { ids.len() - ARCHIVE_SHOWN } else { 0 }..])?;
        let mut listing = report::status::status(&tournaments, |tournament, step| {
            context.turn_to(tournament.id);
            context.say(&remedy::wording(step)).into()
        });
        listing.notes.extend(event.ask(&report::status::SharedMedals)?);
        let cut = || msg!("archive-latest-shown", shown = ARCHIVE_SHOWN, count = ids.len());
        listing.notes.extend(is_cut.then(cut));
        self.output.show(context, listing)
    }
}
