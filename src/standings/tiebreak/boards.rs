//! Tie-breaks from the boards of a team's matches, whoever sat there.

use std::cmp::Reverse;

use super::comparison::{Compared, Comparison};
use super::working::{Term, Working};
use crate::game::Side;
use crate::standings::ladder::parts_by_key;
use crate::standings::{Field, Kind, Value};
use crate::tournament::{ByeKind, Competitor, Outcome, Points, Round, TeamScore};

/// BC: the sum of each board's number times the points scored on it. The lower ranks first.
pub fn board_count(field: &Field, team: Competitor) -> Working {
    let term = |round| Term::new(round, weighted(in_round(field, team, round)));
    Working::sum((0..field.rounds).map(term).collect())
}

/// BC, TBR or BBE over the whole tournament. BC parts only teams with the same game points.
pub fn order(field: &Field, kind: Kind, tie: &[Competitor]) -> Vec<Vec<Competitor>> {
    let game_points = |team| field.on(TeamScore::Game).score(team);
    if kind == Kind::BoardCount && tie.iter().any(|&team| game_points(team) != game_points(tie[0]))
    {
        return vec![tie.to_vec()];
    }
    order_by(field, kind, tie, |_| true)
}

/// The same over the rounds that `count`.
pub fn order_by(
    field: &Field,
    kind: Kind,
    tie: &[Competitor],
    count: impl Fn(Outcome) -> bool,
) -> Vec<Vec<Competitor>> {
    let figures = |team| figures(kind, &totals(field, team, &count));
    match kind {
        Kind::BoardCount => parts_by_key(tie, figures),
        _ => parts_by_key(tie, |team| Reverse(figures(team))),
    }
}

pub fn comparison(
    field: &Field,
    kind: Kind,
    pair: [Competitor; 2],
    count: impl Fn(Outcome) -> bool,
) -> Option<Comparison> {
    let boards = field.tournament.settings.matches.board_count();
    let both = pair.map(|team| figures(kind, &totals(field, team, &count)));
    Comparison::first_difference(both, |index| match kind {
        Kind::BoardCount => Compared::BoardCount,
        Kind::TopBoards => Compared::Board(index + 1),
        _ => Compared::TopBoards(boards - 1 - index),
    })
}

/// What a tie-break compares, in turn.
fn figures(kind: Kind, totals: &[Points]) -> Vec<Value> {
    let top = |boards: usize| Value::from(totals[..boards].iter().copied().sum::<Points>());
    match kind {
        Kind::BoardCount => vec![weighted(totals)],
        // TBR: board 1, then board 2, and so on down.
        Kind::TopBoards => totals.iter().map(|&total| total.into()).collect(),
        // BBE: all but the last board, then all but the last two, and so on up.
        _ => (1..totals.len()).rev().map(top).collect(),
    }
}

fn weighted(boards: &[Points]) -> Value {
    boards.iter().zip(1..).map(|(&points, number)| Value::whole(number).times(points)).sum()
}

/// A team's points on each board, over every round.
pub fn board_totals(field: &Field, team: Competitor) -> Vec<Points> {
    totals(field, team, |_| true)
}

fn totals(field: &Field, team: Competitor, count: impl Fn(Outcome) -> bool) -> Vec<Points> {
    let mut totals = vec![Points::ZERO; field.tournament.settings.matches.board_count()];
    for round in (0..field.rounds).filter(|&round| count(field.card(team)[round])) {
        totals.iter_mut().zip(in_round(field, team, round)).for_each(|(total, &on)| *total += on);
    }
    totals
}

fn in_round<'f>(field: &'f Field, team: Competitor, round: usize) -> &'f [Points] {
    let boards = field.tournament.settings.matches.board_count();
    let all = field.shared.board_points.get_or_init(|| board_points(field));
    &all[(team.index() * field.rounds + round) * boards..][..boards]
}

/// Team by team, round by round and board by board. The pairing bye is a win on every board,
/// whatever it really gave.
fn board_points(field: &Field) -> Vec<Points> {
    let tournament = field.tournament;
    let (points, boards) = (&tournament.settings.points, tournament.settings.matches.board_count());
    let on_every_board = |outcome: &Outcome| match outcome {
        Outcome::Bye(ByeKind::Pairing | ByeKind::Full) => points.win,
        Outcome::Bye(ByeKind::Half) => points.draw,
        _ => Points::ZERO,
    };
    let outcomes = field.competitors().flat_map(|team| field.card(team));
    let mut all: Vec<Points> =
        outcomes.flat_map(|outcome| std::iter::repeat_n(on_every_board(outcome), boards)).collect();
    let indices = tournament.competitor_indices();
    for (round, paired) in tournament.rounds.iter().take(field.rounds).enumerate() {
        let sides =
            paired.matches.iter().flat_map(|held| [(held, Side::White), (held, Side::Black)]);
        for (held, side) in sides {
            let team = indices[&held.team(side)];
            if field.card(team)[round].pairing().is_some() {
                let own = &mut all[(team.index() * field.rounds + round) * boards..][..boards];
                let seated = held.lineup(side);
                let counted =
                    tournament.teams[team].counted_otherwise(Round::from_index(round), &seated);
                for (own, seat) in own.iter_mut().zip(counted.unwrap_or(&seated)) {
                    let slot = held.slots.iter().find(|slot| slot.player(side) == *seat);
                    let result = slot.and_then(|slot| paired.slot_result(slot));
                    *own = result.map_or(Points::ZERO, |result| points.of_result(result, side));
                }
            }
        }
    }
    all
}
