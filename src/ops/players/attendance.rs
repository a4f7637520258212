//! Leaving a tournament and coming back: withdrawal and disqualification.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::text::{Message, msg};
use crate::tournament::{Entry, Round, Tournament};

/// Withdraws a player from a round on, by default the next.
pub fn withdraw(desk: &Desk, player: &str, from: Option<Round>) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let entry = tournament.find_player(player)?.clone();
        let next = tournament.next_round();
        if let Some(gone) =
            entry.withdrawn_from.filter(|&gone| gone <= next && (from.is_none() || gone < next))
        {
            return Err(Error::new(msg!(
                "player-already-withdrawn",
                name = entry.name(),
                round = gone
            ))
            .hint(Message::verbatim(format!("toguz player rejoin {}", entry.number))));
        }
        if let Some(round) = from {
            super::bye::check_round_exists(tournament, round)?;
            if round < next {
                return Err(Error::new(msg!("withdraw-round-paired", round = round))
                    .hint(msg!("withdraw-round-paired-hint", next = next)));
            }
        }
        let from = from.unwrap_or(next);
        tournament.entry_mut(entry.id).withdrawn_from = Some(from);
        let summary = match tournament.total_rounds() {
            Some(last) if from > last => msg!("log-player-withdrawn-at-end", name = entry.name()),
            _ => msg!("log-player-withdrawn", name = entry.name(), round = from),
        };
        let still_to_play = open_games(tournament, &entry).filter(|_| from == next);
        Ok(Done::new(summary).noting(cancel_byes(tournament, &entry, from)).warning(still_to_play))
    })
}

/// Takes a withdrawal back. The rounds missed in between count as zero-point byes.
pub fn rejoin(desk: &Desk, player: &str) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let id = tournament.find_player(player)?.id;
        let entry = tournament.entry_mut(id);
        check_not_disqualified(entry)?;
        if entry.withdrawn_from.take().is_none() {
            return Err(Error::new(msg!("player-not-withdrawn", name = entry.name()))
                .hint(Message::verbatim("toguz player list")));
        }
        Ok(Done::new(msg!("log-player-rejoined", name = entry.name())))
    })
}

/// Takes a player out of the pairing and the standings. Their games stand for their opponents.
pub fn disqualify(desk: &Desk, player: &str, reason: &str) -> Result<Done> {
    let reason = one_line(reason)?.ok_or(msg!("disqualify-no-reason"))?;
    desk.change_tournament(|tournament, _| {
        let entry = tournament.find_player(player)?.clone();
        check_not_disqualified(&entry)?;
        tournament.entry_mut(entry.id).disqualified = Some(reason.clone());
        let cancelled = cancel_byes(tournament, &entry, tournament.next_round());
        Ok(Done::new(msg!("log-player-disqualified", name = entry.name(), reason = reason))
            .noting([msg!("disqualify-rule")])
            .noting(cancelled)
            .warning(open_games(tournament, &entry)))
    })
}

/// Takes a disqualification back.
pub fn reinstate(desk: &Desk, player: &str) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let id = tournament.find_player(player)?.id;
        let entry = tournament.entry_mut(id);
        if entry.disqualified.take().is_none() {
            return Err(Error::new(msg!("player-not-disqualified", name = entry.name()))
                .hint(Message::verbatim("toguz player list")));
        }
        let still_out = entry
            .withdrawn_from
            .map(|round| msg!("player-already-withdrawn", name = entry.name(), round = round));
        Ok(Done::new(msg!("log-player-reinstated", name = entry.name())).warning(still_out))
    })
}

pub(super) fn check_not_disqualified(entry: &Entry) -> Result<()> {
    if entry.disqualified.is_none() {
        return Ok(());
    }
    Err(Error::new(msg!("player-is-disqualified", name = entry.name()))
        .hint(Message::verbatim(format!("toguz player reinstate {}", entry.number))))
}

/// Someone who has left must not go on scoring.
fn cancel_byes(tournament: &mut Tournament, entry: &Entry, from: Round) -> Option<Message> {
    let booked = tournament.byes.extract_if(.., |&(round, id), _| id == entry.id && round >= from);
    let rounds: Vec<Round> = booked.map(|((round, _), _)| round).collect();
    (!rounds.is_empty()).then(|| msg!("byes-cancelled", count = rounds.len(), rounds = rounds))
}

/// A paired round is history, so these boards stay and need a result.
fn open_games(tournament: &Tournament, entry: &Entry) -> Option<Message> {
    let open = tournament
        .boards()
        .filter(|(_, board)| board.result.is_none() && board.side_of(entry.id).is_some());
    let games: Vec<Message> = open
        .map(|(round, board)| msg!("player-open-game", round = round, board = board.number))
        .collect();
    (!games.is_empty())
        .then(|| msg!("player-open-games", name = entry.name(), count = games.len(), games = games))
}
