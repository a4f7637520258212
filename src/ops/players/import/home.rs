//! Whom an earlier copy of an entry list would have brought.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::numbers::ListId;
use crate::people::{Affiliation, Recognised};
use crate::text::{Coded, fold};
use crate::tournament::{Person, PersonId, Tournament};

/// The people whom a list may be an update of.
pub struct Home {
    pub people: FxHashSet<PersonId>,
    /// The list that its new people come on.
    pub list: Option<ListId>,
    /// Everyone on it has one region, club or federation.
    is_delegation: bool,
}

impl Home {
    /// A tournament's players, or else the people of each earlier list that this one largely
    /// repeats. A delegation's list is compared with that delegation's people alone.
    pub fn of(known: &[Person], listed: &[&Person], tournament: Option<&Tournament>) -> Self {
        let fresh =
            Some(ListId(known.iter().filter_map(|it| it.list).max().map_or(1, |last| last.0 + 1)));
        if let Some(tournament) = tournament {
            let people = tournament.entries.iter().map(|entry| entry.person.id).collect();
            return Self { people, list: fresh, is_delegation: false };
        }
        let shared: Vec<Affiliation> = Affiliation::ALL
            .iter()
            .copied()
            .filter(|&by| listed.iter().all(|person| by.is_shared(person, listed[0]) == Some(true)))
            .collect();
        let is_theirs = |person: &&Person| {
            shared.iter().all(|by| {
                listed.first().is_none_or(|first| by.is_shared(person, first) != Some(false))
            })
        };
        let names: FxHashSet<String> =
            listed.iter().map(|person| fold::key(&person.name)).collect();
        let mut earlier: BTreeMap<Option<ListId>, (usize, Vec<PersonId>)> = BTreeMap::new();
        for person in known.iter().filter(is_theirs) {
            let (repeated, people) = earlier.entry(person.list).or_default();
            *repeated += usize::from(names.contains(&fold::key(&person.name)));
            people.push(person.id);
        }
        earlier.retain(|_, (repeated, people)| *repeated * 2 >= people.len().min(listed.len()));
        let likeliest = earlier.iter().max_by_key(|(_, (repeated, _))| repeated);
        Self {
            list: likeliest.map_or(fresh, |(&list, _)| list),
            people: earlier.into_values().flat_map(|(_, people)| people).collect(),
            is_delegation: !shared.is_empty(),
        }
    }

    /// Those whom an updated list no longer has, or `None` if it is no update.
    pub fn missing<'a>(
        &self,
        at_home: &'a [Person],
        found: &Recognised,
    ) -> Option<Vec<&'a Person>> {
        let listed: FxHashSet<usize> = found.known.iter().flatten().copied().collect();
        let mut missing = Vec::from_iter(at_home.iter().enumerate());
        missing.retain(|(index, _)| !listed.contains(index));
        // A small delegation may repeat one name only, which would prove nothing of another list.
        let is_update = found.is_update || (self.is_delegation && missing.len() < at_home.len());
        is_update.then(|| missing.into_iter().map(|(_, person)| person).collect())
    }
}
