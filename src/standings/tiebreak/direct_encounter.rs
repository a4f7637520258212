//! DE: ordering a tied group by the games inside it.
//!
//! Players, teams and the clubs of `team_sums` share the rule.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::comparison::{Compared, Comparison};
use super::working::{Term, Total, Working};
use crate::standings::{Field, Tiebreak, Value};
use crate::tournament::{Competitor, Outcome, Points};

/// What one member scored inside a group.
#[derive(Debug, Clone, Copy, PartialEq)]
struct MiniScore {
    member: Competitor,
    /// The sum over the members met, with several games against one of them averaged.
    score: Value,
    /// The number of members not met.
    unmet: usize,
}

/// The rule, over any source of games.
pub struct DirectEncounter<G> {
    /// Gives a member's games: the opponent, and the points taken from them.
    pub games: G,
    /// The points that a member could still take from one whom they have not met. With `None`,
    /// a group in which some have not met stays tied.
    pub win: Option<Points>,
}

/// The rule for the players or teams of one tournament.
pub fn in_field(
    field: &Field,
    tiebreak: &Tiebreak,
) -> DirectEncounter<impl Fn(Competitor) -> Vec<(Competitor, Points)>> {
    let games = move |player| {
        let game = |(&outcome, &points)| Some((opponent_met(field, tiebreak, outcome)?, points));
        field.card(player).iter().zip(field.earned(player)).filter_map(game).collect()
    };
    DirectEncounter { games, win: (!tiebreak.all_must_meet).then_some(field.win()) }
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
        let points = Value::from(field.earned(player)[round]);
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

/// The mini-scores of two members of a tie, in the last group that still held both.
pub fn comparison(
    field: &Field,
    tiebreak: &Tiebreak,
    tie: &[Competitor],
    pair: [Competitor; 2],
) -> Comparison {
    let (rule, mut group) = (in_field(field, tiebreak), tie.to_vec());
    let holds_both = |part: &Vec<Competitor>| pair.iter().all(|member| part.contains(member));
    while let Some(part) =
        rule.split(&group).into_iter().find(holds_both).filter(|part| part.len() < group.len())
    {
        group = part;
    }
    let table = rule.mini_scores(&group);
    let score =
        |member| table.iter().find(|row| row.member == member).map_or(Value::ZERO, |row| row.score);
    let of = Compared::Encounter { tied: group.len(), score: field.team_score() };
    Comparison { of, values: pair.map(score) }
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
    fn split(&self, group: &[Competitor]) -> Vec<Vec<Competitor>> {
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
    fn mini_scores(&self, group: &[Competitor]) -> Vec<MiniScore> {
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
