//! The pages of people and players.

pub mod check_in;
pub mod doubles;
pub mod lists;
pub mod players;
pub mod register;
pub mod split;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::desk::page::Page;
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::formats::entry_list::limits;
use crate::ops::OpenEvent;
use crate::ops::players::Fact;
use crate::people::Affiliation;
use crate::people::duplicates::likely_pairs;
use crate::report::archive::KnownApart;
use crate::text::Coded;
use crate::tournament::{Person, Tournament};

/// The entry lists that one drop may bring, together.
pub const MOST_MEGABYTES: u64 = limits::FILE_MEGABYTES;
/// How many clubs, regions or countries a field suggests.
const MOST_SUGGESTIONS: usize = 300;

/// What a form shows of a person, and sends back as what its user saw.
fn facts(person: &Person) -> BTreeMap<&'static str, String> {
    Fact::ALL.iter().map(|fact| (fact.code(), fact.of(person).unwrap_or_default())).collect()
}

/// Adds the clubs, regions and countries that are in use, so that a few keys fill a field.
fn suggesting<'a>(page: Page, people: impl Iterator<Item = &'a Person> + Clone) -> Page {
    let in_use = |by: &Affiliation| {
        let names: std::collections::BTreeSet<&str> =
            people.clone().filter_map(|person| by.of(person)).collect();
        (by.code(), Vec::from_iter(names.into_iter().take(MOST_SUGGESTIONS)))
    };
    page.with("suggestions", &BTreeMap::from_iter(Affiliation::ALL.iter().map(in_use)))
        .with("most_megabytes", &MOST_MEGABYTES)
}

/// The pairs who look like one person, less those of whom the arbiter has said that they are two.
fn likely_doubles<'a>(event: &OpenEvent, people: &[&'a Person]) -> Result<Vec<[&'a Person; 2]>> {
    let mut pairs =
        Vec::from_iter(likely_pairs(people).into_iter().map(|(a, b)| [people[a], people[b]]));
    if !pairs.is_empty() {
        let apart = event.ask(&KnownApart)?;
        pairs.retain(|[a, b]| apart.binary_search(&[a.id.min(b.id), a.id.max(b.id)]).is_err());
    }
    Ok(pairs)
}

fn all_tournaments(event: &OpenEvent) -> Result<Vec<Arc<Tournament>>> {
    event.headings()?.iter().map(|heading| event.tournament(heading.id)).collect()
}

/// The open event, unless the page is for a new one.
fn event_at_hand(visit: &Visit) -> Result<Option<Arc<OpenEvent>>> {
    let is_new = visit.desk.opened().is_none()
        || visit.fields.get("new_event").is_some_and(|it| !it.is_empty());
    (!is_new).then(|| visit.event()).transpose()
}
