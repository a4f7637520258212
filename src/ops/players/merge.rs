//! Making one person of two.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::presence::{self, is_given_by_pairing};
use super::{admission, facts, register};
use crate::error::{Error, Remedy, Result};
use crate::ops::ranking::ratings;
use crate::ops::{Action, Change, Done, archive};
use crate::people::duplicates::could_be_one;
use crate::text::msg;
use crate::tournament::{Entry, EntryId, Group, Person, PersonId, Ratings, Round, Tournament};

/// Keeps one person, who takes the other's entries, games and any facts that they lack.
#[derive(Debug, Clone, Deserialize)]
pub struct MergePeople {
    pub kept: PersonId,
    pub other: PersonId,
    /// Merges them though they do not look alike.
    #[serde(default)]
    pub force: bool,
}

impl Action for MergePeople {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (kept, other) =
            (register::find_one(change, self.kept)?, register::find_one(change, self.other)?);
        if !archive::is_in_doubt(change, kept.id, other.id)? {
            check_alike(&kept, &other, self.force)?;
        }
        archive::remember_merge(change, &kept, &other)?;
        let ratings = ratings::join(change, &kept, &other)?;
        let merged = Person { ratings, ..kept.filled_from(&other) };
        for id in change.tournaments_naming([kept.id, other.id])? {
            change.edit(id, |tournament, _| merge_in(tournament, &merged, other.id))?;
        }
        change.save_person(&merged)?;
        change.delete_person(other.id)?;
        let unrated = |person: &Person| Person { ratings: Ratings::default(), ..person.clone() };
        Ok(Done::new(msg!("log-people-merged", other = other.described(), kept = kept.described()))
            .noting(facts::news(&unrated(&kept), &unrated(&merged))))
    }
}

/// A start number that has moved since it was read must not merge two strangers.
fn check_alike(kept: &Person, other: &Person, force: bool) -> Result<()> {
    if kept.id == other.id {
        return Err(
            Error::refused(msg!("merge-same", name = &kept.name)).hint(msg!("merge-same-hint"))
        );
    }
    if force || could_be_one(kept, other) {
        return Ok(());
    }
    Err(Error::refused(msg!("merge-unlike", first = kept.described(), second = other.described()))
        .hint(Remedy::insist("force", msg!("merge-unlike-hint"))))
}

fn merge_in(tournament: &mut Tournament, merged: &Person, other: PersonId) -> Result<()> {
    let entry_of =
        |person| tournament.entries.iter().find(|entry| entry.person.id == person).cloned();
    if let (Some(mut kept), Some(mut other)) = (entry_of(merged.id), entry_of(other)) {
        if tournament.is_of_teams() {
            keep_the_team_player(tournament, &mut kept, &mut other)?;
        }
        admission::check_field_can_change(tournament)?;
        hand_over_rounds(tournament, &other, &kept)?;
        hand_over_rulings(tournament, other.id, kept.id);
        *tournament.entry_mut(kept.id) = joined(kept.clone(), &other);
        tournament.drop_entries(&FxHashSet::from_iter([other.id]));
    }
    let speed = tournament.settings.speed;
    for entry in
        tournament.entries.iter_mut().filter(|entry| [merged.id, other].contains(&entry.person.id))
    {
        if tournament.rounds.is_empty() && entry.rating == entry.person.ratings[speed] {
            entry.rating = merged.ratings[speed];
        }
        entry.person = merged.clone();
    }
    if let Some(section) = &mut tournament.section
        && section.removed.remove(&other)
    {
        section.removed.insert(merged.id);
    }
    tournament.renumber();
    Ok(())
}

/// Matches and squads name entries, so of the two the one stays that they name.
fn keep_the_team_player(
    tournament: &Tournament,
    kept: &mut Entry,
    other: &mut Entry,
) -> Result<()> {
    let paired = presence::paired(tournament);
    let weight =
        |entry: &Entry| (paired.contains(&entry.id), tournament.team_of(entry.id).is_some());
    if weight(other) > weight(kept) {
        std::mem::swap(kept, other);
    }
    if paired.contains(&other.id) {
        return Err(Error::refused(msg!("player-has-games", name = other.name()))
            .hint(Remedy::Withdraw(other.player())));
    }
    Ok(())
}

/// A double is often withdrawn before anyone thinks of merging, so the player is out only if both are.
fn joined(kept: Entry, other: &Entry) -> Entry {
    Entry {
        rating: kept.rating.or(other.rating),
        first_round: kept.first_round.min(other.first_round),
        withdrawn_from: kept.withdrawn_from.zip(other.withdrawn_from).map(|(a, b)| a.max(b)),
        checked_in: kept.checked_in || other.checked_in,
        disqualified: kept.disqualified.or_else(|| other.disqualified.clone()),
        fixed_board: kept.fixed_board.or(other.fixed_board),
        former_ids: [&kept.former_ids[..], &other.former_ids, &[other.id]].concat(),
        ..kept
    }
}

/// Moves boards and byes. A place in a pairing wins over a requested bye.
fn hand_over_rounds(tournament: &mut Tournament, from: &Entry, to: &Entry) -> Result<()> {
    let is_paired = |tournament: &Tournament, round: Round, entry| {
        tournament.round(round).is_some_and(|paired| paired.board_of(entry).is_some())
            || tournament.bye(round, entry).is_some_and(is_given_by_pairing)
    };
    for round in (0..tournament.rounds.len()).map(Round::from_index) {
        match (is_paired(tournament, round, from.id), is_paired(tournament, round, to.id)) {
            (true, true) => {
                let message =
                    msg!("merge-both-paired", round = round, tournament = &tournament.name);
                return Err(Error::refused(message).hint(msg!(
                    "merge-both-paired-hint",
                    name = from.name(),
                    number = from.number
                )));
            }
            (true, false) => tournament.byes.remove(&(round, to.id)),
            (false, true) => tournament.byes.remove(&(round, from.id)),
            (false, false) => None,
        };
    }
    for ((round, _), kind) in
        tournament.byes.extract_if(.., |&(_, entry), _| entry == from.id).collect::<Vec<_>>()
    {
        tournament.byes.entry((round, to.id)).or_insert(kind);
    }
    let seats = tournament
        .rounds
        .iter_mut()
        .flat_map(|paired| &mut paired.boards)
        .flat_map(|board| [&mut board.white, &mut board.black]);
    seats.filter(|seat| **seat == from.id).for_each(|seat| *seat = to.id);
    Ok(())
}

fn hand_over_rulings(tournament: &mut Tournament, from: EntryId, to: EntryId) {
    for adjustment in
        tournament.adjustments.iter_mut().filter(|adjustment| adjustment.entry == from)
    {
        adjustment.entry = to;
    }
    for separation in &mut tournament.separations {
        if let Group::Named { members, .. } = &mut separation.group
            && members.contains(&from)
            && let Err(place) = members.binary_search(&to)
        {
            members.insert(place, to);
        }
    }
    for decision in tournament.decisions.iter_mut().filter(|decision| !decision.order.contains(&to))
    {
        decision.order.iter_mut().filter(|entry| **entry == from).for_each(|entry| *entry = to);
    }
}
