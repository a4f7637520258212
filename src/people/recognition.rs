//! Telling which of the people who arrive in a file the event already has.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Likeness, Person, likeness};
use crate::text::fold;

/// A name that more people than this have identifies nobody, and is slow to look through.
const MOST_NAMESAKES: usize = 64;

/// What shows someone to be a known person, apart from a number, which always does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// For an entry list: the very same name, with no fact against it. Only in an updated list,
    /// which mostly repeats known names, may a club differ or a name be spelled anew.
    ///
    /// The first `at_home` known people are those whom an earlier copy would have brought.
    Listed { at_home: usize },
    /// The name in any spelling, where only one person on each side fits it.
    Name,
    /// That, and a year of birth on both sides.
    NameAndBirth,
}

/// Who the people of a file are.
pub struct Recognised {
    /// For each who arrives, an index into the known people.
    pub known: Vec<Option<usize>>,
    /// Those who arrive and may be a known person, but without the proof, in order.
    pub doubtful: Vec<usize>,
    pub is_update: bool,
}

/// Matches each who arrives with at most one known person, and no two with the same.
pub fn recognise(known: &[Person], listed: &[&Person], proof: Proof) -> Recognised {
    let mut search = Search {
        known,
        listed,
        found: vec![None; listed.len()],
        is_taken: vec![false; known.len()],
    };
    search.numbers(|person| person.fide_id.as_deref());
    search.numbers(|person| person.federation_number.as_deref());
    let (is_update, doubtful) = match proof {
        Proof::Listed { at_home } => (search.entry_list(at_home), Vec::new()),
        Proof::Name => (false, search.only_fits(|_, _| true)),
        Proof::NameAndBirth => (false, search.only_fits(|a, b| a.born.and(b.born).is_some())),
    };
    Recognised { known: search.found, doubtful, is_update }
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

/// A form of a person's name, by which namesakes are grouped.
type Key = fn(&Person) -> String;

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

    fn likeness(&self, row: usize, index: usize) -> Likeness {
        likeness(self.listed[row], &self.known[index])
    }

    /// Rows with a known person's number, whatever their name has become.
    fn numbers(&mut self, number: fn(&Person) -> Option<&str>) {
        let numbered = self.known.iter().enumerate();
        let holders: FxHashMap<&str, usize> =
            numbered.filter_map(|(index, person)| Some((number(person)?, index))).collect();
        for (row, person) in self.listed.iter().enumerate() {
            if let Some(&index) = number(person).and_then(|number| holders.get(number))
                && self.found[row].is_none()
                && !self.is_taken[index]
                && self.likeness(row, index) == Likeness::SameNumber
            {
                self.take(row, index);
            }
        }
    }

    /// Finds the people of an entry list, and says whether it updates an earlier one.
    fn entry_list(&mut self, at_home: usize) -> bool {
        self.repeats();
        self.namesakes(at_home, |person| person.name.clone());
        self.namesakes(at_home, |person| person.full_name().into());
        let found = self.found.iter().flatten().filter(|&&index| index < at_home).count();
        let repeated = count_repeated(&self.known[..at_home], self.listed).max(found);
        let is_update = repeated >= 2 && repeated * 2 >= at_home.min(self.listed.len());
        if is_update {
            self.lone_pairs(at_home, |person| person.name.clone(), Likeness::Different);
            self.lone_pairs(at_home, |person| fold::key(&person.name), Likeness::Moved);
        }
        is_update
    }

    /// Rows and people of one name who fit only each other. Gives the rows that are left in doubt.
    fn only_fits(&mut self, is_proven: fn(&Person, &Person) -> bool) -> Vec<usize> {
        let mut doubtful = Vec::new();
        for (rows, indices) in self.open_groups(self.known.len(), |person| fold::key(&person.name))
        {
            if rows.len().max(indices.len()) > MOST_NAMESAKES {
                doubtful.extend(rows.iter().filter(|_| !indices.is_empty()));
                continue;
            }
            let all = rows.iter().flat_map(|&row| indices.iter().map(move |&index| (row, index)));
            let fits: Vec<_> =
                all.filter(|&(row, index)| self.likeness(row, index) >= Likeness::Moved).collect();
            for &(row, index) in &fits {
                let mut rivals = fits.iter().filter(|fit| (fit.0 == row) != (fit.1 == index));
                if rivals.next().is_none() && is_proven(self.listed[row], &self.known[index]) {
                    self.take(row, index);
                } else {
                    doubtful.push(row);
                }
            }
        }
        doubtful.sort_unstable();
        doubtful.dedup();
        doubtful
    }

    /// Rows that say exactly what is known, in order.
    fn repeats(&mut self) {
        fn facts(person: &Person) -> impl std::hash::Hash + Eq {
            let Person { name, patronymic, born, club, region, federation, sex, .. } = person;
            let numbers = (&person.fide_id, &person.federation_number);
            (name, patronymic, born, club, region, federation, sex, numbers)
        }
        let mut waiting: FxHashMap<_, VecDeque<usize>> = FxHashMap::default();
        for (index, person) in self.known.iter().enumerate().filter(|it| !self.is_taken[it.0]) {
            waiting.entry(facts(person)).or_default().push_back(index);
        }
        for (row, person) in self.listed.iter().enumerate() {
            if self.found[row].is_none()
                && let Some(index) = waiting.get_mut(&facts(person)).and_then(VecDeque::pop_front)
            {
                self.take(row, index);
            }
        }
    }

    /// Rows with a known name, the likeliest first. Between equals away from home there is no choosing.
    fn namesakes(&mut self, at_home: usize, name: Key) {
        for (rows, indices) in self.open_groups(self.known.len(), name) {
            if rows.len().max(indices.len()) > MOST_NAMESAKES {
                continue;
            }
            let all = rows.iter().flat_map(|&row| indices.iter().map(move |&index| (row, index)));
            let mut pairs: Vec<_> =
                all.map(|(row, index)| (self.likeness(row, index), row, index)).collect();
            pairs.retain(|&(likeness, ..)| likeness > Likeness::Moved);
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
    fn lone_pairs(&mut self, at_home: usize, key: Key, more_than: Likeness) {
        for (rows, indices) in self.open_groups(at_home, key) {
            if let (&[row], &[index]) = (&rows[..], &indices[..])
                && self.likeness(row, index) > more_than
            {
                self.take(row, index);
            }
        }
    }

    /// The rows and the first known people that are still unmatched, grouped by a key of their names.
    fn open_groups(
        &self,
        known: usize,
        key: Key,
    ) -> impl Iterator<Item = (Vec<usize>, Vec<usize>)> + use<> {
        let mut groups: FxHashMap<String, (Vec<usize>, Vec<usize>)> = FxHashMap::default();
        for row in (0..self.listed.len()).filter(|&row| self.found[row].is_none()) {
            groups.entry(key(self.listed[row])).or_default().0.push(row);
        }
        for index in (0..known).filter(|&index| !self.is_taken[index]) {
            groups.entry(key(&self.known[index])).and_modify(|group| group.1.push(index));
        }
        groups.into_values()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::PersonId;
    use crate::people::Born;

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
        recognise(&known, &listed.iter().collect::<Vec<_>>(), Proof::Listed { at_home }).known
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
