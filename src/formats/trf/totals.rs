//! The points that a file states, against those that its rounds add up to.

use super::cell::{Cell, Mark};
use super::fault::{Fault, Placed};
use super::grid::Grid;
use super::row::Row;
use super::team::Squads;
use crate::pairing::dutch;
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, Outcome, Points, Round, TeamScore, Tournament};

/// How many totals that differ are named.
const NAMED: usize = 10;

/// A player whose points field is not the sum of the cells.
pub struct Mismatch<'g> {
    row: &'g Row,
    given: Placed<Points>,
    counted: Points,
}

/// Writers differ on what else they count in the field, and all of that is allowed for.
pub fn mismatches<'g>(tournament: &Tournament, players: &'g Grid) -> Vec<Mismatch<'g>> {
    let totals = tournament.points_after(tournament.rounds.len());
    let held = dutch::virtual_points(tournament, tournament.next_round());
    let last = tournament.rounds.last();
    let is_open = last.is_some_and(|last| last.missing_results().next().is_some());
    let before = tournament.points_after(tournament.rounds.len() - usize::from(is_open));
    let rows = players.rows.iter().zip(totals).zip(before).zip(held);
    let mismatches = rows.filter_map(|(((row, counted), before), held)| {
        let given = row.points.filter(|given| given.value != counted)?;
        let is_explained = |total| explains(tournament, row, held, given.value - total);
        (!is_explained(counted) && !is_explained(before)).then_some(Mismatch {
            row,
            given,
            counted,
        })
    });
    mismatches.collect()
}

impl Mismatch<'_> {
    pub fn fault(&self) -> Fault {
        self.given.place.invalid(self.problem()).hint(msg!("trf-points-differ-hint"))
    }

    fn problem(&self) -> Message {
        let (number, given) = (self.row.number.value, self.given.value);
        msg!("trf-points-differ", number = number, given = given, counted = self.counted)
    }

    /// The byes that the field counts and the cells leave blank: the fewest that make up the
    /// points, as early as they can be.
    fn unmarked_byes(&self, tournament: &Tournament) -> Option<(Vec<Round>, ByeKind)> {
        let blank = (0..tournament.rounds.len()).filter(|&it| self.row.cell(it) == Cell::Blank);
        let blank: Vec<_> = blank.map(Round::from_index).collect();
        let points = tournament.settings.points;
        [ByeKind::Half, ByeKind::Full].into_iter().find_map(|kind| {
            let gain = points.of(Outcome::Bye(kind)) - points.zero_bye;
            let with = |byes| self.counted + std::iter::repeat_n(gain, byes).sum();
            let byes = (1..=blank.len()).find(|&byes| with(byes) == self.given.value)?;
            Some((blank[..byes].to_vec(), kind))
        })
    }
}

/// Lets the rounds have the last word, once they have the byes that only the points show.
pub fn reconcile(tournament: &mut Tournament, mismatches: &[Mismatch]) -> Vec<Message> {
    let (mut warnings, mut unexplained) = (Vec::new(), Vec::new());
    for mismatch in mismatches {
        let Some((rounds, kind)) = mismatch.unmarked_byes(tournament) else {
            unexplained.push(mismatch.given.place.say(mismatch.problem()));
            continue;
        };
        let Row { id, number, .. } = *mismatch.row;
        for round in rounds {
            tournament.byes.insert((round, id), kind);
            let bye = kind.name();
            let said = msg!("trf-bye-from-points", number = number.value, round = round, bye = bye);
            warnings.push(mismatch.given.place.say(said));
        }
    }
    warnings.extend(rounds_count(unexplained));
    warnings
}

/// In a team event the totals are only a check. A player's may hold the team's byes, or not.
pub fn of_teams(tournament: &Tournament, squads: &Squads, players: &Grid) -> Vec<Message> {
    let rounds = tournament.rounds.len();
    let cards = tournament.team_cards(rounds + 1);
    let mut differing = Vec::new();
    for (field, score) in [TeamScore::Match, TeamScore::Game].into_iter().enumerate() {
        let [now, with_byes] =
            [rounds, rounds + 1].map(|it| tournament.team_totals(&cards, it, score));
        for ((squad, counted), with_bye) in squads.teams.iter().zip(now).zip(with_byes) {
            let Some(Placed { value: given, place }) = squad.totals[field] else { continue };
            if given != counted && given != with_bye {
                let team = squad.number.value;
                let said =
                    msg!("trf-team-points-differ", team = team, given = given, counted = counted);
                differing.push(place.say(said));
            }
        }
    }
    let points = tournament.settings.points;
    for (row, counted) in players.rows.iter().zip(tournament.points_after(rounds)) {
        let Some(given) = row.points else { continue };
        let team = squads.team_of(row.number.value).map(super::row::team_id);
        let has_bye = |&round: &Round| {
            team.and_then(|team| tournament.bye(round, team)).is_some_and(|it| it != ByeKind::Zero)
        };
        let is_unopposed = |round: &Round| row.cell(round.index()) == Cell::Bye(ByeKind::Pairing);
        let rounds = tournament.next_round().and_before();
        let free = rounds.filter(|round| has_bye(round) || is_unopposed(round)).map(|_| points.win);
        if !(counted..=counted + free.sum()).contains(&given.value) {
            differing.push(given.place.say(Mismatch { row, given, counted }.problem()));
        }
    }
    rounds_count(differing).collect()
}

fn rounds_count(differing: Vec<Message>) -> impl Iterator<Item = Message> {
    let more = differing.len().saturating_sub(NAMED);
    let named = differing.into_iter().take(NAMED).map(|it| msg!("trf-rounds-count", problem = it));
    named.chain((more > 0).then(|| msg!("trf-more-totals-differ", count = more)))
}

/// Whether booked byes, virtual points, postponed games or rounding make up this excess.
fn explains(tournament: &Tournament, row: &Row, virtual_points: Points, excess: Points) -> bool {
    let points = tournament.settings.points;
    let next = tournament.next_round();
    let bye = |cell: &Cell| {
        if let Cell::Bye(kind) = *cell { points.of(Outcome::Bye(kind)) } else { Points::ZERO }
    };
    let byes = [
        Points::ZERO,
        bye(&row.cell(next.index())),
        row.cells.iter().skip(next.index()).map(bye).sum(),
    ];
    let is_postponed = |cell: &&Cell| matches!(cell, Cell::Paired { mark: Mark::Unknown, .. });
    let postponed =
        [Points::ZERO, row.cells.iter().filter(is_postponed).map(|_| points.draw).sum()];
    let held = [Points::ZERO, virtual_points];
    let fits = |extra: Points| (excess - extra).hundredths().abs() <= 5;
    byes.iter().any(|&bye| {
        postponed.iter().any(|&draws| held.iter().any(|&held| fits(bye + draws + held)))
    })
}
