//! What the rounds so far mean for each team's next pairing.

use std::cmp::Reverse;

use super::colour::{Claim, Ground};
use crate::game::Side;
use crate::pairing::acceleration::virtual_points;
use crate::pairing::field::{self, Member, played};
use crate::tournament::{
    ByeKind, Cards, Competitor, GameResult, Outcome, Points, Round, Tournament,
};

/// The teams of one round, by score and then by number.
pub type Field<'a> = field::Field<'a, Contender>;

/// A team as the round to be paired finds it.
#[derive(Debug, Clone)]
pub struct Contender {
    pub team: Competitor,
    /// The primary score.
    pub points: Points,
    /// The primary score and this round's virtual points.
    pub score: Points,
    /// The secondary score, if it helps to give colours.
    secondary: Option<Points>,
    pub claim: Claim,
    /// It met a team with another score in the last round (1.5). In the last two rounds none has.
    pub is_floater: bool,
    free_win: Option<Round>,
}

impl Contender {
    /// Whether this is the first team of the two (4.2).
    pub fn is_before(&self, other: &Self) -> bool {
        let key = |one: &Self| (one.points, one.secondary, Reverse(one.team));
        key(self) > key(other)
    }
}

impl Member for Contender {
    type Ground = Ground;

    /// A board with no result yet counts as a draw.
    fn all(tournament: &Tournament, round: Round, _: &Cards) -> Vec<Self> {
        let (rules, before) = (&tournament.settings.matches, round.index());
        let cards = tournament.team_cards_with(before, Some(GameResult::Draw));
        let scores_after = |rounds| -> Vec<Points> {
            let points = tournament.team_totals(&cards, rounds, rules.primary).into_iter();
            let extras = virtual_points(tournament, Round::from_index(rounds));
            points.zip(extras).map(|(points, extra)| points + extra).collect()
        };
        let [points, secondary] = [rules.primary, rules.primary.other()]
            .map(|score| tournament.team_totals(&cards, before, score));
        let (scores, last_scores) = (scores_after(before), scores_after(before.saturating_sub(1)));
        let last_round = tournament.total_rounds();
        let floats_count = last_round.is_none_or(|last| round.next() < last);
        let contender = |team| {
            let card = cards.outcomes.of(team);
            let history = card.iter().filter_map(|&outcome| Some(played(outcome)?.1)).collect();
            let last_opponent = card.last().and_then(|&outcome| played(outcome));
            Self {
                team,
                points: points[team],
                score: scores[team],
                secondary: rules.secondary_gives_colours.then(|| secondary[team]),
                claim: Claim::new(history, rules.colour_preferences, Some(round) == last_round),
                is_floater: floats_count
                    && last_opponent.is_some_and(|(met, _)| last_scores[met] != last_scores[team]),
                free_win: card.iter().position(is_free_win).map(Round::from_index),
            }
        };
        Competitor::all(tournament.teams.len()).map(contender).collect()
    }

    fn competitor(&self) -> Competitor {
        self.team
    }

    fn score(&self) -> Points {
        self.score
    }

    fn board_points(&self) -> Points {
        self.score
    }

    fn free_win(&self) -> Option<Round> {
        self.free_win
    }

    fn colour(&self, other: &Self, tournament: &Tournament, _: Round) -> (Side, Ground) {
        let (first, second) = if self.is_before(other) { (self, other) } else { (other, self) };
        let initial = tournament.settings.pairing.first_colour;
        let is_odd = tournament.teams[first.team].number.0 % 2 == 1;
        let (side, ground) =
            first.claim.against(second.claim, if is_odd { initial } else { !initial });
        (if first.team == self.team { side } else { !side }, ground)
    }
}

fn is_free_win(outcome: &Outcome) -> bool {
    matches!(
        outcome,
        Outcome::Bye(ByeKind::Pairing | ByeKind::Full) | Outcome::Forfeit { won: true, .. }
    )
}
