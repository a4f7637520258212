//! What the rounds so far mean for each player's next pairing.

use std::cmp::{Ordering, Reverse};

use rustc_hash::FxHashSet;

use super::acceleration::virtual_points;
use super::colour::Colours;
use crate::game::Side;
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
    /// Whether this round's pairing takes the player.
    pub takes_part: bool,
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
                    colours: played
                        .clone()
                        .fold(Colours::default(), |colours, (_, side)| colours.then(side)),
                    unplayed_games: (card.len() - played.count()) as u8,
                    free_win: card
                        .iter()
                        .position(|&outcome| is_free_win(outcome, system))
                        .map(Round::from_index),
                    is_topscorer: is_last_round
                        && 2 * i64::from(now.scores[index].hundredths()) > most_points,
                    takes_part,
                    has_odd_number,
                    floats: past
                        .each_ref()
                        .map(|standing| standing.as_ref()?.float(index, card, system)),
                }
            });
        players.collect()
    }

    /// Smaller for a higher-ranked player.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.index)
    }

    pub fn floated(&self, float: Float, when: Past) -> bool {
        self.floats[when as usize] == Some(float)
    }
}

/// The opponent and the player's colour, if the game was played. One with no result yet counts.
pub fn played(outcome: Outcome) -> Option<(Competitor, Side)> {
    outcome.pairing().filter(|_| !matches!(outcome, Outcome::Forfeit { .. }))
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

/// For the next round, everyone available. For a paired round, those who were in its pairing.
fn taking_part(tournament: &Tournament, round: Round) -> Vec<bool> {
    let Some(paired) = tournament.round(round) else {
        return tournament
            .entries
            .iter()
            .map(|entry| tournament.is_available(entry, round))
            .collect();
    };
    let seated = paired.boards.iter().flat_map(|board| [board.white, board.black]);
    let byes = tournament
        .byes_in(round)
        .filter(|&(_, kind)| kind == ByeKind::Pairing)
        .map(|(entry, _)| entry);
    let in_pairing: FxHashSet<_> = seated.chain(byes).collect();
    tournament.entries.iter().map(|entry| in_pairing.contains(&entry.id)).collect()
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
