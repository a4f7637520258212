//! One person's facts, from all the events that listed them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::store::{Appearance, SourceEvent};
use crate::tournament::Person;

/// Whose word counts for more: this file's own list, then the later event. The order in which the
/// events were imported has no part in it.
pub struct Precedence(FxHashMap<u32, usize>);

impl Precedence {
    pub fn of(events: &[SourceEvent]) -> Self {
        let mut events: Vec<_> = events.iter().collect();
        events.sort_by_key(|event| Reverse((event.date, &event.lineage)));
        Self(events.iter().map(|event| event.id).zip(1..).collect())
    }

    pub fn sort(&self, appearances: &mut [Appearance]) {
        appearances.sort_by_cached_key(|it| (self.0.get(&it.event).copied(), it.id));
    }
}

/// Each fact from the first who has it. The name is in the alphabet that most have, so that one
/// event abroad renames nobody.
pub fn blend<'a>(sorted: impl IntoIterator<Item = &'a Appearance>) -> Option<Person> {
    let sorted: Vec<&Appearance> = sorted.into_iter().collect();
    let (first, others) = sorted.split_first()?;
    let is_cyrillic = |it: &Appearance| it.facts.name.contains(|c| ('Ѐ'..='ӿ').contains(&c));
    let mostly_cyrillic = 2 * sorted.iter().filter(|it| is_cyrillic(it)).count() >= sorted.len();
    let names =
        |it: &&&Appearance| it.event == Appearance::OWN || is_cyrillic(it) == mostly_cyrillic;
    let named = &sorted.iter().find(names).unwrap_or(first).facts;
    let others = others.iter().filter(|it| it.facts != first.facts);
    let facts = others.fold(first.facts.clone(), |facts, it| facts.filled_from(&it.facts));
    let patronymic = named.patronymic.clone().or(facts.patronymic.clone());
    Some(Person { name: named.name.clone(), patronymic, ..facts })
}

/// A person whose blend has changed. A fact that was corrected by hand stays.
pub fn follow(person: &Person, was: Option<&Person>, is: Option<&Person>) -> Person {
    let Some((was, is)) = was.zip(is) else { return person.clone() };
    let mut person = person.clone();
    macro_rules! follow {
        ($($fact:ident),+) => {$(
            if person.$fact == was.$fact {
                person.$fact.clone_from(&is.$fact);
            }
        )+};
    }
    follow!(
        name,
        patronymic,
        club,
        region,
        federation,
        born,
        sex,
        title,
        fide_id,
        federation_number
    );
    person
}
