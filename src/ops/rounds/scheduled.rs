//! The rounds of a round robin or a knockout, which follow from the start list.

use rustc_hash::FxHashSet;

use super::orders::Orders;
use super::{forfeit, readiness};
use crate::error::{Error, Result, View};
use crate::ops::Done;
use crate::pairing::knockout;
use crate::pairing::{Fixtures, round_robin, seating};
use crate::text::{Message, msg};
use crate::tournament::{
    ByeKind, Competitor, Entrant, Entry, EntryId, PairedRound, Round, System, Tournament, limits,
};

pub(super) fn pair(tournament: &mut Tournament, orders: &Orders) -> Result<Done> {
    let first = tournament.next_round();
    let struck_off = if first == Round::FIRST { close_the_list(tournament)? } else { None };
    if tournament.settings.system.is_round_robin() {
        tournament.settings.pairing.extra_rounds = round_robin::extra_rounds(tournament);
    }
    let last = last_round(tournament)?;
    if tournament.settings.system == System::Knockout {
        open_knockout_round(tournament, last);
    } else {
        let until = if orders.all_rounds { last } else { first };
        while let Some(fixtures) = round_robin::fixtures(tournament, tournament.next_round())
            && tournament.next_round() <= until
        {
            open(tournament, &fixtures);
        }
    }
    if tournament.next_round() == first {
        return Err(Error::refused(msg!("pair-no-games-left")).hint(View::Standings));
    }
    let (name, round) = (&tournament.name, Round::from_index(tournament.rounds.len() - 1));
    let summary = match tournament.rounds[round.index()].board_count() {
        0 => msg!("log-knockout-closed", tournament = name),
        _ if orders.all_rounds && round > first => {
            msg!("log-paired-rounds", tournament = name, first = first, last = round)
        }
        boards => msg!("log-paired", tournament = name, round = round, boards = boards),
    };
    Ok(Done::new(summary).noting(forfeits_from(tournament, first)).warning(struck_off))
}

/// Takes those who do not start off the list, since a table or a bracket is drawn for all of it.
fn close_the_list(tournament: &mut Tournament) -> Result<Option<Message>> {
    let gone: FxHashSet<EntryId> = non_starters(tournament).map(|entrant| entrant.id).collect();
    readiness::check_field(tournament, tournament.competitor_count() - gone.len())?;
    let warning = struck_off(tournament);
    if warning.is_some() {
        tournament.drop_entries(&gone);
    }
    Ok(warning)
}

fn non_starters(tournament: &Tournament) -> impl Iterator<Item = Entrant<'_>> {
    let all = Competitor::all(tournament.competitor_count());
    all.filter(|&at| !tournament.starts(at)).map(|at| tournament.competitor(at))
}

/// Those whom round 1 takes off the list.
pub(super) fn struck_off(tournament: &Tournament) -> Option<Message> {
    let names: Vec<&str> = non_starters(tournament).map(|entrant| entrant.name).collect();
    (tournament.rounds.is_empty() && !names.is_empty()).then(|| match tournament.is_of_teams() {
        true => msg!("pair-teams-struck-off", names = names),
        false => msg!("pair-struck-off", count = names.len(), names = names),
    })
}

fn last_round(tournament: &Tournament) -> Result<Round> {
    let (players, last) = (tournament.competitor_count(), tournament.total_rounds());
    readiness::check_field(tournament, players)?;
    last.filter(|last| last.0 <= limits::ROUNDS).ok_or_else(|| {
        let rounds = last.map_or(0, |last| last.0);
        let message = msg!(
            "pair-schedule-too-long",
            players = players,
            rounds = rounds,
            most = limits::ROUNDS
        );
        Error::refused(message).hint(msg!("pair-schedule-too-long-hint"))
    })
}

/// Opens the next round that has a game. Those before it stay empty: their matches ended early.
fn open_knockout_round(tournament: &mut Tournament, last: Round) {
    while tournament.next_round() <= last {
        let fixtures = knockout::fixtures(tournament);
        if !fixtures.pairs.is_empty() {
            open(tournament, &fixtures);
            break;
        }
        tournament.rounds.push(PairedRound::default());
    }
}

/// Adds the round. A player who has left, or has asked for a bye, loses its game by forfeit.
/// A team that has left sends nobody, and so loses on every board.
fn open(tournament: &mut Tournament, fixtures: &Fixtures) {
    let round = tournament.next_round();
    let is_away = |entry: &&Entry| !entry.is_in(round) || tournament.bye(round, entry.id).is_some();
    let away: FxHashSet<EntryId> =
        tournament.entries.iter().filter(is_away).map(|e| e.id).collect();
    let mut paired = seating::lay_out(tournament, round, &fixtures.pairs);
    for board in &mut paired.boards {
        board.result = forfeit::result(board, |player| away.contains(&player));
    }
    tournament.byes.retain(|&(booked, _), _| booked != round);
    tournament.byes.extend(fixtures.free.iter().map(|&player| ((round, player), ByeKind::Free)));
    tournament.rounds.push(paired);
}

fn forfeits_from(tournament: &Tournament, first: Round) -> Option<Message> {
    let new = tournament.boards().filter(|&(round, _)| round >= first);
    let count = new.filter(|(_, board)| board.result.is_some()).count();
    (count > 0).then(|| msg!("pair-forfeits-entered", count = count))
}
