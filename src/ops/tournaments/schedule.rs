//! How many rounds suit a field, and when they are played.

use std::collections::BTreeMap;

use chrono::NaiveDateTime;

use crate::text::{Message, msg};
use crate::tournament::{Round, Rules, Tournament};

/// The most rounds that pass without remark while the field is still unknown.
const USUAL_ROUNDS: usize = 11;

/// What speaks against the rounds of a Swiss with so many players.
pub fn doubts_about_rounds(tournament: &Tournament, players: usize) -> Vec<Message> {
    let settings = &tournament.settings;
    let Some(last) = settings.rounds.filter(|&last| tournament.next_round() <= last) else {
        return Vec::new();
    };
    let (rounds, seats) = (usize::from(last.0), players.next_multiple_of(2));
    // Past about half the field, the pairs that have not met can fail to make a whole round.
    let safe = seats / 2 + 1;
    let too_many = match players {
        0 | 1 => (rounds > USUAL_ROUNDS)
            .then(|| msg!("rounds-need-players", rounds = rounds, players = 2 * rounds - 3)),
        _ if tournament.is_of_teams() => (rounds > safe.min(seats - 1)).then(|| {
            msg!(
                "rounds-tight-for-teams",
                rounds = rounds,
                teams = players,
                most = safe.min(seats - 1)
            )
        }),
        _ if rounds >= seats => {
            Some(msg!("rounds-too-many", rounds = rounds, players = players, most = seats - 1))
        }
        _ => (rounds > safe)
            .then(|| msg!("rounds-tight", rounds = rounds, players = players, most = safe)),
    };
    let is_even = settings.rules == Rules::Kazakhstan && rounds.is_multiple_of(2);
    too_many.into_iter().chain(is_even.then(|| msg!("rounds-even", rounds = rounds))).collect()
}

/// The rounds of a Swiss whose organiser named none: an odd number that finds a clear winner.
pub fn rounds_for(players: usize) -> Round {
    Round(match players {
        ..=2 => 1,
        3..=6 => 3,
        7..=16 => 5,
        17..=64 => 7,
        65..=512 => 9,
        _ => 11,
    })
}

/// The first round that does not start after the one before it.
pub(super) fn out_of_order(timetable: &BTreeMap<Round, NaiveDateTime>) -> Option<Message> {
    let mut neighbours = timetable.iter().zip(timetable.iter().skip(1));
    let ((&before, _), (&round, _)) = neighbours.find(|((_, first), (_, then))| then <= first)?;
    Some(msg!("timetable-out-of-order", round = round, before = before))
}

/// Drops what was planned for rounds that will no longer be played, and names the byes among it.
pub(super) fn drop_plans_past_the_end(tournament: &mut Tournament) -> Vec<Message> {
    let Some(last) = tournament.total_rounds() else { return Vec::new() };
    let lost = tournament.byes.keys().filter(|&&(round, _)| round > last);
    let lost = lost.map(|&(round, id)| {
        msg!("rounds-bye-lost", name = tournament.entrant(id).name, round = round)
    });
    let lost = lost.collect();
    tournament.byes.retain(|&(round, _), _| round <= last);
    tournament.virtual_points.retain(|&(round, _), _| round <= last);
    tournament.settings.timetable.retain(|&round, _| round <= last);
    lost
}
