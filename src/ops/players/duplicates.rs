//! People who are likely one person written twice. They are pointed out, and never merged.

use rustc_hash::FxHashMap;

use super::describe;
use crate::text::{Message, fold, msg};
use crate::tournament::{Born, Entry, Person, PersonId};

/// How many pairs a command warns of before it points to the listing.
const WARNINGS: usize = 20;

/// Each person who looks like an earlier one, as indices: that earlier one, then the person.
///
/// A person is paired once only, so a thousand of one name give no half a million pairs.
pub fn likely_pairs(people: &[&Person]) -> Vec<(usize, usize)> {
    let (mut whole, mut shortened) = (Index::default(), Index::default());
    let mut pairs = Vec::new();
    for (at, person) in people.iter().enumerate() {
        let year = person.born.map(Born::year);
        let (key, short_keys) =
            (fold::key(&person.name), fold::keys_without_patronymic(&person.name));
        let earlier = whole
            .find(&key, year)
            .or_else(|| shortened.find(&key, year))
            .or_else(|| short_keys.iter().find_map(|key| whole.find(key, year)));
        pairs.extend(earlier.map(|earlier| (earlier, at)));
        whole.add(key, year, at);
        short_keys.into_iter().for_each(|key| shortened.add(key, year, at));
    }
    pairs
}

/// A warning for each of the people from `first_new` on who looks like one before them.
///
/// `entries` are those of the tournament at hand, or `None` if nobody has been stored yet and there
/// is no command to offer.
pub(super) fn warnings(
    people: &[&Person],
    first_new: usize,
    entries: Option<&[Entry]>,
) -> Vec<Message> {
    let mut pairs = likely_pairs(people);
    pairs.retain(|&(_, later)| later >= first_new);
    let warning = |&(earlier, later): &(usize, usize)| {
        let (kept, other) = (people[earlier], people[later]);
        let (first, second) = (describe(kept), describe(other));
        match entries.map(|entries| merge_command(kept.id, other.id, entries)) {
            Some(command) => {
                msg!("duplicate-likely", first = first, second = second, command = command)
            }
            None => msg!("duplicate-likely-preview", first = first, second = second),
        }
    };
    let more =
        (pairs.len() > WARNINGS).then(|| msg!("duplicates-more", count = pairs.len() - WARNINGS));
    pairs.iter().take(WARNINGS).map(warning).chain(more).collect()
}

fn merge_command(kept: PersonId, other: PersonId, entries: &[Entry]) -> String {
    // One merge moves the start numbers in the next command, so a name is better where it will do.
    let player = |person| {
        let entry = entries.iter().find(|entry| entry.person.id == person)?;
        let is_plain =
            entry.name().chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '.' | ','));
        let is_unique =
            entries.iter().filter(|namesake| namesake.name() == entry.name()).count() == 1;
        Some(if is_plain && is_unique {
            format!("\"{}\"", entry.name())
        } else {
            entry.number.to_string()
        })
    };
    match (player(kept), player(other)) {
        (Some(kept), Some(other)) => format!("toguz player merge {kept} {other}"),
        _ => format!("toguz people merge {kept} {other}"),
    }
}

/// For each key, the first person of each year of birth. Years are few, so a search is short.
#[derive(Default)]
struct Index(FxHashMap<String, Vec<(Option<i32>, usize)>>);

impl Index {
    fn add(&mut self, key: String, year: Option<i32>, person: usize) {
        let firsts = self.0.entry(key).or_default();
        if firsts.iter().all(|&(known, _)| known != year) {
            firsts.push((year, person));
        }
    }

    /// Someone of this year, or else someone whose year does not rule them out.
    fn find(&self, key: &str, year: Option<i32>) -> Option<usize> {
        let firsts = self.0.get(key)?;
        let same = firsts.iter().find(|(known, _)| *known == year);
        same.or_else(|| firsts.iter().find(|(known, _)| known.is_none() || year.is_none()))
            .map(|&(_, person)| person)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_and_patronymics_match_but_other_years_do_not() {
        let people = [
            ("Жусанбаев Әділ Серікұлы", Some(2011)),
            ("Адыл Жусанбаев", None),
            ("ЖУСАНБАЕВА Адил", None),
            ("Орозов Бакыт", Some(2009)),
            ("Орозов Бакыт", Some(2012)),
            ("Бакыт Арчабекович Орозов", Some(2012)),
            ("Бакыт Серикович Орозов", Some(2010)),
        ]
        .map(|(name, year)| Person {
            born: year.map(Born::Year),
            ..Person::named(PersonId(0), name)
        });
        assert_eq!(likely_pairs(&people.each_ref()), [(0, 1), (4, 5)]);
    }
}
