//! `toguz player merge` and `toguz people merge`.

use super::choice;
use crate::cli::Context;
use crate::error::Result;
use crate::ops::players::MergePeople;
use crate::tournament::PersonId;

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
    pub fn of_players(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        self.run(context, |typed| Ok(tournament.find_player(typed)?.person.id))
    }

    pub fn of_people(self, context: &Context) -> Result<()> {
        self.run(context, |typed| choice::person(context, typed))
    }

    fn run(self, context: &Context, find: impl Fn(&str) -> Result<PersonId>) -> Result<()> {
        context.run(&MergePeople {
            kept: find(&self.kept)?,
            other: find(&self.duplicate)?,
            force: self.force,
        })
    }
}
