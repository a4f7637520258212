//! The tournament seen from each player: what every round brought them.

use super::{ByeKind, Competitor, EntryId, GameResult, Points, Round, Score, Tournament};
use crate::game::Side;

/// One round of one player or team.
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

    fn at(result: Option<GameResult>, side: Side, opponent: Competitor, rated: bool) -> Self {
        let Some(result) = result else {
            return Self::Pending { opponent, side };
        };
        if !result.is_played() {
            return Self::Forfeit { opponent, side, won: result.winner() == Some(side) };
        }
        let score = result.score(side);
        Self::Game { opponent, side, score, rated }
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

    pub fn rounds(&self) -> usize {
        self.rounds
    }

    fn set(&mut self, competitor: Competitor, round: usize, outcome: Outcome) {
        self.outcomes[competitor.index() * self.rounds + round] = outcome;
    }

    /// Writes a meeting of White and Black on both their cards.
    pub(super) fn enter(
        &mut self,
        round: usize,
        [white, black]: [Competitor; 2],
        result: Option<GameResult>,
        rated: bool,
    ) {
        self.set(white, round, Outcome::at(result, Side::White, black, rated));
        self.set(black, round, Outcome::at(result, Side::Black, white, rated));
    }
}

impl Tournament {
    /// The players' cards over the first `rounds` rounds. A round that is not paired shows its
    /// booked byes. In a match, a win against an empty seat shows as a full-point bye.
    pub fn cards(&self, rounds: usize) -> Cards {
        let indices = self.entry_indices();
        let player = |id: &EntryId| Competitor::from_index(indices[id]);
        let is_scored = |id: &EntryId| (!self.is_of_teams()).then(|| player(id));
        let mut cards = self.cards_of_byes(self.entries.len(), rounds, is_scored);
        for (round, paired) in self.rounds.iter().take(rounds).enumerate() {
            for board in &paired.boards {
                let players = [player(&board.white), player(&board.black)];
                cards.enter(round, players, board.result, board.rated);
            }
            for slot in paired.matches.iter().flat_map(|held| &held.slots) {
                if let [Some(alone), None] | [None, Some(alone)] = slot.players {
                    cards.set(player(&alone), round, Outcome::Bye(ByeKind::Full));
                }
            }
        }
        cards
    }

    /// Cards that hold only the byes of those whom `find` knows.
    pub(super) fn cards_of_byes(
        &self,
        count: usize,
        rounds: usize,
        find: impl Fn(&EntryId) -> Option<Competitor>,
    ) -> Cards {
        let mut cards = Cards { rounds, outcomes: vec![Outcome::Absent; count * rounds] };
        for ((round, id), &kind) in self.byes.iter().take_while(|(key, _)| key.0.index() < rounds) {
            if let Some(competitor) = find(id) {
                cards.set(competitor, round.index(), Outcome::Bye(kind));
            }
        }
        cards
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
        let counts = |round: Round| round.index() < rounds && !self.is_of_teams();
        for adjustment in self.adjustments.iter().filter(|adjustment| counts(adjustment.round)) {
            totals[self.index_of(adjustment.entry)] += adjustment.points;
        }
        totals
    }
}
