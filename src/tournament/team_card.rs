//! A tournament of matches seen from each team: what every round brought it.

use super::settings::matches::TeamScore;
use super::{
    ByeKind, Cards, Competitor, GameResult, MatchScore, Outcome, PointSystem, Points, Tournament,
};
use crate::game::Side;

/// Every team's rounds, each with its two scores. An [`Outcome::Game`] is a played match.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TeamCards {
    pub outcomes: Cards,
    /// Team by team, and round by round. A match that is not over has those scored so far.
    game_points: Vec<Points>,
    match_points: PointSystem,
}

impl TeamCards {
    /// What a team scored in the round with this index.
    pub fn points(&self, team: Competitor, round: usize, score: TeamScore) -> Points {
        match score {
            TeamScore::Match => self.match_points.of(self.outcomes.of(team)[round]),
            TeamScore::Game => self.game_points[team.index() * self.outcomes.rounds() + round],
        }
    }
}

impl Tournament {
    /// The teams' cards over the first `rounds` rounds. A round that is not paired shows its
    /// booked byes.
    pub fn team_cards(&self, rounds: usize) -> TeamCards {
        self.team_cards_with(rounds, None)
    }

    /// As [`team_cards`](Self::team_cards), with this result on every board that has none yet.
    pub fn team_cards_with(&self, rounds: usize, open_boards: Option<GameResult>) -> TeamCards {
        let (indices, points) = (self.competitor_indices(), &self.settings.points);
        let mut outcomes =
            self.cards_of_byes(self.teams.len(), rounds, |id| indices.get(id).copied());
        let of_bye = |&outcome: &Outcome| match outcome {
            Outcome::Bye(kind) => self.bye_game_points(kind),
            _ => Points::ZERO,
        };
        let all = Competitor::all(self.teams.len()).flat_map(|team| outcomes.of(team));
        let mut game_points: Vec<Points> = all.map(of_bye).collect();
        for (round, paired) in self.rounds.iter().take(rounds).enumerate() {
            for held in &paired.matches {
                let results =
                    held.slots.iter().map(|slot| paired.slot_result(slot).or(open_boards));
                let score = MatchScore::of(results, points);
                let teams = held.teams.map(|team| indices[&team]);
                outcomes.enter(round, teams, score.result, false);
                for side in [Side::White, Side::Black].map(|side| side as usize) {
                    game_points[teams[side].index() * rounds + round] = score.game_points[side];
                }
            }
        }
        TeamCards { outcomes, game_points, match_points: self.settings.matches.point_system() }
    }

    /// The game points of a team's bye.
    pub fn bye_game_points(&self, kind: ByeKind) -> Points {
        let (rules, points) = (&self.settings.matches, &self.settings.points);
        let on_every_board = |points| std::iter::repeat_n(points, rules.board_count()).sum();
        match kind {
            ByeKind::Pairing => rules.bye_game_points.unwrap_or(on_every_board(points.draw)),
            ByeKind::Full => on_every_board(points.win),
            ByeKind::Half => on_every_board(points.draw),
            ByeKind::Zero | ByeKind::Free => Points::ZERO,
        }
    }

    /// Each team's total over the first `rounds` rounds of the cards, with penalties and bonuses.
    pub fn team_totals(&self, cards: &TeamCards, rounds: usize, score: TeamScore) -> Vec<Points> {
        let mut totals = self.team_adjustments_after(rounds, score);
        for (team, total) in Competitor::all(totals.len()).zip(&mut totals) {
            *total += (0..rounds).map(|round| cards.points(team, round, score)).sum();
        }
        totals
    }

    /// The sum of each team's penalties and bonuses in the first `rounds` rounds.
    pub fn team_adjustments_after(&self, rounds: usize, score: TeamScore) -> Vec<Points> {
        let mut totals = vec![Points::ZERO; self.teams.len()];
        for adjustment in self.adjustments.iter().filter(|made| made.round.index() < rounds) {
            if let Some(team) = self.teams.iter().position(|team| team.id == adjustment.entry) {
                totals[team] += match score {
                    TeamScore::Match => adjustment.points,
                    TeamScore::Game => adjustment.game_points,
                };
            }
        }
        totals
    }
}
