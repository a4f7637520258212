//! Who is who among the records of many events.
//!
//! The answer depends only on the records, never on the order in which they came. What two records'
//! facts say is for [`likeness`](super::likeness) to weigh.

mod trace;

use std::collections::{BTreeMap, BTreeSet};

pub use self::trace::{Trace, Tracer};
use super::{Affiliation, Likeness};

/// A name or a number with more records than this identifies nobody, and is slow to look through.
const MOST_RECORDS: usize = 2_000;
/// How many others one person is asked about for one reason.
const MOST_DOUBTS: usize = 8;

/// What makes two records surely one person's, the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Number,
    /// From here on, with the name.
    Birthday,
    /// Two of the year of birth, the patronymic and the club.
    TwoFacts,
    /// The year of birth, unless both the club and the region have changed.
    Year,
    /// The club or the patronymic, or nothing where names are trusted.
    Least,
}

impl Ground {
    const ALL: [Self; 5] = [Self::Number, Self::Birthday, Self::TwoFacts, Self::Year, Self::Least];

    fn joins(self, a: &Trace, b: &Trace) -> bool {
        let Some(likeness) = self.allows(a, b) else { return false };
        match self {
            Self::Number => likeness == Likeness::SameNumber,
            Self::Birthday => likeness >= Likeness::SameBirthday,
            _ if !a.is_spelled_like(b) => false,
            Self::TwoFacts => likeness >= Likeness::Agreeing(2),
            Self::Year => {
                let differs = |home: Affiliation| home.is_shared(&a.facts, &b.facts) == Some(false);
                a.facts.born.and(b.facts.born).is_some()
                    && !(differs(Affiliation::Club) && differs(Affiliation::Region))
            }
            Self::Least => {
                let has_births = a.facts.born.and(b.facts.born).is_some();
                (likeness >= Likeness::Agreeing(1) && !has_births) || a.trusts_name || b.trusts_name
            }
        }
    }

    /// How alike two are, if nothing speaks against their being one.
    fn allows(self, a: &Trace, b: &Trace) -> Option<Likeness> {
        let are_known_apart =
            (a.is_settled && b.is_settled) || (self > Self::Birthday && a.shares_an_event(b));
        (!are_known_apart).then(|| a.likeness(b)).filter(|&likeness| likeness >= Likeness::Moved)
    }
}

/// One person: the indices of their traces, in order, and those traces as one.
pub struct Identity {
    pub members: Vec<usize>,
    pub trace: Trace,
}

/// Joins the traces that are surely one person's. An earlier trace's facts count for more.
pub fn resolve(traces: Vec<Trace>) -> Vec<Identity> {
    let lone = |(at, trace)| Some(Identity { members: vec![at], trace });
    let mut found: Vec<Option<Identity>> = traces.into_iter().enumerate().map(lone).collect();
    let mut joined_to: Vec<usize> = (0..found.len()).collect();
    for ground in Ground::ALL {
        let traces =
            found.iter().enumerate().filter_map(|(at, it)| Some((at, &it.as_ref()?.trace)));
        let blocks = match ground {
            Ground::Number => blocks(traces, Trace::numbers),
            _ => blocks(traces, Trace::sounds),
        };
        for block in blocks {
            let block: BTreeSet<usize> = block.into_iter().map(|at| head(&joined_to, at)).collect();
            let block = block.into_iter().filter_map(|at| Some((at, &found[at].as_ref()?.trace)));
            for group in sure_groups(block.collect(), ground) {
                let members = group.iter().filter_map(|&at| found[at].take());
                found[group[0]] = members.reduce(|mut first, other| {
                    first.members.extend(other.members);
                    first.trace.absorb(other.trace);
                    first
                });
                group.iter().for_each(|&at| joined_to[at] = group[0]);
            }
        }
    }
    let mut found: Vec<Identity> = found.into_iter().flatten().collect();
    found.iter_mut().for_each(|identity| identity.members.sort_unstable());
    found
}

/// The pairs of people who may be one, as indices, the lesser first.
pub fn doubts(people: &[&Trace]) -> BTreeSet<(usize, usize)> {
    let all = || people.iter().copied().enumerate();
    // A new surname, or a slip in the old one, leaves the birthday and a word of the name.
    let born_and_called = |trace: &'_ Trace| {
        let birthday = trace.facts.born.and_then(|born| born.date());
        let words = trace.sounds().flat_map(|name| name.split(' '));
        words.filter_map(|word| Some((birthday?, word.to_owned()))).collect::<Vec<_>>()
    };
    let blocks = [
        blocks(all(), Trace::sounds),
        blocks(all(), Trace::numbers),
        blocks(all(), born_and_called),
    ];
    let mut pairs = BTreeSet::new();
    for block in blocks.iter().flatten() {
        for (place, &later) in block.iter().enumerate() {
            let fits = |&&at: &&usize| people[at].likeness(people[later]) > Likeness::Different;
            let earlier = block[..place].iter().filter(fits).take(MOST_DOUBTS);
            pairs.extend(earlier.map(|&earlier| (earlier, later)));
        }
    }
    pairs
}

/// The traces that share each key, in the order of the keys.
fn blocks<'a, Keys: IntoIterator<Item: Ord>>(
    traces: impl Iterator<Item = (usize, &'a Trace)>,
    keys: impl Fn(&'a Trace) -> Keys,
) -> Vec<Vec<usize>> {
    let mut blocks: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, trace) in traces {
        for key in keys(trace) {
            let block = blocks.entry(key).or_default();
            if block.last() != Some(&at) {
                block.push(at);
            }
        }
    }
    blocks.into_values().filter(|block| (2..=MOST_RECORDS).contains(&block.len())).collect()
}

/// Those whom the ground links, directly or through others. A record that fits two different people
/// would link them too, so such a group is left in doubt.
fn sure_groups(mut rest: Vec<(usize, &Trace)>, ground: Ground) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    while let Some(first) = rest.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&(_, member)) = group.get(next) {
            group.extend(rest.extract_if(.., |(_, other)| ground.joins(member, other)));
            next += 1;
        }
        let fits_the_later = |(place, (_, member)): (usize, &(usize, &Trace))| {
            group[place + 1..].iter().all(|(_, other)| ground.allows(member, other).is_some())
        };
        if group.len() > 1 && group.iter().enumerate().all(fits_the_later) {
            let mut group: Vec<usize> = group.iter().map(|&(at, _)| at).collect();
            group.sort_unstable();
            groups.push(group);
        }
    }
    groups
}

fn head(joined_to: &[usize], mut at: usize) -> usize {
    while joined_to[at] != at {
        at = joined_to[at];
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::{PersonId, TournamentId};
    use crate::people::{Born, Person};

    /// Reads `event/name/born/club/region/number`. Each event has one tournament.
    fn trace(text: &str) -> Trace {
        let parts: Vec<&str> = text.split('/').collect();
        let part = |at| parts.get(at).copied().filter(|part: &&str| !part.is_empty());
        let person = Person {
            born: part(2).and_then(Born::from_iso),
            club: part(3).map(Into::into),
            region: part(4).map(Into::into),
            federation_number: part(5).map(Into::into),
            ..Person::named(PersonId(0), parts[1])
        };
        let event = parts[0].parse().unwrap();
        Tracer::default().trace(&person, &[TournamentId(event)]).of_event(event, false)
    }

    /// How many people, and how many questions.
    fn counts(records: &[&str]) -> (usize, usize) {
        let found = resolve(records.iter().copied().map(trace).collect());
        (found.len(), doubts(&found.iter().map(|it| &it.trace).collect::<Vec<_>>()).len())
    }

    #[test]
    fn sure_matches_are_joined() {
        let cases: [&[&str]; 6] = [
            &["1/Bekova Asel/2001///17", "2/Асанова Әсел////17", "3/Асанова Асель/2001"],
            &["1/Жусанбаев Әділ/2011-03-27/Отау/Алматы", "2/Adil Zhusanbayev/2011-03-27/Bel/Osh"],
            &["1/Орозов Бакыт Арчабек уулу/2009", "2/Бакыт Орозов/2009"],
            &["1/Novák Petr/1990/Praha", "2/Petr Novak/1990/Brno"],
            &["1/Asan Bek//Otau", "2/Asan Bek/2011/Otau"],
            &["1/Сана Бек/2011", "2/Sana Bek/2011"],
        ];
        for records in cases {
            assert_eq!(counts(records), (1, 0), "{records:?}");
        }
    }

    #[test]
    fn doubtful_ones_wait() {
        let cases: [&[&str]; 5] = [
            &["1/Asan Bek", "2/Asan Bek"],
            &["1/Asan Bek/2011/Otau/Almaty", "2/Asan Bek/2011/Bel/Osh"],
            &["1/Asan Bek/2011-03-27", "2/Asan Bek/2011-03-28"],
            &["1/Bekova Asel/2001-05-06", "2/Асанова Әсел/2001-05-06"],
            &["1/Сана Бек/2011", "2/Шана Бек/2011"],
        ];
        for records in cases {
            assert_eq!(counts(records), (2, 1), "{records:?}");
        }
    }

    #[test]
    fn namesakes_stay_apart_unasked() {
        let cases: [&[&str]; 4] = [
            &["1/Asan Bek/2011/Otau", "1/Asan Bek/2011/Otau"],
            &["1/Asan Bek/2011/Otau", "2/Asan Bek/2012/Otau"],
            &["1/Asan Bek/2011-03-27///17", "2/Asan Bek/2011-03-27///18"],
            &["1/Бек Асан Серікұлы/2011", "2/Бек Асан Берікұлы/2011"],
        ];
        for records in cases {
            assert_eq!(counts(records), (2, 0), "{records:?}");
        }
    }

    #[test]
    fn a_record_that_fits_two_people_joins_neither() {
        let two = ["1/Asan Bek/2011/Otau", "1/Asan Bek/2011/Bel"];
        assert_eq!(counts(&[two[0], two[1], "2/Asan Bek/2011"]), (3, 2));
        assert_eq!(counts(&[two[0], two[1], "2/Asan Bek/2011/Bel"]), (2, 0));
    }
}
