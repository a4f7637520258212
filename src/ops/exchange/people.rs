//! Which players of an imported tournament are people whom the event file already has.
//!
//! Two children of one name are common, and so a name alone never makes them one person unless the
//! arbiter says that it does. Everything that is decided here is told.

use crate::error::{Error, Result};
use crate::ops::Change;
use crate::people::{Proof, recognise};
use crate::text::{Message, msg};
use crate::tournament::{Person, Tournament, limits};

/// How many names a message lists.
const NAMES_SHOWN: usize = 10;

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
    let arrivals: Vec<&Person> = tournament.entries.iter().map(|entry| &entry.person).collect();
    let proof = if trust_names { Proof::Name } else { Proof::NameAndBirth };
    let found = recognise(&known, &arrivals, proof);
    let doubtful = found.doubtful.iter().map(|&row| arrivals[row].name.clone()).collect();
    let mut namesakes = Namesakes { joined: Vec::new(), doubtful };
    for (entry, index) in tournament.entries.iter_mut().zip(found.known) {
        match index {
            Some(index) => {
                namesakes.joined.push(entry.person.name.clone());
                entry.person = known[index].filled_from(&entry.person);
            }
            None => entry.person.id = change.new_person_id()?,
        }
    }
    if known.len() + tournament.entries.len() - namesakes.joined.len() > limits::PEOPLE {
        return Err(Error::too_large(msg!("people-too-many", limit = limits::PEOPLE)));
    }
    Ok(namesakes)
}
