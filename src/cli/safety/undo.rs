//! `toguz undo` and `toguz redo`.

use crate::cli::{Context, choice};
use crate::error::Result;
use crate::ops::Author;
use crate::ops::history::{Direction, Step};
use crate::report::history::Stepped;
use crate::text::msg;
use crate::tournament::TournamentId;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Act on the whole event's nearest change, whichever tournament it is in
    #[arg(long)]
    latest: bool,

    /// Act on the change with this number in the log, or refuse if the event has moved on from it
    #[arg(long, value_name = "N", conflicts_with = "latest")]
    change: Option<i64>,
}

impl Args {
    pub fn run(self, context: &Context, direction: Direction) -> Result<()> {
        let is_named = self.latest || self.change.is_some();
        let tournament = if is_named { None } else { tournament_meant(context, direction)? };
        let step = Step { change: self.change, tournament, ..Step::nearest(direction) };
        context.report(context.event()?.step(&Author::CommandLine, &step)?);
        Ok(())
    }
}

/// The tournament whose change is meant, or `None` where there can be no doubt.
fn tournament_meant(context: &Context, direction: Direction) -> Result<Option<TournamentId>> {
    let stepped = context.event()?.ask(&Stepped(direction))?;
    match &context.chosen {
        Some(query) => {
            context.tournament_id().or_else(|_| choice::find(&stepped.headings, query)).map(Some)
        }
        None if stepped.is_in_doubt => {
            context.tournament_id().map(Some).map_err(|error| error.hint(msg!("undo-latest-hint")))
        }
        None => Ok(None),
    }
}
