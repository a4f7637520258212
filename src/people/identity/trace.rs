//! What some records show of one person.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::numbers::TournamentId;
use crate::people::Person;
use crate::people::likeness::{Likeness, likeness, split_off_patronymic};
use crate::text::{fold, sound};

/// One record of a person, or several that are known to be one person's.
#[derive(Debug, Clone)]
pub struct Trace {
    pub(super) facts: Box<Person>,
    pub(super) names: Vec<Rc<Name>>,
    /// In order.
    pub(super) tournaments: Vec<TournamentId>,
    /// The events that it comes from, in order.
    pub(super) events: Vec<u32>,
    /// The secretary has said who it is, so it is never joined with another such.
    pub(super) is_settled: bool,
    /// The name alone is proof enough.
    pub(super) trusts_name: bool,
}

/// A name without its patronymic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Name {
    pub sound: String,
    pub spelling: String,
}

/// Makes traces. Most names come many times, and each is taken to pieces once.
#[derive(Default)]
pub struct Tracer(FxHashMap<String, (Rc<Name>, Option<String>)>);

impl Tracer {
    pub fn trace(&mut self, person: &Person, tournaments: &[TournamentId]) -> Trace {
        let (name, patronymic) = self.0.entry(person.name.clone()).or_insert_with(|| {
            let (name, patronymic) = split_off_patronymic(&person.name);
            (Rc::new(Name { sound: sound::key(&name), spelling: fold::key(&name) }), patronymic)
        });
        let patronymic = person.patronymic.as_ref().or(patronymic.as_ref()).cloned();
        let mut tournaments = tournaments.to_vec();
        tournaments.sort_unstable();
        Trace {
            facts: Box::new(Person { patronymic, ..person.clone() }),
            names: vec![Rc::clone(name)],
            tournaments,
            events: Vec::new(),
            is_settled: false,
            trusts_name: false,
        }
    }
}

impl Trace {
    pub fn of_event(self, event: u32, trusts_name: bool) -> Self {
        Self { events: vec![event], trusts_name, ..self }
    }

    pub fn settled(self) -> Self {
        Self { is_settled: true, ..self }
    }

    /// Takes in another of the same person, whose facts count for less.
    pub fn absorb(&mut self, other: Self) {
        if self.facts != other.facts {
            *self.facts = self.facts.filled_from(&other.facts);
        }
        for name in other.names {
            if !self.names.contains(&name) {
                self.names.push(name);
            }
        }
        unite(&mut self.tournaments, other.tournaments);
        unite(&mut self.events, other.events);
        self.is_settled |= other.is_settled;
        self.trusts_name |= other.trusts_name;
    }

    pub(super) fn likeness(&self, other: &Self) -> Likeness {
        if overlap(&self.tournaments, &other.tournaments) {
            return Likeness::Different;
        }
        likeness(&self.facts, &other.facts)
    }

    /// Whether one event listed both, and so took them for two people.
    pub(super) fn shares_an_event(&self, other: &Self) -> bool {
        overlap(&self.events, &other.events)
    }

    /// Within one alphabet, `Сана` and `Шана` sound alike only to the key.
    pub(super) fn is_spelled_like(&self, other: &Self) -> bool {
        let fits = |a: &Name, b: &Name| {
            a.spelling == b.spelling
                || (a.sound == b.sound && a.spelling.is_ascii() != b.spelling.is_ascii())
        };
        self.names.iter().any(|a| other.names.iter().any(|b| fits(a, b)))
    }

    pub(super) fn sounds(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| name.sound.as_str())
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = &str> {
        [&self.facts.fide_id, &self.facts.federation_number]
            .into_iter()
            .flatten()
            .map(String::as_str)
    }
}

fn unite<T: Ord>(ours: &mut Vec<T>, theirs: Vec<T>) {
    ours.extend(theirs);
    ours.sort();
    ours.dedup();
}

fn overlap<T: Ord>(a: &[T], b: &[T]) -> bool {
    let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
    few.iter().any(|item| many.binary_search(item).is_ok())
}
