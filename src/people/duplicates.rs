//! People who are likely one person written twice. They are pointed out, and never merged.

use rustc_hash::FxHashMap;

use super::{Likeness, Person, likeness};
use crate::text::fold;

/// How many different people of one name are looked through, so that the cost stays linear.
const MOST_NAMESAKES: usize = 64;

/// Each person who looks like an earlier one, as indices: that earlier one, then the person.
///
/// A person is paired once only, so a thousand of one name give no half a million pairs.
pub fn likely_pairs(people: &[&Person]) -> Vec<(usize, usize)> {
    let [mut whole, mut shortened] = [(); 2].map(|()| Index { people, firsts: Default::default() });
    let mut pairs = Vec::new();
    for (at, person) in people.iter().enumerate() {
        let (key, short_keys) =
            (fold::key(&person.name), fold::keys_without_patronymic(&person.name));
        let earlier = whole
            .find(&key, person)
            .or_else(|| shortened.find(&key, person))
            .or_else(|| short_keys.iter().find_map(|key| whole.find(key, person)));
        pairs.extend(earlier.map(|earlier| (earlier, at)));
        whole.add(key, at);
        short_keys.into_iter().for_each(|key| shortened.add(key, at));
    }
    pairs
}

/// Whether two people are alike enough to be merged without a second thought.
pub fn could_be_one(a: &Person, b: &Person) -> bool {
    let are_named_alike = || {
        strsim::normalized_levenshtein(&fold::key(&a.name), &fold::key(&b.name)) >= 0.75
            || !likely_pairs(&[a, b]).is_empty()
    };
    match likeness(a, b) {
        Likeness::Different => false,
        Likeness::SameNumber => true,
        _ => are_named_alike(),
    }
}

/// For each key of a name, the first people who have it.
struct Index<'a> {
    people: &'a [&'a Person],
    firsts: FxHashMap<String, Vec<usize>>,
}

impl Index<'_> {
    fn add(&mut self, key: String, person: usize) {
        let firsts = self.firsts.entry(key).or_default();
        if firsts.len() < MOST_NAMESAKES {
            firsts.push(person);
        }
    }

    /// The first of the likeliest whom nothing rules out.
    fn find(&self, key: &str, person: &Person) -> Option<usize> {
        let weighed =
            self.firsts.get(key)?.iter().map(|&at| (likeness(self.people[at], person), at));
        let (best, at) = weighed.rev().max_by_key(|&(likeness, _)| likeness)?;
        (best > Likeness::Different).then_some(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::PersonId;
    use crate::people::Born;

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
