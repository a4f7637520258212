//! Which players of an imported tournament are people whom the event file already has.
//!
//! Two children of one name are common, and so a name alone never makes them one person unless the
//! arbiter says that it does. Everything that is decided here is told.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ops::Change;
use crate::text::{Message, fold, msg};
use crate::tournament::{Born, Person, Tournament, limits};

/// How many names a message lists.
const NAMES_SHOWN: usize = 10;
/// A name that more people than this have identifies nobody, and is slow to look through.
const MOST_NAMESAKES: usize = 64;

/// The players whose names the event file already had.
#[derive(Debug, Default)]
pub struct Namesakes {
    joined: Vec<String>,
    doubtful: Vec<String>,
}

impl Namesakes {
    pub fn note(&self) -> Option<Message> {
        let count = self.joined.len();
        (count > 0).then(|| msg!("import-people-joined", count = count, names = some(&self.joined)))
    }

    pub fn warning(&self) -> Option<Message> {
        let count = self.doubtful.len();
        (count > 0)
            .then(|| msg!("import-people-doubtful", count = count, names = some(&self.doubtful)))
    }
}

fn some(names: &[String]) -> String {
    let more = (names.len() > NAMES_SHOWN).then_some("…");
    names.iter().map(String::as_str).take(NAMES_SHOWN).chain(more).collect::<Vec<_>>().join("; ")
}

/// Gives every entry a person of the event: one who is there already, or a new one.
pub fn identify(
    change: &mut Change<'_>,
    tournament: &mut Tournament,
    trust_names: bool,
) -> Result<Namesakes> {
    let known = change.people()?;
    let known_by_name = by_name(&known);
    let arrivals: Vec<Person> =
        tournament.entries.iter().map(|entry| entry.person.clone()).collect();
    let arrivals_by_name = by_name(&arrivals);
    let mut namesakes = Namesakes::default();
    for (entry, arrival) in tournament.entries.iter_mut().zip(&arrivals) {
        let name = fold::key(&arrival.name);
        let [here, arriving] = [&known_by_name, &arrivals_by_name]
            .map(|all| all.get(&name).map_or(&[][..], Vec::as_slice));
        let is_common = here.len().max(arriving.len()) > MOST_NAMESAKES;
        let candidates = if is_common {
            here.iter().copied().take(2).collect()
        } else {
            compatible(arrival, here)
        };
        let only = match candidates[..] {
            [person] if !is_common && compatible(person, arriving).len() == 1 => Some(person),
            _ => None,
        };
        match only.filter(|person| trust_names || person.born.and(arrival.born).is_some()) {
            Some(person) => {
                entry.person = filled_in(person, arrival);
                namesakes.joined.push(arrival.name.clone());
            }
            None => {
                entry.person.id = change.new_person_id()?;
                namesakes.doubtful.extend(candidates.first().map(|_| arrival.name.clone()));
            }
        }
    }
    if known.len() + arrivals.len() - namesakes.joined.len() > limits::PEOPLE {
        return Err(msg!("people-too-many", limit = limits::PEOPLE).into());
    }
    Ok(namesakes)
}

fn by_name(people: &[Person]) -> FxHashMap<String, Vec<&Person>> {
    let mut groups: FxHashMap<_, Vec<_>> = FxHashMap::default();
    people
        .iter()
        .for_each(|person| groups.entry(fold::key(&person.name)).or_default().push(person));
    groups
}

/// The namesakes whom nothing shows to be somebody else.
fn compatible<'a>(person: &Person, namesakes: &[&'a Person]) -> Vec<&'a Person> {
    let fitting = namesakes.iter().copied().filter(|other| {
        let same_birth = person.born.zip(other.born).is_none_or(|born| match born {
            (Born::Date(a), Born::Date(b)) => a == b,
            (a, b) => a.year() == b.year(),
        });
        let federations = person.federation.as_ref().zip(other.federation.as_ref());
        same_birth
            && person.sex.zip(other.sex).is_none_or(|(a, b)| a == b)
            && federations.is_none_or(|(a, b)| a.eq_ignore_ascii_case(b))
    });
    fitting.collect()
}

/// The event's own record of a person, with only its blanks taken from the file.
fn filled_in(known: &Person, arrival: &Person) -> Person {
    let mut person = known.clone();
    person.born = person.born.or(arrival.born);
    person.sex = person.sex.or(arrival.sex);
    person.title = person.title.or_else(|| arrival.title.clone());
    person.federation = person.federation.or_else(|| arrival.federation.clone());
    for (own, given) in person.ratings.0.iter_mut().zip(arrival.ratings.0) {
        *own = own.or(given);
    }
    person
}
