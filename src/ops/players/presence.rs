//! What the actions on a player's presence all check and tidy.

use rustc_hash::FxHashSet;

use crate::error::{Error, Remedy, Result, View};
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, Entrant, Entry, EntryId, PairedRound, Round, Tournament, limits};

/// The entries that an action names, once each and in the order of their start numbers.
pub fn find_all(tournament: &Tournament, ids: &[EntryId]) -> Result<Vec<Entry>> {
    let mut wanted: FxHashSet<EntryId> = ids.iter().copied().collect();
    let found =
        tournament.entries.iter().filter(|entry| wanted.remove(&entry.id)).cloned().collect();
    wanted.into_iter().try_for_each(|gone| tournament.find_entry(gone).map(drop))?;
    if ids.is_empty() { Err(nobody()) } else { Ok(found) }
}

/// Where to see how someone stands.
pub fn list_of(entry: Entrant<'_>) -> View {
    if entry.is_team { View::Teams } else { View::Players }
}

pub fn nobody() -> Error {
    Error::not_found(msg!("players-nobody-named"))
}

/// Everyone whom a paired round gave a board or its own bye.
pub fn paired(tournament: &Tournament) -> FxHashSet<EntryId> {
    let byes = tournament.byes.iter().filter(|(_, kind)| is_given_by_pairing(**kind));
    let slots =
        tournament.rounds.iter().flat_map(|paired| &paired.matches).flat_map(|it| &it.slots);
    let pairs = tournament.rounds.iter().flat_map(|paired| paired.pairs());
    pairs
        .flat_map(|(white, black)| [white, black])
        .chain(slots.flat_map(|slot| slot.players).flatten())
        .chain(byes.map(|(&(_, entry), _)| entry))
        .collect()
}

pub fn is_given_by_pairing(kind: ByeKind) -> bool {
    matches!(kind, ByeKind::Pairing | ByeKind::Free)
}

pub fn has_round_to_pair(tournament: &Tournament) -> bool {
    tournament.total_rounds().is_none_or(|last| tournament.next_round() <= last)
}

/// A page that showed one round as the next must not act on a later one.
pub fn check_next_round(tournament: &Tournament, seen: Option<Round>) -> Result<()> {
    let next = tournament.next_round();
    if seen.is_some_and(|seen| seen != next) {
        return Err(Error::stale(msg!(
            "players-round-moved",
            tournament = &tournament.name,
            round = next
        )));
    }
    Ok(())
}

pub fn check_round_exists(tournament: &Tournament, round: Round) -> Result<()> {
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if !(Round::FIRST..=last).contains(&round) {
        return Err(Error::not_found(msg!("bye-round-unknown", round = round))
            .hint(msg!("bye-round-unknown-hint", last = last)));
    }
    Ok(())
}

pub fn check_not_disqualified(entry: Entrant<'_>) -> Result<()> {
    if entry.disqualified.is_none() {
        return Ok(());
    }
    Err(Error::refused(msg!("player-is-disqualified", name = entry.name))
        .hint(Remedy::Reinstate(entry.player())))
}

/// Refuses someone who is disqualified, or has withdrawn by this round.
pub fn check_has_not_left(entry: Entrant<'_>, round: Round) -> Result<()> {
    check_not_disqualified(entry)?;
    match entry.withdrawn_from {
        Some(gone) if gone <= round => Err(already_withdrawn(entry, gone)),
        _ => Ok(()),
    }
}

pub fn already_withdrawn(entry: Entrant<'_>, since: Round) -> Error {
    Error::refused(msg!("player-already-withdrawn", name = entry.name, round = since))
        .hint(Remedy::Rejoin(entry.player()))
}

/// Someone who has left must not go on scoring.
pub fn cancel_byes(tournament: &mut Tournament, entry: EntryId, from: Round) -> Option<Message> {
    let booked = tournament.byes.extract_if((from, EntryId(0)).., |&(_, id), _| id == entry);
    let rounds: Vec<Round> = booked.map(|((round, _), _)| round).collect();
    (!rounds.is_empty()).then(|| msg!("byes-cancelled", count = rounds.len(), rounds = rounds))
}

/// A paired round is history, so these boards stay and need a result.
pub fn open_games(tournament: &Tournament, entry: Entrant<'_>) -> Option<Message> {
    if entry.is_team {
        let is_open = |(_, paired): &(Round, &PairedRound)| {
            let held = paired.match_of(entry.id);
            held.is_some_and(|(_, held)| {
                paired.score(held, &tournament.settings.points).result.is_none()
            })
        };
        let rounds =
            Vec::from_iter(tournament.paired_rounds().filter(is_open).map(|(round, _)| round));
        let (name, number) = (entry.name, entry.number);
        return (!rounds.is_empty())
            .then(|| msg!("team-open-matches", name = name, number = number, rounds = rounds));
    }
    let open = tournament
        .boards()
        .filter(|(_, board)| board.result.is_none() && board.side_of(entry.id).is_some());
    let games: Vec<Message> = open
        .map(|(round, board)| msg!("player-open-game", round = round, board = board.number))
        .collect();
    if tournament.is_of_teams() && !games.is_empty() {
        return Some(msg!("team-player-seated", name = entry.name, games = games));
    }
    (!games.is_empty())
        .then(|| msg!("player-open-games", name = entry.name, count = games.len(), games = games))
}
