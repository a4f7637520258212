//! What the rounds so far mean for each player's next pairing.

use std::cmp::Ordering;

use crate::pairing::acceleration::virtual_points;
use crate::pairing::colours::Colours;
use crate::pairing::field::{played, taking_part};
use crate::tournament::{
    ByeKind, Cards, Competitor, Outcome, PointSystem, Points, Round, Tournament,
};

/// Whether a player was paired outside their scoregroup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

/// One of the two rounds whose floats count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Past {
    LastRound,
    TwoRoundsAgo,
}

/// A player as the round to be paired finds them.
#[derive(Debug, Clone)]
pub struct Player {
    /// The index in [`Tournament::entries`], which is the order of pairing numbers.
    pub index: Competitor,
    pub points: Points,
    /// Points and this round's virtual points.
    pub score: Points,
    pub colours: Colours,
    pub unplayed_games: u8,
    /// The round that bars a pairing-allocated bye (C2).
    pub free_win: Option<Round>,
    pub is_topscorer: bool,
    /// For colour rule 5, which counts only the players who have been in a pairing.
    pub has_odd_number: bool,
    floats: [Option<Float>; 2],
}

impl Player {
    /// Every entry, in order, after the rounds before `round`, which the cards hold.
    pub fn all(tournament: &Tournament, round: Round, cards: &Cards) -> Vec<Self> {
        let system = &tournament.settings.points;
        let before = |ago: usize| {
            round.index().checked_sub(ago).map(|rounds| Standing::after(tournament, rounds, cards))
        };
        let now = Standing::after(tournament, round.index(), cards);
        let past = [before(1), before(2)];
        let is_last_round = tournament.total_rounds() == Some(round);
        let most_points = i64::from(system.win.hundredths()) * round.index() as i64;
        let mut numbered = 0;
        let players = Competitor::all(tournament.entries.len())
            .zip(taking_part(tournament, round))
            .map(|(index, takes_part)| {
                let card = cards.of(index);
                let played = card.iter().filter_map(|&outcome| played(outcome));
                let has_odd_number = numbered % 2 == 0;
                numbered +=
                    usize::from(takes_part || card.iter().any(|&outcome| was_in_pairing(outcome)));
                Self {
                    index,
                    points: now.points[index],
                    score: now.scores[index],
                    colours: played.clone().map(|(_, side)| side).collect(),
                    unplayed_games: (card.len() - played.count()) as u8,
                    free_win: card
                        .iter()
                        .position(|&outcome| is_free_win(outcome, system))
                        .map(Round::from_index),
                    is_topscorer: is_last_round
                        && 2 * i64::from(now.scores[index].hundredths()) > most_points,
                    has_odd_number,
                    floats: past
                        .each_ref()
                        .map(|standing| standing.as_ref()?.float(index, card, system)),
                }
            });
        players.collect()
    }

    pub fn floated(&self, float: Float, when: Past) -> bool {
        self.floats[when as usize] == Some(float)
    }
}

/// A game with no result yet counts as a draw.
fn points_of(outcome: Outcome, system: &PointSystem) -> Points {
    if matches!(outcome, Outcome::Pending { .. }) { system.draw } else { system.of(outcome) }
}

fn was_in_pairing(outcome: Outcome) -> bool {
    outcome.pairing().is_some() || outcome == Outcome::Bye(ByeKind::Pairing)
}

fn is_free_win(outcome: Outcome, system: &PointSystem) -> bool {
    outcome == Outcome::Bye(ByeKind::Pairing)
        || (played(outcome).is_none() && system.of(outcome) >= system.win)
}

/// Everyone's points and scores as they stood when one round was paired.
struct Standing {
    rounds: usize,
    points: Vec<Points>,
    scores: Vec<Points>,
}

impl Standing {
    fn after(tournament: &Tournament, rounds: usize, cards: &Cards) -> Self {
        let system = &tournament.settings.points;
        let mut points = tournament.adjustments_after(rounds);
        for (index, total) in Competitor::all(points.len()).zip(&mut points) {
            *total +=
                cards.of(index)[..rounds].iter().map(|&outcome| points_of(outcome, system)).sum();
        }
        let extras = virtual_points(tournament, Round::from_index(rounds));
        let scores = points.iter().zip(extras).map(|(&points, extra)| points + extra).collect();
        Self { rounds, points, scores }
    }

    /// The player's float in the round that was paired from this standing.
    fn float(&self, index: Competitor, card: &[Outcome], system: &PointSystem) -> Option<Float> {
        let outcome = card[self.rounds];
        let Some((opponent, _)) = played(outcome) else {
            return (system.of(outcome) > system.loss).then_some(Float::Down);
        };
        match self.scores[index].cmp(&self.scores[opponent]) {
            Ordering::Greater => Some(Float::Down),
            Ordering::Less => Some(Float::Up),
            Ordering::Equal => None,
        }
    }
}
