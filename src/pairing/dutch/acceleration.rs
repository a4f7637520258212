//! Virtual points: Baku acceleration (C.04.7), or the points that a file listed.

use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{EntryId, Points, Round, Tournament};

/// The virtual points that each entry holds for this round's pairing, in the order of the entries.
pub fn virtual_points(tournament: &Tournament, round: Round) -> Vec<Points> {
    let entries = &tournament.entries;
    if !tournament.virtual_points.is_empty() {
        let listed = |id| tournament.virtual_points.get(&(round, id)).copied().unwrap_or_default();
        return entries.iter().map(|entry| listed(entry.id)).collect();
    }
    let mut points = vec![Points::ZERO; entries.len()];
    if let Some(last) = last_accelerated(tournament) {
        points[..=tournament.index_of(last)].fill(baku_points(tournament, round));
    }
    points
}

/// The last member of group A, if the tournament is accelerated: the one fixed in the settings, or
/// else the one that the size of the field in round 1 gives.
pub fn last_accelerated(tournament: &Tournament) -> Option<EntryId> {
    let rules = &tournament.settings.pairing;
    if rules.acceleration != Acceleration::Baku {
        return None;
    }
    let fixed = tournament.entries.iter().find(|entry| Some(entry.id) == rules.last_accelerated);
    let starters = tournament.entries.iter().filter(|entry| entry.first_round == Round::FIRST);
    fixed
        .or_else(|| starters.clone().take(2 * starters.count().div_ceil(4)).last())
        .map(|entry| entry.id)
}

/// What each member of group A holds.
fn baku_points(tournament: &Tournament, round: Round) -> Points {
    let accelerated = tournament.total_rounds().map_or(0, |total| total.0.div_ceil(2));
    let win = tournament.settings.points.win;
    match round.0 {
        number if number <= accelerated.div_ceil(2) => win,
        number if number <= accelerated => Points::from_hundredths(win.hundredths() / 2),
        _ => Points::ZERO,
    }
}
