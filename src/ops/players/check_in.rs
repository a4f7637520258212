//! Check-in, so that only those who are present are paired.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{NAMED, about, admission, indented, presence, register};
use crate::error::{Error, Remedy, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Entry, EntryId, PersonId, Round, System, Tournament, TournamentId};

/// Marks players as present. The first check-in turns the setting on.
#[derive(Debug, Clone, Deserialize)]
pub struct CheckIn {
    pub tournament: TournamentId,
    #[serde(default)]
    pub players: Vec<EntryId>,
    /// For those who come after round 1 is paired. `None` follows the tournament's setting.
    pub late_points: Option<ByePoints>,
}

impl Action for CheckIn {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let entries = presence::find_all(tournament, &self.players)?;
            let begins = !tournament.settings.entry.check_in;
            let late = arrive(tournament, &self.players, self.late_points)?;
            Ok(Done::new(checked_in(entries.iter().map(Entry::name).collect()))
                .noting(begins.then(|| msg!("check-in-begins")))
                .noting(late)
                .noting([count(tournament)]))
        })
    }
}

/// Marks people as present in every tournament of theirs that still waits for them.
#[derive(Debug, Clone, Deserialize)]
pub struct CheckInPeople {
    #[serde(default)]
    pub people: Vec<PersonId>,
    pub late_points: Option<ByePoints>,
}

impl Action for CheckInPeople {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let people = register::find(change, &self.people)?;
        let names: Vec<&str> = people.iter().map(|person| &*person.name).collect();
        let (mut done, mut begins) = (Done::new(checked_in(names.clone())), false);
        for (id, players) in register::entries_of(change, &people)? {
            let mut tournament = change.load(id)?;
            let is_in_use = tournament.settings.entry.check_in;
            if (!is_in_use && !tournament.rounds.is_empty()) || tournament.is_finished() {
                continue;
            }
            // One tournament that takes no more players must not keep them out of the others.
            match arrive(&mut tournament, &players, self.late_points) {
                Ok(late) => {
                    let lines = [count(&tournament)].into_iter().chain(late);
                    done.notes.extend(lines.map(|line| indented(about(&tournament.name, line))));
                    begins |= !is_in_use;
                    change.save(&tournament)?;
                }
                Err(closed) => done.warnings.push(closed.message().clone()),
            }
        }
        match (names.len(), done.notes.len()) {
            (0, _) => Err(presence::nobody()),
            (_, 0) => Err(Error::refused(msg!("people-not-awaited", names = names))
                .with_details(done.warnings)
                .hint(View::People)),
            _ => Ok(done.noting(begins.then(|| msg!("check-in-begins")))),
        }
    }
}

/// Gives what to say of those who are late.
fn arrive(
    tournament: &mut Tournament,
    players: &[EntryId],
    late_points: Option<ByePoints>,
) -> Result<Option<Message>> {
    if !tournament.settings.entry.check_in && !tournament.rounds.is_empty() {
        return Err(Error::refused(msg!("check-in-too-late", tournament = &tournament.name))
            .hint(msg!("check-in-too-late-hint")));
    }
    tournament.settings.entry.check_in = true;
    let (players, next) = (FxHashSet::from_iter(players), tournament.next_round());
    let mut begun = presence::paired(tournament);
    begun.extend(tournament.byes.range(..(next, EntryId(0))).map(|(&(_, entry), _)| entry));
    let mut late = Vec::new();
    for entry in tournament.entries.iter_mut().filter(|entry| players.contains(&entry.id)) {
        if !entry.checked_in && next > entry.first_round && !begun.contains(&entry.id) {
            late.push(entry.id);
        }
        entry.checked_in = true;
    }
    // A team's reserve who comes late has missed nothing that scores.
    if late.is_empty() || tournament.is_of_teams() {
        return Ok(None);
    }
    admission::check_open(tournament)?;
    late.iter().for_each(|&entry| tournament.entry_mut(entry).first_round = next);
    Ok(admission::score_missed_rounds(tournament, &late, late_points))
}

/// Takes a check-in back, for players who have not been paired.
#[derive(Debug, Clone, Deserialize)]
pub struct CheckOut {
    pub tournament: TournamentId,
    #[serde(default)]
    pub players: Vec<EntryId>,
}

impl Action for CheckOut {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (entries, paired) =
                (presence::find_all(tournament, &self.players)?, presence::paired(tournament));
            for entry in &entries {
                let message = match (paired.contains(&entry.id), tournament.settings.entry.check_in)
                {
                    (true, _) => msg!("check-out-has-games", name = entry.name()),
                    (false, false) => msg!("check-in-unused", tournament = &tournament.name),
                    (false, true) => {
                        tournament.entry_mut(entry.id).checked_in = false;
                        continue;
                    }
                };
                let mut error = Error::refused(message);
                if has_roll(tournament) && !tournament.is_of_teams() {
                    error = error.hint(Remedy::SitOut(entry.player(), tournament.next_round()));
                }
                return Err(error.hint(Remedy::Withdraw(entry.player())));
            }
            let names: Vec<&str> = entries.iter().map(Entry::name).collect();
            Ok(Done::new(msg!("log-checked-out", names = names)).noting([count(tournament)]))
        })
    }
}

/// Takes people's check-in back in every tournament that has not paired them.
#[derive(Debug, Clone, Deserialize)]
pub struct CheckOutPeople {
    #[serde(default)]
    pub people: Vec<PersonId>,
}

impl Action for CheckOutPeople {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let people = register::find(change, &self.people)?;
        let names: Vec<&String> = people.iter().map(|person| &person.name).collect();
        let mut done = Done::new(msg!("log-checked-out", names = names.clone()));
        for (id, mut players) in register::entries_of(change, &people)? {
            let tournament = change.view(id)?;
            let paired = presence::paired(&tournament);
            players.retain(|player| tournament.settings.entry.check_in && !paired.contains(player));
            if !players.is_empty() {
                let lines = CheckOut { tournament: id, players }.apply(change)?.notes;
                done.notes
                    .extend(lines.into_iter().map(|line| indented(about(&tournament.name, line))));
            }
        }
        match (names.len(), done.notes.len()) {
            (0, _) => Err(presence::nobody()),
            (_, 0) => {
                Err(Error::refused(msg!("people-not-awaited", names = names)).hint(View::People))
            }
            _ => Ok(done),
        }
    }
}

/// Begins check-in afresh, as a club does each week: everyone is absent until they are ticked off.
#[derive(Debug, Clone, Deserialize)]
pub struct CallRoll {
    pub tournament: TournamentId,
    /// The round that its user saw as the next.
    pub round: Option<Round>,
}

impl Action for CallRoll {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            presence::check_next_round(tournament, self.round)?;
            if !has_roll(tournament) && !tournament.rounds.is_empty() {
                return Err(Error::refused(msg!(
                    "roll-not-possible",
                    tournament = &tournament.name
                ))
                .hint(msg!("bye-forfeit-hint")));
            }
            tournament.settings.entry.check_in = true;
            tournament.entries.iter_mut().for_each(|entry| entry.checked_in = false);
            Ok(Done::new(msg!("log-roll-called", round = tournament.next_round()))
                .noting([msg!("check-in-begins")]))
        })
    }
}

/// Only a Swiss can leave someone out of one round.
fn has_roll(tournament: &Tournament) -> bool {
    tournament.settings.system == System::Swiss && presence::has_round_to_pair(tournament)
}

fn checked_in(names: Vec<&str>) -> Message {
    match names.len() {
        ..=NAMED => msg!("log-checked-in", names = names),
        count => msg!("log-checked-in-many", count = count),
    }
}

fn count(tournament: &Tournament) -> Message {
    let present = tournament.entries.iter().filter(|entry| entry.checked_in).count();
    msg!("check-in-count", present = present, count = tournament.entries.len())
}
