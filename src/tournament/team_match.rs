//! A match of two teams: its row of slots, and what they add up to.

use std::cmp::Ordering;

use super::settings::matches::MatchRules;
use super::{Board, BoardNumber, EntryId, GameResult, Lineup, PairedRound, PointSystem, Points};
use crate::game::Side;

/// Two teams in one round. Wherever a match has a pair of anything, White's is first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    /// The team that has White on board 1, and the other.
    pub teams: [EntryId; 2],
    /// From board 1 down.
    pub slots: Vec<Slot>,
    /// The arbiter chose this pair or its colours, not the engine.
    pub by_hand: bool,
}

/// One board of a match. With both seats taken, the round has a [`Board`] of this number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub number: BoardNumber,
    /// The player of each of the match's teams, whatever their own colour.
    pub players: [Option<EntryId>; 2],
}

/// How a match stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MatchScore {
    /// So far.
    pub game_points: [Points; 2],
    /// The match read as one game of its two teams. It has none while a board is still out.
    pub result: Option<GameResult>,
}

impl Match {
    pub fn team(&self, side: Side) -> EntryId {
        self.teams[side as usize]
    }

    pub fn side_of(&self, team: EntryId) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self.team(side) == team)
    }

    pub fn lineup(&self, side: Side) -> Lineup {
        self.slots.iter().map(|slot| slot.player(side)).collect()
    }
}

impl Slot {
    /// The player of the team that has this side in the match.
    pub fn player(&self, team: Side) -> Option<EntryId> {
        self.players[team as usize]
    }

    /// The board of two players, of whom White's team's has `colour`.
    pub fn new_board(&self, colour: Side) -> Option<Board> {
        Some(Board::new(self.number, self.player(colour)?, self.player(!colour)?))
    }
}

impl MatchScore {
    /// Adds up a match's boards, each with its result as [`PairedRound::slot_result`] gives it.
    pub fn of(results: impl Iterator<Item = Option<GameResult>>, points: &PointSystem) -> Self {
        let (mut game_points, mut has_won) = ([Points::ZERO; 2], [false; 2]);
        let (mut is_over, mut is_played) = (true, false);
        for result in results {
            let Some(result) = result else {
                is_over = false;
                continue;
            };
            is_played |= result.is_played();
            for side in [Side::White, Side::Black] {
                game_points[side as usize] += points.of_result(result, side);
                has_won[side as usize] |= result.winner() == Some(side);
            }
        }
        let result = match has_won {
            [false, false] if !is_played => GameResult::DoubleForfeit,
            [true, false] if !is_played => GameResult::WhiteWinsByForfeit,
            [false, true] if !is_played => GameResult::BlackWinsByForfeit,
            _ => match game_points[0].cmp(&game_points[1]) {
                Ordering::Greater => GameResult::WhiteWins,
                Ordering::Less => GameResult::BlackWins,
                Ordering::Equal => GameResult::Draw,
            },
        };
        Self { game_points, result: is_over.then_some(result) }
    }
}

impl PairedRound {
    /// Adds a match, and a board for each slot with two players. Its slots are numbered on from
    /// the last match's, or from `first_board`. A line-up that is short leaves the last boards empty.
    pub fn add_match(
        &mut self,
        rules: &MatchRules,
        first_board: BoardNumber,
        teams: [EntryId; 2],
        lineups: [&[Option<EntryId>]; 2],
    ) {
        let last = self.matches.last().and_then(|last| last.slots.last());
        let first = last.map_or(first_board.0, |slot| slot.number.0.saturating_add(1));
        let slot = |(board, number)| Slot {
            number: BoardNumber(number),
            players: lineups.map(|lineup| lineup.get(board).copied().flatten()),
        };
        let slots: Vec<Slot> = (0..rules.board_count()).zip(first..=u16::MAX).map(slot).collect();
        let boards = slots.iter().enumerate();
        self.boards.extend(boards.filter_map(|(board, slot)| slot.new_board(rules.colour(board))));
        self.matches.push(Match { teams, slots, by_hand: false });
    }

    /// The boards of the round, with those of its matches that have an empty seat.
    pub fn board_count(&self) -> usize {
        self.boards.len().max(self.matches.iter().map(|held| held.slots.len()).sum())
    }

    /// The team's match, with its index in the round.
    pub fn match_of(&self, team: EntryId) -> Option<(usize, &Match)> {
        self.matches.iter().enumerate().find(|(_, held)| held.teams.contains(&team))
    }

    /// The index of the match that holds this board number, and of the board in that match.
    pub fn place_of(&self, number: BoardNumber) -> Option<(usize, usize)> {
        let begins_by = |held: &Match| held.slots.first().is_some_and(|slot| slot.number <= number);
        let index = self.matches.partition_point(begins_by).checked_sub(1)?;
        Some((index, self.matches[index].slots.iter().position(|slot| slot.number == number)?))
    }

    /// The board of a slot with two players.
    pub fn board_at(&self, slot: &Slot) -> Option<&Board> {
        let index = self.boards.binary_search_by_key(&slot.number, |board| board.number).ok()?;
        Some(&self.boards[index])
    }

    /// Which of a match's two teams has White on its board with this index. The players may have
    /// sat down otherwise than the rules say.
    pub fn white_at(&self, rules: &MatchRules, slot: &Slot, index: usize) -> Side {
        let as_seated =
            self.board_at(slot).and_then(|board| board.side_of(slot.player(Side::White)?));
        as_seated.unwrap_or(rules.colour(index))
    }

    /// A slot's result as the teams see it: `1-0` is a win for the team that has White in the
    /// match, whatever its player's colour. An empty seat has lost by forfeit.
    pub fn slot_result(&self, slot: &Slot) -> Option<GameResult> {
        match slot.players {
            [None, None] => Some(GameResult::DoubleForfeit),
            [Some(_), None] => Some(GameResult::WhiteWinsByForfeit),
            [None, Some(_)] => Some(GameResult::BlackWinsByForfeit),
            [Some(first), Some(_)] => {
                let board = self.board_at(slot)?;
                let result = board.result?;
                Some(if board.white == first { result } else { result.mirrored() })
            }
        }
    }

    pub fn score(&self, of: &Match, points: &PointSystem) -> MatchScore {
        MatchScore::of(of.slots.iter().map(|slot| self.slot_result(slot)), points)
    }
}

/// Each board's number times the points scored on it, summed, in hundredths. Lower is better.
pub fn board_count(totals: &[Points]) -> i64 {
    totals.iter().zip(1..).map(|(points, number)| number * i64::from(points.hundredths())).sum()
}
