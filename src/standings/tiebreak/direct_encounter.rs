//! DE: ordering a tied group by the games inside it.
//!
//! Players, teams and the clubs of `team_sums` share the rule.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{Term, Total, Working};
use crate::standings::{Field, Tiebreak, Value};
use crate::tournament::{Competitor, Outcome, Points};

/// What one member scored inside a group.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MiniScore {
    pub member: Competitor,
    /// The sum over the members met, with several games against one of them averaged.
    pub score: Value,
    /// The number of members not met.
    pub unmet: usize,
}

/// The rule, over any source of games.
pub struct DirectEncounter<G> {
    /// Gives a member's games: the opponent, and the points taken from them.
    pub games: G,
    /// The points that a member could still take from one whom they have not met. With `None`,
    /// a group in which some have not met stays tied.
    pub win: Option<Points>,
}

/// The rule for the players of one tournament.
pub fn among_players(
    field: &Field,
    tiebreak: &Tiebreak,
) -> DirectEncounter<impl Fn(Competitor) -> Vec<(Competitor, Points)>> {
    let games = move |player| {
        let game = |&outcome| {
            Some((opponent_met(field, tiebreak, outcome)?, field.point_system().of(outcome)))
        };
        field.card(player).iter().filter_map(game).collect()
    };
    DirectEncounter { games, win: (!tiebreak.all_must_meet).then_some(field.point_system().win) }
}

/// A player's games inside a tie, which make their mini-score.
pub fn working(
    field: &Field,
    tiebreak: &Tiebreak,
    player: Competitor,
    tie: &[Competitor],
) -> Working {
    let card = field.card(player);
    let opponents: Vec<Option<Competitor>> = card
        .iter()
        .map(|&outcome| opponent_met(field, tiebreak, outcome).filter(|other| tie.contains(other)))
        .collect();
    let term = |round: usize| {
        let meetings = opponents.iter().filter(|&&other| other == opponents[round]).count();
        let points = Value::from(field.point_system().of(card[round]));
        Some(Term {
            strength: points,
            ..Term::new(round, opponents[round].and(points.per(meetings))?)
        })
    };
    let met = opponents.iter().flatten().collect::<FxHashSet<_>>().len();
    let sum = Working::sum((0..card.len()).filter_map(term).collect());
    let total = Total::MiniScore { others: tie.len().saturating_sub(1), met };
    Working { total, value: sum.value.filter(|_| met > 0), ..sum }
}

/// The opponent of a round that counts as an encounter.
pub fn opponent_met(field: &Field, tiebreak: &Tiebreak, outcome: Outcome) -> Option<Competitor> {
    match outcome {
        Outcome::Game { opponent, .. } => Some(opponent),
        Outcome::Forfeit { opponent, .. } if tiebreak.forfeits_played || field.is_round_robin() => {
            Some(opponent)
        }
        _ => None,
    }
}

impl<G: Fn(Competitor) -> Vec<(Competitor, Points)>> DirectEncounter<G> {
    /// The parts into which a group falls, best first. Those inside a part stay tied.
    pub fn order(&self, group: &[Competitor]) -> Vec<Vec<Competitor>> {
        let parts = self.split(group);
        if parts.len() == 1 {
            parts
        } else {
            parts.iter().flat_map(|part| self.order(part)).collect()
        }
    }

    /// One application of the rule. It gives a single part if it decides nothing.
    pub fn split(&self, group: &[Competitor]) -> Vec<Vec<Competitor>> {
        if group.len() < 2 {
            return vec![group.to_vec()];
        }
        let table = self.mini_scores(group);
        let members = |rows: &[MiniScore]| rows.iter().map(|row| row.member).collect();
        if table.iter().all(|row| row.unmet == 0) {
            return table.chunk_by(|a, b| a.score == b.score).map(members).collect();
        }
        let (placed, rest) = table.split_at(self.win.map_or(0, |win| out_of_reach(&table, win)));
        placed.chunks(1).chain([rest]).map(members).collect()
    }

    /// The group's table, best first.
    pub fn mini_scores(&self, group: &[Competitor]) -> Vec<MiniScore> {
        let inside: FxHashSet<Competitor> = group.iter().copied().collect();
        let row = |&member: &Competitor| {
            let mut games = (self.games)(member);
            games.retain(|(opponent, _)| *opponent != member && inside.contains(opponent));
            games.sort_unstable();
            let opponents = games.chunk_by(|a, b| a.0 == b.0);
            let average = |games: &[(Competitor, Points)]| {
                Value::average(games.iter().map(|game| game.1.into()))
            };
            let score = opponents.clone().filter_map(average).sum();
            MiniScore { member, score, unmet: group.len() - 1 - opponents.count() }
        };
        let mut table: Vec<_> = group.iter().map(row).collect();
        table.sort_by_key(|row| Reverse(row.score));
        table
    }
}

/// How many at the top of the table nobody below could catch, even by winning every missing game.
fn out_of_reach(table: &[MiniScore], win: Points) -> usize {
    let ceiling = |row: &MiniScore| row.score + Value::from(row.unmet).times(win);
    let is_clear =
        |&top: &usize| table[top + 1..].iter().all(|other| table[top].score > ceiling(other));
    (0..table.len() - 1).take_while(is_clear).count()
}
