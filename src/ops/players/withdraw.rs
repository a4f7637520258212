//! Leaving and coming back.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{NAMED, about, indented, presence, register};
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{EntryId, PersonId, Round, Tournament, TournamentId};

/// Withdraws a player or a team from a round on, by default the next.
#[derive(Debug, Clone, Deserialize)]
pub struct Withdraw {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub from: Option<Round>,
}

impl Action for Withdraw {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (entry, next) = (tournament.find_entrant(self.player)?, tournament.next_round());
            let is_final = |&gone: &Round| gone < next || (gone == next && self.from.is_none());
            if let Some(gone) = entry.withdrawn_from.filter(is_final) {
                return Err(presence::already_withdrawn(entry, gone));
            }
            if let Some(round) = self.from {
                presence::check_round_exists(tournament, round)
                    .map_err(|error| error.at("from"))?;
                if round < next {
                    return Err(Error::refused(msg!("withdraw-round-paired", round = round))
                        .at("from")
                        .hint(msg!("withdraw-round-paired-hint", next = next)));
                }
            }
            Ok(leave(tournament, self.player, self.from.unwrap_or(next)))
        })
    }
}

pub(super) fn leave(tournament: &mut Tournament, id: EntryId, from: Round) -> Done {
    *tournament.presence_mut(id).withdrawn_from = Some(from);
    tournament.reseat_ahead(id);
    let cancelled = presence::cancel_byes(tournament, id, from);
    let entry = tournament.entrant(id);
    let summary = match tournament.total_rounds() {
        Some(last) if from > last => msg!("log-player-withdrawn-at-end", name = entry.name),
        _ => msg!("log-player-withdrawn", name = entry.name, round = from),
    };
    let is_now = from == tournament.next_round();
    Done::new(summary)
        .noting(cancelled)
        .warning(presence::open_games(tournament, entry).filter(|_| is_now))
}

/// Withdraws people from every tournament of theirs that is still being played.
#[derive(Debug, Clone, Deserialize)]
pub struct WithdrawPeople {
    #[serde(default)]
    pub people: Vec<PersonId>,
}

impl Action for WithdrawPeople {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let people = register::find(change, &self.people)?;
        let names: Vec<&String> = people.iter().map(|person| &person.name).collect();
        let mut done = Done::new(match names.len() {
            0 => return Err(presence::nobody()),
            1..=NAMED => msg!("log-people-withdrawn", names = names.clone()),
            count => msg!("log-people-withdrawn-many", count = count),
        });
        for (id, players) in register::entries_of(change, &people)? {
            let mut tournament = change.load(id)?;
            let next = tournament.next_round();
            let mut leaving = presence::find_all(&tournament, &players)?;
            leaving.retain(|entry| entry.is_in(next));
            if leaving.is_empty() || tournament.is_finished() {
                continue;
            }
            for entry in &leaving {
                let left = leave(&mut tournament, entry.id, next);
                let lines = [left.summary].into_iter().chain(left.notes);
                done.notes.extend(lines.map(|line| indented(about(&tournament.name, line))));
                done.warnings
                    .extend(left.warnings.into_iter().map(|line| about(&tournament.name, line)));
            }
            change.save(&tournament)?;
        }
        if done.notes.is_empty() {
            return Err(
                Error::refused(msg!("people-nothing-to-play", names = names)).hint(View::People)
            );
        }
        Ok(done)
    }
}

/// Takes a withdrawal back. The rounds missed in between count as zero-point byes.
#[derive(Debug, Clone, Deserialize)]
pub struct Rejoin {
    pub tournament: TournamentId,
    pub player: EntryId,
}

impl Action for Rejoin {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let entry = tournament.find_entrant(self.player)?;
            presence::check_not_disqualified(entry)?;
            if entry.withdrawn_from.is_none() {
                return Err(Error::refused(msg!("player-not-withdrawn", name = entry.name))
                    .hint(presence::list_of(entry)));
            }
            let summary = msg!("log-player-rejoined", name = entry.name);
            *tournament.presence_mut(self.player).withdrawn_from = None;
            tournament.reseat_ahead(self.player);
            Ok(Done::new(summary))
        })
    }
}

/// Takes people's withdrawal back in every tournament of theirs that is still being played.
#[derive(Debug, Clone, Deserialize)]
pub struct RejoinPeople {
    #[serde(default)]
    pub people: Vec<PersonId>,
}

impl Action for RejoinPeople {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let people = register::find(change, &self.people)?;
        let mut theirs = Vec::new();
        for (id, players) in register::entries_of(change, &people)? {
            let tournament = change.view(id)?;
            if !tournament.is_finished() {
                let group = tournament.section.as_ref().map(|_| tournament.settings.speed);
                let entries = presence::find_all(&tournament, &players)?;
                theirs.extend(entries.into_iter().map(|entry| (entry, group, tournament.clone())));
            }
        }
        // Someone who was moved to another group comes back to that one alone.
        theirs.sort_by_key(|(entry, ..)| entry.id);
        let latest: FxHashMap<_, _> =
            theirs.iter().map(|(entry, group, _)| ((entry.person.id, *group), entry.id)).collect();
        let names: Vec<&String> = people.iter().map(|person| &person.name).collect();
        let mut done = Done::new(msg!("log-people-rejoined", names = names.clone()));
        for (entry, group, tournament) in &theirs {
            let has_moved = group.is_some() && latest[&(entry.person.id, *group)] != entry.id;
            if entry.withdrawn_from.is_some() && entry.disqualified.is_none() && !has_moved {
                let back = Rejoin { tournament: tournament.id, player: entry.id }.apply(change)?;
                done.notes.push(indented(about(&tournament.name, back.summary)));
            }
        }
        match (names.len(), done.notes.len()) {
            (0, _) => Err(presence::nobody()),
            (_, 0) => {
                Err(Error::refused(msg!("people-not-withdrawn", names = names)).hint(View::People))
            }
            _ => Ok(done),
        }
    }
}
