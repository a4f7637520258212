//! Virtual points: Baku acceleration (C.04.7), or the points that a file listed.

use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{Competitor, EntryId, Points, Round, Tournament};

/// The virtual points that each competitor holds for this round's pairing.
pub fn virtual_points(tournament: &Tournament, round: Round) -> Vec<Points> {
    if !tournament.virtual_points.is_empty() {
        let listed = |id| tournament.virtual_points.get(&(round, id)).copied().unwrap_or_default();
        return tournament.competitors().map(|entrant| listed(entrant.id)).collect();
    }
    let mut points = vec![Points::ZERO; tournament.competitor_count()];
    if let Some(last) = last_accelerated(tournament).and_then(|id| tournament.competitor_of(id)) {
        points[..=last.index()].fill(baku_points(tournament, round));
    }
    points
}

/// The last member of group A, if the tournament is accelerated: the one fixed in the settings, or
/// else the one that [`end_of_group_a`] gives.
pub fn last_accelerated(tournament: &Tournament) -> Option<EntryId> {
    let rules = &tournament.settings.pairing;
    let is_in_force = |&id: &EntryId| {
        rules.acceleration == Acceleration::Baku && tournament.competitor_of(id).is_some()
    };
    rules.last_accelerated.filter(is_in_force).or_else(|| end_of_group_a(tournament))
}

/// Where Baku draws its line among those who have come for round 1: half of them, rounded up to an
/// even number.
pub fn end_of_group_a(tournament: &Tournament) -> Option<EntryId> {
    if tournament.settings.pairing.acceleration != Acceleration::Baku {
        return None;
    }
    let has_come = |at: Competitor| {
        tournament.is_of_teams()
            || !tournament.settings.entry.check_in
            || tournament.entries[at].checked_in
    };
    let starters = Competitor::all(tournament.competitor_count())
        .filter(|&at| tournament.competitor(at).first_round == Round::FIRST && has_come(at));
    let last = starters.clone().take(2 * starters.count().div_ceil(4)).last()?;
    Some(tournament.competitor(last).id)
}

/// What each member of group A holds. A team's are match points.
fn baku_points(tournament: &Tournament, round: Round) -> Points {
    let settings = &tournament.settings;
    let win =
        if tournament.is_of_teams() { settings.matches.points[0] } else { settings.points.win };
    Points::from_hundredths(win.hundredths() * i32::from(half_wins(tournament, round)) / 2)
}

/// A paired round keeps what it had, and no later one has more.
fn half_wins(tournament: &Tournament, round: Round) -> u8 {
    let accelerated = tournament.total_rounds().map_or(0, |total| total.0.div_ceil(2));
    let by_formula =
        u8::from(round.0 <= accelerated) + u8::from(round.0 <= accelerated.div_ceil(2));
    let given = &tournament.settings.pairing.accelerated_by;
    let at_most = given.last().map_or(by_formula, |&last| last.min(by_formula));
    given.get(round.index()).copied().unwrap_or(at_most)
}

/// What the paired rounds had, to be kept when the number of rounds changes.
pub fn half_wins_so_far(tournament: &Tournament) -> Vec<u8> {
    let rounds = tournament.paired_rounds().filter(|_| last_accelerated(tournament).is_some());
    rounds.map(|(round, _)| half_wins(tournament, round)).collect()
}
