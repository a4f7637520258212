//! Removing players who never played.

use rustc_hash::FxHashSet;

use super::admission;
use crate::error::{Error, Result};
use crate::ops::{Change, Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, EntryId, Tournament};

/// Removes a player. Someone who is then in no tournament leaves the event's list too.
pub fn remove(desk: &Desk, player: &str) -> Result<Done> {
    desk.change(|change| {
        let mut tournament = change.load(desk.choose(change)?)?;
        let entry = tournament.find_player(player)?.clone();
        if paired(&tournament).contains(&entry.id) {
            return Err(Error::new(msg!("player-has-games", name = entry.name()))
                .hint(Message::verbatim(format!("toguz player withdraw {}", entry.number))));
        }
        take_out(change, &mut tournament, &FxHashSet::from_iter([entry.id]))?;
        let is_gone = change.tournaments_of(entry.person.id)?.is_empty();
        if is_gone {
            change.delete_person(entry.person.id)?;
        }
        let note = if is_gone { msg!("person-gone") } else { msg!("person-stays") };
        Ok(Done::new(msg!("log-player-removed", name = entry.name())).noting([note]))
    })
}

/// Removes everyone who never checked in. They stay on the event's list.
pub fn remove_absent(desk: &Desk) -> Result<Done> {
    desk.change(|change| {
        let mut tournament = change.load(desk.choose(change)?)?;
        if !tournament.settings.entry.check_in {
            return Err(Error::new(msg!("check-in-unused", tournament = &tournament.name))
                .hint(msg!("check-in-unused-hint")));
        }
        let paired = paired(&tournament);
        let absent = tournament
            .entries
            .iter()
            .filter(|entry| !entry.checked_in && !paired.contains(&entry.id));
        let (ids, names): (FxHashSet<_>, Vec<_>) =
            absent.map(|entry| (entry.id, Message::verbatim(entry.name()))).unzip();
        take_out(change, &mut tournament, &ids)?;
        Ok(Done::new(msg!("log-absent-removed", count = ids.len()))
            .noting(names.into_iter().map(super::indented)))
    })
}

/// Everyone whom a paired round gave a board or its own bye.
pub(super) fn paired(tournament: &Tournament) -> FxHashSet<EntryId> {
    let given = tournament
        .byes
        .iter()
        .filter(|(_, kind)| is_given_by_pairing(**kind))
        .map(|(&(_, entry), _)| entry);
    tournament.boards().flat_map(|(_, board)| [board.white, board.black]).chain(given).collect()
}

pub(super) fn is_given_by_pairing(kind: ByeKind) -> bool {
    matches!(kind, ByeKind::Pairing | ByeKind::Free)
}

fn take_out(
    change: &mut Change<'_>,
    tournament: &mut Tournament,
    gone: &FxHashSet<EntryId>,
) -> Result<()> {
    admission::check_field_can_change(tournament)?;
    tournament.drop_entries(gone);
    change.save(tournament)
}
