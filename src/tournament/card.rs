//! The tournament seen from each player: what every round brought them.

use super::{Board, ByeKind, Competitor, Points, Round, Tournament};
use crate::game::Side;

/// How a played game ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

/// One round of one player. An opponent is an index into [`Tournament::entries`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Game {
        opponent: Competitor,
        side: Side,
        score: Score,
        rated: bool,
    },
    Forfeit {
        opponent: Competitor,
        side: Side,
        won: bool,
    },
    /// Paired, with no result yet.
    Pending {
        opponent: Competitor,
        side: Side,
    },
    Bye(ByeKind),
    /// No board and no bye, as before a late entry or after a withdrawal. It counts as a
    /// zero-point bye.
    Absent,
}

impl Outcome {
    /// The opponent and this player's own side, if the round gave them a board.
    pub fn pairing(self) -> Option<(Competitor, Side)> {
        match self {
            Self::Game { opponent, side, .. }
            | Self::Forfeit { opponent, side, .. }
            | Self::Pending { opponent, side } => Some((opponent, side)),
            Self::Bye(_) | Self::Absent => None,
        }
    }

    fn at(board: &Board, side: Side, opponent: Competitor) -> Self {
        let Some(result) = board.result else {
            return Self::Pending { opponent, side };
        };
        if !result.is_played() {
            return Self::Forfeit { opponent, side, won: result.winner() == Some(side) };
        }
        let score = match result.winner() {
            Some(winner) if winner == side => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        };
        Self::Game { opponent, side, score, rated: board.rated }
    }
}

/// Every player's outcomes over the first rounds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cards {
    rounds: usize,
    outcomes: Vec<Outcome>,
}

impl Cards {
    /// The outcomes of the player at this index, from round 1.
    pub fn of(&self, competitor: Competitor) -> &[Outcome] {
        &self.outcomes[competitor.index() * self.rounds..][..self.rounds]
    }
}

impl Tournament {
    /// The cards over the first `rounds` rounds. A round that is not paired shows its booked byes.
    pub fn cards(&self, rounds: usize) -> Cards {
        let index = self.entry_indices();
        let mut outcomes = vec![Outcome::Absent; self.entries.len() * rounds];
        for (&(round, entry), &kind) in
            self.byes.iter().take_while(|(key, _)| key.0.index() < rounds)
        {
            outcomes[index[&entry] * rounds + round.index()] = Outcome::Bye(kind);
        }
        for (round, paired) in self.rounds.iter().take(rounds).enumerate() {
            for board in &paired.boards {
                let (white, black) = (index[&board.white], index[&board.black]);
                outcomes[white * rounds + round] =
                    Outcome::at(board, Side::White, Competitor::from_index(black));
                outcomes[black * rounds + round] =
                    Outcome::at(board, Side::Black, Competitor::from_index(white));
            }
        }
        Cards { rounds, outcomes }
    }

    /// Each player's points after the first `rounds` rounds, with penalties and bonuses.
    pub fn points_after(&self, rounds: usize) -> Vec<Points> {
        let cards = self.cards(rounds);
        let mut totals = self.adjustments_after(rounds);
        for (player, total) in Competitor::all(totals.len()).zip(&mut totals) {
            *total +=
                cards.of(player).iter().map(|&outcome| self.settings.points.of(outcome)).sum();
        }
        totals
    }

    /// The sum of each player's penalties and bonuses in the first `rounds` rounds.
    pub fn adjustments_after(&self, rounds: usize) -> Vec<Points> {
        let mut totals = vec![Points::ZERO; self.entries.len()];
        let counts = |round: Round| round.index() < rounds;
        for adjustment in self.adjustments.iter().filter(|adjustment| counts(adjustment.round)) {
            totals[self.index_of(adjustment.entry)] += adjustment.points;
        }
        totals
    }
}
