//! Telling which people of a list the event already has.
//!
//! Someone is recognised by the very same name with no fact against it. Only in an updated list,
//! which mostly repeats known names, may a club differ or a name be spelled anew. Different years
//! of birth are always different people.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::fold;
use crate::tournament::{Born, Person};

/// With more people of one name than this, only a row that repeats one exactly is recognised.
const MOST_NAMESAKES: usize = 64;

/// Who the people of a list are.
pub struct Recognised {
    /// For each listed person, an index into the known people.
    pub known: Vec<Option<usize>>,
    pub is_update: bool,
}

/// The first `at_home` known people are those whom an earlier copy of this list would have brought.
pub fn recognise(known: &[Person], at_home: usize, listed: &[&Person]) -> Recognised {
    let mut search = Search {
        known,
        listed,
        found: vec![None; listed.len()],
        is_taken: vec![false; known.len()],
    };
    search.repeats();
    search.namesakes(at_home);
    let repeated = count_repeated(&known[..at_home], listed);
    let is_update = repeated >= 2 && repeated * 2 >= at_home.min(listed.len());
    if is_update {
        search.lone_pairs(at_home, |name| name.into(), |likeness| likeness > Likeness::Different);
        search.lone_pairs(at_home, fold::key, |likeness| likeness > Likeness::Conflicting);
    }
    Recognised { known: search.found, is_update }
}

/// How many rows have a known name: as written, or spelled anew with the same birth and club.
fn count_repeated(known: &[Person], listed: &[&Person]) -> usize {
    fn identity(person: &Person) -> Option<(String, String, Option<&str>)> {
        Some((person.born?.to_string(), fold::key(&person.name), person.club.as_deref()))
    }
    let names: FxHashSet<&str> = known.iter().map(|person| &*person.name).collect();
    let identities: FxHashSet<_> = known.iter().filter_map(identity).collect();
    let is_respelled = |person| {
        !identities.is_empty() && identity(person).is_some_and(|it| identities.contains(&it))
    };
    listed.iter().filter(|person| names.contains(&*person.name) || is_respelled(person)).count()
}

/// What the facts of two people say of their being one, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    Conflicting,
    /// So many of the year of birth and the club agree, and nothing conflicts.
    Agreeing(u8),
    SameBirthday,
}

pub fn likeness(a: &Person, b: &Person) -> Likeness {
    fn agrees<T: PartialEq>(a: Option<T>, b: Option<T>) -> Option<bool> {
        Some(a? == b?)
    }
    let year = agrees(a.born.map(Born::year), b.born.map(Born::year));
    let is_date = |born: &Born| matches!(born, Born::Date(_));
    let date = agrees(a.born.filter(is_date), b.born.filter(is_date));
    let club = agrees(a.club.as_deref().map(fold::key), b.club.as_deref().map(fold::key));
    let region = agrees(a.region.as_deref().map(fold::key), b.region.as_deref().map(fold::key));
    if year == Some(false) {
        Likeness::Different
    } else if date == Some(true) {
        Likeness::SameBirthday
    } else if [date, club.or(region), agrees(a.sex, b.sex)].contains(&Some(false)) {
        Likeness::Conflicting
    } else {
        Likeness::Agreeing(u8::from(year.is_some()) + u8::from(club.is_some()))
    }
}

struct Search<'a> {
    known: &'a [Person],
    listed: &'a [&'a Person],
    found: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Search<'_> {
    fn take(&mut self, row: usize, index: usize) {
        self.found[row] = Some(index);
        self.is_taken[index] = true;
    }

    /// Rows that say exactly what is known, in order.
    fn repeats(&mut self) {
        fn facts(person: &Person) -> impl std::hash::Hash + Eq {
            (
                &person.name,
                person.born.map(|born| born.to_string()),
                &person.club,
                &person.region,
                person.sex,
            )
        }
        let mut waiting: FxHashMap<_, VecDeque<usize>> = FxHashMap::default();
        for (index, person) in self.known.iter().enumerate() {
            waiting.entry(facts(person)).or_default().push_back(index);
        }
        for (row, person) in self.listed.iter().enumerate() {
            if let Some(index) = waiting.get_mut(&facts(person)).and_then(VecDeque::pop_front) {
                self.take(row, index);
            }
        }
    }

    /// Rows with a known name, the likeliest first. Between equals away from home there is no choosing.
    fn namesakes(&mut self, at_home: usize) {
        for (rows, indices) in self.open_groups(self.known.len(), |name| name.into()) {
            if rows.len().max(indices.len()) > MOST_NAMESAKES {
                continue;
            }
            let all = rows.iter().flat_map(|&row| indices.iter().map(move |&index| (row, index)));
            let mut pairs: Vec<_> = all
                .map(|(row, index)| (likeness(self.listed[row], &self.known[index]), row, index))
                .collect();
            pairs.retain(|&(likeness, ..)| likeness > Likeness::Conflicting);
            pairs.sort_by_key(|&(likeness, row, index)| (std::cmp::Reverse(likeness), row, index));
            let mut undecided = FxHashSet::default();
            for (at, &(likeness, row, index)) in pairs.iter().enumerate() {
                if self.found[row].is_some() || self.is_taken[index] || undecided.contains(&row) {
                    continue;
                }
                let mut equals =
                    pairs[at + 1..].iter().take_while(|pair| (pair.0, pair.1) == (likeness, row));
                if index >= at_home && equals.any(|pair| !self.is_taken[pair.2]) {
                    undecided.insert(row);
                } else {
                    self.take(row, index);
                }
            }
        }
    }

    /// A row and a person at home who are the only two left under one key.
    fn lone_pairs(
        &mut self,
        at_home: usize,
        key: fn(&str) -> String,
        is_enough: fn(Likeness) -> bool,
    ) {
        for (rows, indices) in self.open_groups(at_home, key) {
            if let (&[row], &[index]) = (&rows[..], &indices[..])
                && is_enough(likeness(self.listed[row], &self.known[index]))
            {
                self.take(row, index);
            }
        }
    }

    /// The rows and the first known people that are still unmatched, grouped by a key of their names.
    fn open_groups(
        &self,
        known: usize,
        key: fn(&str) -> String,
    ) -> impl Iterator<Item = (Vec<usize>, Vec<usize>)> + use<> {
        let mut groups: FxHashMap<String, (Vec<usize>, Vec<usize>)> = FxHashMap::default();
        for row in (0..self.listed.len()).filter(|&row| self.found[row].is_none()) {
            groups.entry(key(&self.listed[row].name)).or_default().0.push(row);
        }
        for index in (0..known).filter(|&index| !self.is_taken[index]) {
            groups.entry(key(&self.known[index].name)).and_modify(|group| group.1.push(index));
        }
        groups.into_values()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::PersonId;

    /// Reads `name/club/born`.
    fn person(text: &str) -> Person {
        let mut parts = text.split('/');
        let named = Person::named(PersonId(0), parts.next().unwrap());
        let club = parts.next().filter(|club| !club.is_empty()).map(Into::into);
        Person { club, born: parts.next().and_then(Born::from_iso), ..named }
    }

    fn found(known: &[&str], at_home: usize, listed: &[&str]) -> Vec<Option<usize>> {
        let [known, listed] =
            [known, listed].map(|texts| texts.iter().copied().map(person).collect::<Vec<_>>());
        recognise(&known, at_home, &listed.iter().collect::<Vec<_>>()).known
    }

    #[test]
    fn namesakes_are_told_apart_by_their_facts() {
        let known = ["Asan/Otau/2011", "Asan/Kazan/2011-03-27", "Asan/Otau/2009"];
        assert_eq!(
            found(&known, 3, &["Asan//2009", "Asan/Bel/2011-03-27", "Asan/Otau"]),
            [Some(2), Some(1), Some(0)]
        );
        assert_eq!(found(&known, 3, &["Asan/Otau/2012"]), [None]);
        assert_eq!(found(&known, 0, &["Asan"]), [None]);
    }

    #[test]
    fn another_clubs_list_brings_a_namesake_but_an_updated_list_brings_a_change() {
        let known = ["Asan/Otau", "Bolat/Otau", "Dana/Otau", "Әділ/Otau"];
        assert_eq!(found(&known, 4, &["Asan/Bel", "Erlan/Bel", "Адил/Otau"]), [None, None, None]);
        assert_eq!(
            found(&known, 4, &["Asan/Bel", "Bolat/Otau", "Адил/Otau"]),
            [Some(0), Some(1), Some(3)]
        );
    }

    #[test]
    fn a_list_with_every_name_spelled_anew_is_an_update_if_the_facts_show_it() {
        let known = ["Lee Ann/Otau/2011", "Ray Bob/Bel/2010-03-27"];
        assert_eq!(
            found(&known, 2, &["Bob RAY/Bel/2010-03-27", "Ann LEE/Otau/2011"]),
            [Some(1), Some(0)]
        );
        assert_eq!(found(&known, 2, &["Bob RAY", "Ann LEE"]), [None, None]);
    }

    #[test]
    fn each_person_is_found_once() {
        assert_eq!(
            found(&["Asan", "Asan"], 2, &["Asan", "Asan", "Asan"]),
            [Some(0), Some(1), None]
        );
    }
}
