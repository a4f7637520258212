//! What the rounds gave: a player's points, or one of a team's two scores.

use crate::tournament::{ByeKind, Competitor, Outcome, Points, TeamScore, Tournament};

/// One way of scoring the rounds.
#[derive(Debug, Clone)]
pub struct Scoring {
    /// `None` for players.
    pub of_teams: Option<TeamScore>,
    pub win: Points,
    pub draw: Points,
    /// In the order of the outcomes.
    pub earned: Vec<Points>,
    /// Each competitor's penalties and bonuses.
    pub adjustments: Vec<Points>,
}

impl Scoring {
    /// `outcomes` are those that count, competitor by competitor and round by round.
    pub fn of(
        tournament: &Tournament,
        rounds: usize,
        outcomes: &[Outcome],
        of_teams: Option<TeamScore>,
    ) -> Self {
        let adjustments = match of_teams {
            Some(score) => tournament.team_adjustments_after(rounds, score),
            None => tournament.adjustments_after(rounds),
        };
        let points = match of_teams {
            None => tournament.settings.points,
            Some(TeamScore::Match) => tournament.settings.matches.point_system(),
            Some(TeamScore::Game) => {
                let [win, draw] =
                    [ByeKind::Full, ByeKind::Half].map(|on_all| tournament.bye_game_points(on_all));
                let earned = game_points(tournament, rounds, outcomes);
                return Self { of_teams, win, draw, earned, adjustments };
            }
        };
        let earned = outcomes.iter().map(|&outcome| points.of(outcome)).collect();
        Self { of_teams, win: points.win, draw: points.draw, earned, adjustments }
    }
}

fn game_points(tournament: &Tournament, rounds: usize, outcomes: &[Outcome]) -> Vec<Points> {
    let cards = tournament.team_cards(rounds);
    let earned = |(at, &outcome): (usize, &Outcome)| match outcome {
        Outcome::Bye(ByeKind::Free) => Points::ZERO,
        _ => cards.points(Competitor::from_index(at / rounds), at % rounds, TeamScore::Game),
    };
    outcomes.iter().enumerate().map(earned).collect()
}
