//! Requested byes.

use super::attendance::check_not_disqualified;
use super::remove::is_given_by_pairing;
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{ByeKind, Entry, Round, System, Tournament, limits};

/// Books a bye. In a paired round it sets the score of a player who was left out.
pub fn book(desk: &Desk, player: &str, round: Round, points: ByePoints) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let entry = tournament.find_player(player)?.clone();
        if tournament.settings.system != System::Swiss {
            return Err(Error::new(msg!("bye-not-swiss")).hint(msg!("bye-forfeit-hint")));
        }
        check_round_exists(tournament, round)?;
        check_not_disqualified(&entry)?;
        check_not_paired(tournament, &entry, round)?;
        if let Some(gone) = entry.withdrawn_from.filter(|&gone| gone <= round) {
            return Err(Error::new(msg!(
                "player-already-withdrawn",
                name = entry.name(),
                round = gone
            ))
            .hint(Message::verbatim(format!("toguz player rejoin {}", entry.number))));
        }
        let kind = ByeKind::from(points);
        let replaced = tournament.byes.insert((round, entry.id), kind).filter(|&old| old != kind);
        Ok(Done::new(msg!("log-bye-booked", name = entry.name(), round = round, bye = kind.name()))
            .noting(replaced.map(|old| msg!("bye-replaced", bye = old.name())))
            .noting(stays_paired(tournament, round)))
    })
}

/// Takes a requested bye back.
pub fn cancel(desk: &Desk, player: &str, round: Round) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let entry = tournament.find_player(player)?.clone();
        if tournament.byes.remove(&(round, entry.id)).is_none_or(is_given_by_pairing) {
            return Err(Error::new(msg!("bye-not-booked", name = entry.name(), round = round))
                .hint(Message::verbatim("toguz player list")));
        }
        Ok(Done::new(msg!("log-bye-cancelled", name = entry.name(), round = round))
            .noting(stays_paired(tournament, round)))
    })
}

pub(super) fn check_round_exists(tournament: &Tournament, round: Round) -> Result<()> {
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if round > last {
        return Err(Error::new(msg!("bye-round-unknown", round = round))
            .hint(msg!("bye-round-unknown-hint", last = last)));
    }
    Ok(())
}

fn check_not_paired(tournament: &Tournament, entry: &Entry, round: Round) -> Result<()> {
    if let Some(board) = tournament.round(round).and_then(|paired| paired.board_of(entry.id)) {
        let message =
            msg!("bye-has-board", name = entry.name(), round = round, board = board.number);
        return Err(Error::new(message).hint(msg!("bye-forfeit-hint")));
    }
    if tournament.bye(round, entry.id).is_some_and(is_given_by_pairing) {
        return Err(msg!("bye-is-from-pairing", name = entry.name(), round = round).into());
    }
    Ok(())
}

fn stays_paired(tournament: &Tournament, round: Round) -> Option<Message> {
    tournament.round(round).map(|_| msg!("bye-round-stays", round = round))
}
