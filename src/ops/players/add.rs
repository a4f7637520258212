//! Adding one player to a tournament, or one person to the event.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::facts::{self, Fact, Facts};
use super::register::{self, Double};
use super::{about, admission, indented};
use crate::error::{Error, Remedy, Result};
use crate::ops::{Action, Change, Done};
use crate::people::{Likeness, likeness};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Person, PersonId, Speed, Tournament, TournamentId};

/// Enters a player. Someone whom the event knows from elsewhere stays one person.
#[derive(Debug, Clone, Deserialize)]
pub struct AddPlayer {
    pub tournament: TournamentId,
    /// The rating among them is for this tournament's speed.
    pub facts: Facts,
    /// The board at which they always sit.
    pub board: Option<String>,
    /// `None` follows the tournament's setting.
    pub late_points: Option<ByePoints>,
    /// A new person, even if the event has one of this name.
    #[serde(default)]
    pub new: bool,
    /// They stand at the desk, so they need not check in as well.
    #[serde(default)]
    pub present: bool,
}

impl AddPlayer {
    pub fn new(tournament: TournamentId, facts: Facts) -> Self {
        Self { tournament, facts, board: None, late_points: None, new: false, present: false }
    }
}

impl Action for AddPlayer {
    type Outcome = Vec<Double>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Vec<Double>>> {
        let tournament = change.view(self.tournament)?;
        let (speed, mut typed) = (tournament.settings.speed, self.facts.person()?);
        typed.ratings.0.swap(Speed::Classic as usize, speed as usize);
        let mut people = change.people()?;
        let (mut notes, mut doubles) = (Vec::new(), Vec::new());
        let known = if self.new { None } else { find_known(&people, &tournament, &typed)? };
        let person = if let Some(known) = known {
            let mut person = Person { id: known.id, ..typed.filled_from(known) };
            if self.facts.has(Fact::Rating) {
                person.ratings[speed] = typed.ratings[speed];
            }
            register::update(change, &[(known, &person)])?;
            notes.push(msg!("person-reused", person = known.described()));
            notes.extend(facts::news(known, &Person { ratings: known.ratings, ..person.clone() }));
            person
        } else {
            register::check_room(people.len() + 1)?;
            typed.id = change.new_person_id()?;
            people.push(typed.clone());
            doubles = register::doubles(&people, people.len() - 1);
            typed
        };
        change.edit(self.tournament, |tournament, change| {
            let rating = person.ratings[speed];
            let (ids, late) =
                admission::enter(change, tournament, vec![(person, rating)], self.late_points)?;
            admission::seat(tournament, ids[0], self.board.as_deref())?;
            tournament.entry_mut(ids[0]).checked_in |= self.present;
            let entry = tournament.entry(ids[0]);
            let must_check_in = tournament.settings.entry.check_in && !entry.checked_in;
            Ok(Done::with(
                msg!("log-player-added", name = entry.name(), number = entry.number),
                doubles,
            )
            .noting(notes)
            .noting(late)
            .noting(must_check_in.then(|| msg!("check-in-needed", number = entry.number))))
        })
    }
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
    let best = fitting.iter().map(|person| likeness(person, typed)).max();
    let best = best.filter(|&best| best > Likeness::Moved);
    fitting.retain(|person| Some(likeness(person, typed)) == best);
    if fitting.len() > 1 {
        let message = msg!("person-ambiguous", query = &typed.name, count = fitting.len());
        return Err(Error::ambiguous(message)
            .at("name")
            .with_details(fitting.iter().map(|person| Message::verbatim(person.described())))
            .hint(Remedy::insist("new", msg!("person-ambiguous-add-hint"))));
    }
    Ok(fitting.pop())
}

/// Adds a person to the event's list.
#[derive(Debug, Clone, Deserialize)]
pub struct AddPerson {
    pub facts: Facts,
    /// A latecomer to a championship: they join their groups at once, and are present.
    #[serde(default)]
    pub enter: bool,
}

impl Action for AddPerson {
    type Outcome = Vec<Double>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Vec<Double>>> {
        let mut people = change.people()?;
        register::check_room(people.len() + 1)?;
        let person = Person { id: change.new_person_id()?, ..self.facts.person()? };
        change.save_person(&person)?;
        let mut done =
            Done::with(msg!("log-person-added", name = &person.name, id = person.id), Vec::new());
        if self.enter {
            join_groups(change, &person, &mut done)?;
        }
        people.push(person);
        done.value = register::doubles(&people, people.len() - 1);
        Ok(done)
    }
}

fn join_groups<T>(change: &mut Change<'_>, person: &Person, done: &mut Done<T>) -> Result<()> {
    let mut tournaments = change.tournaments()?;
    tournaments.retain(|tournament| tournament.section.is_some());
    let division = tournaments.last().and_then(|last| last.section.clone()).map(|it| it.division);
    for mut tournament in tournaments {
        let speed = tournament.settings.speed;
        if !person.plays(speed) || !tournament.section.as_ref().is_some_and(|it| it.takes(person)) {
            continue;
        }
        if admission::check_open(&tournament).is_err() {
            done.warnings.push(msg!(
                "split-closed",
                tournament = tournament.name,
                names = &person.name
            ));
            continue;
        }
        let entering = vec![(person.clone(), person.ratings.for_entry(speed))];
        let (ids, late) = admission::enter(change, &mut tournament, entering, None)?;
        tournament.entry_mut(ids[0]).checked_in = true;
        change.save(&tournament)?;
        done.notes.push(indented(msg!(
            "split-joined",
            tournament = &tournament.name,
            names = &person.name
        )));
        done.notes.extend(late.map(|line| indented(about(&tournament.name, line))));
    }
    if !done.notes.is_empty() {
        return Ok(());
    }
    let missing = match (person.born, person.sex) {
        (Some(_), None) => Fact::Sex,
        _ => Fact::Born,
    };
    let reason = division.and_then(|division| division.group_of(person).err());
    let error = Error::refused(msg!("person-fits-no-tournament", name = &person.name));
    let error = if reason.is_some() { error.at(crate::text::Coded::code(missing)) } else { error };
    Err(error.with_details(done.warnings.drain(..)).hint(Remedy::Retry {
        field: "enter",
        value: "false".into(),
        advice: msg!("person-add-only"),
    }))
}
