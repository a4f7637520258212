//! Making one person of two.

use rustc_hash::FxHashSet;

use super::remove::is_given_by_pairing;
use super::{admission, facts, people};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::people::duplicates::could_be_one;
use crate::text::msg;
use crate::tournament::{Entry, EntryId, Group, Person, PersonId, Round, Tournament};

/// Where the two are looked up. The merge itself holds for the whole event.
#[derive(Debug, Clone, Copy)]
pub enum Scope {
    Tournament,
    Event,
}

/// Keeps the first person, who takes the second's entries, games and any facts that they lack.
pub fn merge(desk: &Desk, scope: Scope, names: [&str; 2], force: bool) -> Result<Done> {
    desk.change(|change| {
        let [kept, other] = match scope {
            Scope::Tournament => {
                let tournament = change.tournament(desk.choose(change)?)?;
                names.map(|name| tournament.find_player(name).map(|entry| entry.person.clone()))
            }
            Scope::Event => {
                let everyone = change.people()?;
                names.map(|name| people::find(&everyone, name).cloned())
            }
        };
        let (kept, other) = (kept?, other?);
        check_alike(&kept, &other, force)?;
        let merged = kept.filled_from(&other);
        let mut ids = [change.tournaments_of(kept.id)?, change.tournaments_of(other.id)?].concat();
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            let mut tournament = change.load(id)?;
            merge_in(&mut tournament, &merged, other.id)?;
            change.save(&tournament)?;
        }
        change.save_person(&merged)?;
        change.delete_person(other.id)?;
        let gained = facts::differences((&kept, None), (&merged, None));
        Ok(Done::new(msg!("log-people-merged", other = other.described(), kept = kept.described()))
            .noting(
                (!gained.is_empty())
                    .then(|| msg!("person-changed", name = &kept.name, changes = gained)),
            ))
    })
}

/// A start number that has moved since it was read must not merge two strangers.
fn check_alike(kept: &Person, other: &Person, force: bool) -> Result<()> {
    if kept.id == other.id {
        return Err(Error::new(msg!("merge-same", name = &kept.name)).hint(msg!("merge-same-hint")));
    }
    if force || could_be_one(kept, other) {
        return Ok(());
    }
    Err(Error::new(msg!("merge-unlike", first = kept.described(), second = other.described()))
        .hint(msg!("merge-unlike-hint")))
}

fn merge_in(tournament: &mut Tournament, merged: &Person, other: PersonId) -> Result<()> {
    let entry_of =
        |person| tournament.entries.iter().find(|entry| entry.person.id == person).cloned();
    if let (Some(kept), Some(other)) = (entry_of(merged.id), entry_of(other)) {
        admission::check_field_can_change(tournament)?;
        hand_over_rounds(tournament, &other, &kept)?;
        hand_over_rulings(tournament, other.id, kept.id);
        *tournament.entry_mut(kept.id) = joined(kept.clone(), &other);
        tournament.drop_entries(&FxHashSet::from_iter([other.id]));
    }
    for entry in
        tournament.entries.iter_mut().filter(|entry| [merged.id, other].contains(&entry.person.id))
    {
        entry.person = merged.clone();
    }
    tournament.renumber();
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
                return Err(Error::new(message).hint(msg!(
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
