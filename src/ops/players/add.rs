//! Adding one player.

use rustc_hash::FxHashSet;

use super::edit::{Seat, seat};
use super::facts::{self, Facts};
use super::{admission, duplicates, moves_seed, reseed};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::people::{Likeness, likeness};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Person, PersonId, Tournament};

/// Someone to enter.
#[derive(Debug, Clone, Default)]
pub struct Newcomer {
    /// These include the name.
    pub facts: Facts,
    pub board: Seat,
    /// `None` follows the tournament's setting.
    pub late_points: Option<ByePoints>,
    /// A new person, even if the event has one of this name.
    pub is_new: bool,
}

/// Enters a player. Someone whom the event knows from elsewhere stays one person.
pub fn add(desk: &Desk, newcomer: &Newcomer) -> Result<Done> {
    desk.change(|change| {
        let mut tournament = change.load(desk.choose(change)?)?;
        let speed = tournament.settings.speed;
        let mut typed = Person::named(PersonId(0), "");
        newcomer.facts.apply(&mut typed)?;
        let people = change.people()?;
        let known = if newcomer.is_new { None } else { find_known(&people, &tournament, &typed)? };
        let mut person = match known {
            Some(known) => Person { id: known.id, ..typed.filled_from(known) },
            None => {
                admission::check_list_room(people.len() + 1)?;
                Person { id: change.new_person_id()?, ..typed }
            }
        };
        person.ratings[speed] = newcomer.facts.rating.unwrap_or(person.ratings[speed]);

        let entering = vec![(person.clone(), person.ratings[speed])];
        let (ids, late) =
            admission::enter(change, &mut tournament, entering, newcomer.late_points)?;
        seat(&mut tournament, ids[0], newcomer.board)?;
        change.save(&tournament)?;

        let entry = tournament.entry(ids[0]);
        let mut done =
            Done::new(msg!("log-player-added", name = entry.name(), number = entry.number));
        match known {
            Some(known) => {
                done.notes.push(msg!("person-reused", person = known.described()));
                let changes = facts::differences((known, None), (&person, None));
                done.notes.extend(
                    (!changes.is_empty())
                        .then(|| msg!("person-changed", name = &known.name, changes = changes)),
                );
                if moves_seed(known, &person) {
                    reseed(change, change.tournaments_of(person.id)?)?;
                }
            }
            None => {
                let everyone: Vec<&Person> = people.iter().chain([&person]).collect();
                done.warnings =
                    duplicates::warnings(&everyone, people.len(), Some(&tournament.entries));
            }
        }
        let must_check_in = tournament.settings.entry.check_in && !entry.checked_in;
        Ok(done
            .noting(late)
            .noting(must_check_in.then(|| msg!("check-in-needed", number = entry.number))))
    })
}

/// The one person outside this tournament who has this very name and no fact against it.
fn find_known<'a>(
    people: &'a [Person],
    tournament: &Tournament,
    typed: &Person,
) -> Result<Option<&'a Person>> {
    let entered: FxHashSet<PersonId> =
        tournament.entries.iter().map(|entry| entry.person.id).collect();
    let mut fitting: Vec<&Person> = people
        .iter()
        .filter(|person| person.name == typed.name && !entered.contains(&person.id))
        .collect();
    let best = fitting
        .iter()
        .map(|person| likeness(person, typed))
        .max()
        .filter(|&best| best > Likeness::Moved);
    fitting.retain(|person| Some(likeness(person, typed)) == best);
    if fitting.len() > 1 {
        return Err(Error::new(msg!(
            "person-ambiguous",
            query = &typed.name,
            count = fitting.len()
        ))
        .with_details(fitting.iter().map(|person| Message::verbatim(person.described())))
        .hint(msg!("person-ambiguous-add-hint")));
    }
    Ok(fitting.pop())
}
