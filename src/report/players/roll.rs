//! Who is here, delegation by delegation.

use rustc_hash::FxHashMap;

use crate::people::Affiliation;
use crate::text::{Alphabet, Language, coded_enum};
use crate::tournament::{Entry, EntryId, Person, PersonId, Tournament};

coded_enum! {
    /// Where a player stands before the next round. Someone in several tournaments has the first of theirs.
    pub enum Presence {
        Awaited = "awaited",
        Here = "here",
        NotToday = "not-today",
        Left = "left",
        Disqualified = "disqualified",
    }
}

impl Presence {
    pub fn of(tournament: &Tournament, entry: &Entry) -> Self {
        let next = tournament.next_round();
        let began_without = !tournament.settings.entry.check_in && !tournament.rounds.is_empty();
        if entry.disqualified.is_some() {
            Self::Disqualified
        } else if entry.withdrawn_from.is_some_and(|gone| gone <= next) {
            Self::Left
        } else if tournament.bye(next, entry.id).is_some() {
            Self::NotToday
        } else if entry.checked_in || began_without {
            Self::Here
        } else {
            Self::Awaited
        }
    }
}

/// One person of a roll.
pub struct Called<'a> {
    pub person: &'a Person,
    /// Their entry in the first of the tournaments that has them.
    pub entry: EntryId,
    pub presence: Presence,
    /// A tournament that has not begun has them checked in, so the tick can be taken back.
    pub is_revocable: bool,
}

/// Everyone in these tournaments, once each and in the order of the alphabet.
pub fn roll<'a>(
    tournaments: impl IntoIterator<Item = &'a Tournament>,
    alphabet: Language,
) -> Vec<Called<'a>> {
    let mut people: FxHashMap<PersonId, Called<'a>> = FxHashMap::default();
    for tournament in tournaments {
        for entry in &tournament.entries {
            let presence = Presence::of(tournament, entry);
            let first =
                Called { person: &entry.person, entry: entry.id, presence, is_revocable: false };
            let called = people.entry(entry.person.id).or_insert(first);
            called.presence = called.presence.min(presence);
            called.is_revocable |= entry.checked_in
                && tournament.settings.entry.check_in
                && tournament.rounds.is_empty();
        }
    }
    let (mut roll, alphabet) = (Vec::from_iter(people.into_values()), Alphabet::of(alphabet));
    roll.sort_by(|a, b| {
        alphabet.compare(&a.person.name, &b.person.name).then(a.person.id.cmp(&b.person.id))
    });
    roll
}

/// The widest of country, region and club that tells some of a roll's people from the others.
pub fn delegated_by(roll: &[Called<'_>]) -> Option<Affiliation> {
    [Affiliation::Federation, Affiliation::Region, Affiliation::Club].into_iter().find(|by| {
        let mut members = roll.iter().map(|called| called.person).filter(|it| by.of(it).is_some());
        members
            .next()
            .is_some_and(|first| members.any(|other| by.is_shared(first, other) == Some(false)))
    })
}

/// A roll's delegations by name. Those who belong to none come last.
pub fn delegations<'a>(
    roll: Vec<Called<'a>>,
    by: Option<Affiliation>,
    alphabet: Language,
) -> Vec<(Option<&'a str>, Vec<Called<'a>>)> {
    let mut groups: FxHashMap<_, (_, Vec<_>)> = FxHashMap::default();
    for called in roll {
        let (key, name) =
            (by.and_then(|by| by.key_of(called.person)), by.and_then(|by| by.of(called.person)));
        groups.entry(key).or_insert((name, Vec::new())).1.push(called);
    }
    let (mut groups, alphabet) = (Vec::from_iter(groups.into_values()), Alphabet::of(alphabet));
    groups.sort_by(|a, b| a.0.zip(b.0).map_or(b.0.cmp(&a.0), |(a, b)| alphabet.compare(a, b)));
    groups
}
