//! Which tournaments people have entered.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ops::{Heading, Question, Snapshot};
use crate::tournament::{Person, PersonId};

/// Asks for the tournaments of each of these people, without reading any tournament.
pub struct Entered<'a>(pub &'a [&'a Person]);

impl Question for Entered<'_> {
    type Answer = Vec<Vec<Heading>>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        let headings: FxHashMap<_, _> =
            event.headings()?.into_iter().map(|it| (it.id, it)).collect();
        let theirs = |person: &&Person| {
            let ids = event.tournaments_of(person.id)?;
            Ok(ids.iter().filter_map(|id| headings.get(id).cloned()).collect())
        };
        self.0.iter().map(theirs).collect()
    }
}

/// Asks for the people who are in no tournament, in order.
pub struct Unplaced;

impl Question for Unplaced {
    type Answer = Vec<PersonId>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        event.unplaced_people()
    }
}
