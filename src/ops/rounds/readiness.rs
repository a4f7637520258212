//! Whether a tournament is ready for its next round.

use super::Orders;
use crate::error::{Error, Result};
use crate::text::{Message, msg};
use crate::tournament::{
    Board, BoardNumber, Competitor, Entry, Outcome, Round, System, Tournament, limits,
};

pub(super) fn check(tournament: &Tournament, orders: &Orders) -> Result<()> {
    let (next, system) = (tournament.next_round(), tournament.settings.system);
    if let Some(asked) = orders.round.filter(|&asked| asked != next) {
        return Err(if asked < next {
            Error::new(msg!("pair-already-paired", round = asked))
                .hint(Message::verbatim(format!("toguz pairings --round {asked}")))
        } else {
            Error::new(msg!("pair-too-early", round = asked, next = next))
                .hint(Message::verbatim(format!("toguz pair --round {next}")))
        });
    }
    if orders.all_rounds && !system.is_round_robin() {
        return Err(
            Error::new(msg!("pair-all-rounds-depend")).hint(Message::verbatim("toguz pair"))
        );
    }
    if !orders.boards.is_empty() || orders.bye.is_some() {
        super::faults::only_in_a_swiss(tournament)?;
    }
    if system == System::Knockout {
        check_results(tournament)?;
        super::knockout::check_play_offs(tournament)?;
    }
    let last = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if next > last {
        let hint = match system {
            System::Swiss if last.0 < limits::ROUNDS => msg!("pair-past-last-hint", rounds = next),
            _ => Message::verbatim("toguz standings"),
        };
        return Err(Error::new(msg!("pair-past-last", round = last)).hint(hint));
    }
    if orders.all_rounds { Ok(()) } else { check_results(tournament) }
}

/// A postponed game holds up only a knockout, which must know who goes on.
fn check_results(tournament: &Tournament) -> Result<()> {
    let waits_for_all = tournament.settings.system == System::Knockout;
    let holds_up = |board: &&Board| board.result.is_none() && (waits_for_all || !board.postponed);
    for (round, paired) in tournament.paired_rounds() {
        let boards: Vec<_> = paired.boards.iter().filter(holds_up).map(|b| b.number).collect();
        if !boards.is_empty() {
            return Err(missing_results(tournament, round, &boards));
        }
    }
    Ok(())
}

fn missing_results(tournament: &Tournament, round: Round, boards: &[BoardNumber]) -> Error {
    let message =
        msg!("pair-results-missing", round = round, count = boards.len(), boards = ranges(boards));
    let earlier = Some(round).filter(|&round| Some(round) != tournament.latest_round());
    let flag = earlier.map(|round| format!(" --round {round}")).unwrap_or_default();
    Error::new(message).hint(Message::verbatim(format!("toguz result {} 1-0{flag}", boards[0])))
}

/// Every board by its number, except that a run of more than ten is given by its ends.
fn ranges(boards: &[BoardNumber]) -> Vec<String> {
    let runs = boards.chunk_by(|a, b| b.0 - a.0 == 1);
    runs.flat_map(|run| match run {
        [first, .., last] if run.len() > 10 => vec![format!("{first}–{last}")],
        _ => run.iter().map(BoardNumber::to_string).collect(),
    })
    .collect()
}

/// Refuses a round that fewer than two players would play.
pub(super) fn check_field(tournament: &Tournament, present: usize) -> Result<()> {
    let (name, round) = (&tournament.name, tournament.next_round());
    let add = || Message::verbatim("toguz player add \"Aidos Serikov\"");
    let waiting = tournament.entries.iter().any(|entry| entry.is_in(round) && !entry.checked_in);
    let hint = if tournament.settings.entry.check_in && waiting {
        msg!("pair-check-in-hint")
    } else {
        msg!("pair-absent-hint")
    };
    match (tournament.entries.len(), present) {
        (0, _) => Err(Error::new(msg!("pair-no-players", tournament = name)).hint(add())),
        (1, _) => Err(Error::new(msg!("pair-one-player", tournament = name)).hint(add())),
        (_, 0) => Err(Error::new(msg!("pair-all-absent", round = round)).hint(hint)),
        (_, 1) => Err(Error::new(msg!("pair-one-present", round = round)).hint(hint)),
        _ => Ok(()),
    }
}

/// Someone who did not come last time has often gone home.
pub(super) fn forfeited_last_round(tournament: &Tournament) -> Option<Message> {
    let latest =
        tournament.latest_round().filter(|_| tournament.settings.system != System::Knockout)?;
    let round = latest.next();
    let cards = tournament.cards(tournament.rounds.len());
    let stayed_away = |&(player, entry): &(usize, &Entry)| {
        matches!(
            cards.of(Competitor::from_index(player))[latest.index()],
            Outcome::Forfeit { won: false, .. }
        ) && tournament.is_available(entry, round)
    };
    let players = tournament.entries.iter().enumerate().filter(stayed_away);
    let names: Vec<&str> = players.map(|(_, entry)| entry.name()).collect();
    (!names.is_empty())
        .then(|| msg!("pair-forfeited-last", round = latest, count = names.len(), names = names))
}
