//! A paired round: its boards, their results, and the kinds of bye.

use super::{BoardNumber, EntryId, Match};
use crate::game::Side;
use crate::text::{Coded, Message, coded_enum, msg};

/// The boards of one round, in order of number.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PairedRound {
    pub boards: Vec<Board>,
    /// In order of their boards, if teams meet.
    pub matches: Vec<Match>,
}

impl PairedRound {
    /// A round of single games.
    pub fn of(boards: Vec<Board>) -> Self {
        Self { boards, matches: Vec::new() }
    }

    /// The pairs of the round: its boards, or its matches. A match stands as a board of its two
    /// teams, with the number of its first board and no result.
    pub fn meetings(&self) -> impl Iterator<Item = Board> {
        let boards = if self.matches.is_empty() { &self.boards[..] } else { &[] };
        let matches = self.matches.iter().filter_map(|held| {
            let meeting = Board::new(held.slots.first()?.number, held.teams[0], held.teams[1]);
            Some(Board { by_hand: held.by_hand, ..meeting })
        });
        matches.chain(boards.iter().copied())
    }

    /// White and Black of each meeting.
    pub fn pairs(&self) -> impl Iterator<Item = (EntryId, EntryId)> {
        self.meetings().map(|meeting| (meeting.white, meeting.black))
    }

    pub fn meeting_of(&self, competitor: EntryId) -> Option<Board> {
        self.meetings().find(|meeting| meeting.side_of(competitor).is_some())
    }

    /// Takes a competitor's board or match out of the round, and gives the boards that go with it.
    pub fn take_out(&mut self, competitor: EntryId) -> Vec<Board> {
        let held = self.matches.extract_if(.., |held| held.teams.contains(&competitor)).next();
        let slots = held.map(|held| held.slots).unwrap_or_default();
        let goes = |board: &mut Board| {
            board.side_of(competitor).is_some()
                || slots.iter().any(|slot| slot.number == board.number)
        };
        self.boards.extract_if(.., goes).collect()
    }

    /// Marks the meetings of these competitors as the arbiter's own choice.
    pub fn mark_by_hand(&mut self, is_chosen: impl Fn(EntryId) -> bool) {
        self.boards.iter_mut().for_each(|board| board.by_hand |= is_chosen(board.white));
        self.matches.iter_mut().for_each(|held| held.by_hand |= is_chosen(held.teams[0]));
    }

    pub fn board_of(&self, entry: EntryId) -> Option<&Board> {
        self.boards.iter().find(|board| board.side_of(entry).is_some())
    }

    /// The boards that hold up the next round: no result, and not postponed.
    pub fn missing_results(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| board.result.is_none() && !board.postponed)
    }

    /// A forfeit can be known days ahead, so only a played game shows that a round has begun.
    pub fn has_begun(&self) -> bool {
        self.boards.iter().any(|board| board.result.is_some_and(GameResult::is_played))
    }
}

/// Two players at one board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub number: BoardNumber,
    pub white: EntryId,
    pub black: EntryId,
    pub result: Option<GameResult>,
    /// False for a game that is played but kept out of the ratings.
    pub rated: bool,
    /// The game is still to be played, and counts as a draw for pairing. A result clears this.
    pub postponed: bool,
    /// Its result came while it was postponed, so it is postponed again if it loses that result.
    pub was_postponed: bool,
    /// The arbiter chose this pair or its colours, not the engine.
    pub by_hand: bool,
}

impl Board {
    pub fn new(number: BoardNumber, white: EntryId, black: EntryId) -> Self {
        Self {
            number,
            white,
            black,
            result: None,
            rated: true,
            postponed: false,
            was_postponed: false,
            by_hand: false,
        }
    }

    /// The same board with another result, or with none.
    pub fn with_result(self, result: Option<GameResult>) -> Self {
        let is_put_off = self.postponed || self.was_postponed;
        Self {
            result,
            postponed: is_put_off && result.is_none(),
            was_postponed: is_put_off && result.is_some(),
            ..self
        }
    }

    pub fn player(&self, side: Side) -> EntryId {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    pub fn side_of(&self, entry: EntryId) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self.player(side) == entry)
    }
}

/// How a played game ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

coded_enum! {
    /// The official result of a board.
    pub enum GameResult {
        WhiteWins = "1-0",
        BlackWins = "0-1",
        Draw = "1/2-1/2",
        WhiteWinsByForfeit = "1-0f",
        BlackWinsByForfeit = "0-1f",
        DoubleForfeit = "0-0f",
        /// The arbiter's ruling on a game that was played: White draws and Black loses.
        WhiteDraws = "1/2-0",
        BlackDraws = "0-1/2",
        BothLose = "0-0",
    }
}

impl GameResult {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::WhiteWins | Self::WhiteWinsByForfeit => Some(Side::White),
            Self::BlackWins | Self::BlackWinsByForfeit => Some(Side::Black),
            Self::Draw
            | Self::DoubleForfeit
            | Self::WhiteDraws
            | Self::BlackDraws
            | Self::BothLose => None,
        }
    }

    pub fn is_played(self) -> bool {
        !matches!(self, Self::WhiteWinsByForfeit | Self::BlackWinsByForfeit | Self::DoubleForfeit)
    }

    /// Whether only an arbiter can give it, since the two scores do not add up to a game's.
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::WhiteDraws | Self::BlackDraws | Self::BothLose)
    }

    /// What one side has of it, whether or not the game was played.
    pub fn score(self, side: Side) -> Score {
        match (self, side) {
            (Self::Draw, _) | (Self::WhiteDraws, Side::White) | (Self::BlackDraws, Side::Black) => {
                Score::Draw
            }
            _ if self.winner() == Some(side) => Score::Win,
            _ => Score::Loss,
        }
    }

    /// The result of a played game that gives White and Black these scores, if there is one.
    pub fn of_scores(scores: [Score; 2]) -> Option<Self> {
        let mut played = Self::ALL.iter().copied().filter(|result| result.is_played());
        played.find(|result| [Side::White, Side::Black].map(|side| result.score(side)) == scores)
    }

    /// As a wall list shows it. A spreadsheet takes none of these for a date or a formula.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::WhiteWins => "1–0",
            Self::BlackWins => "0–1",
            Self::Draw => "½–½",
            Self::WhiteWinsByForfeit => "1–0f",
            Self::BlackWinsByForfeit => "0–1f",
            Self::DoubleForfeit => "0–0f",
            Self::WhiteDraws => "½–0",
            Self::BlackDraws => "0–½",
            Self::BothLose => "0–0",
        }
    }

    /// The same outcome for each player, once they have changed colours.
    pub fn mirrored(self) -> Self {
        match self {
            Self::WhiteWins => Self::BlackWins,
            Self::BlackWins => Self::WhiteWins,
            Self::WhiteWinsByForfeit => Self::BlackWinsByForfeit,
            Self::BlackWinsByForfeit => Self::WhiteWinsByForfeit,
            Self::WhiteDraws => Self::BlackDraws,
            Self::BlackDraws => Self::WhiteDraws,
            Self::Draw | Self::DoubleForfeit | Self::BothLose => self,
        }
    }
}

coded_enum! {
    /// Why a player has no board in a round.
    pub enum ByeKind {
        /// The pairing-allocated bye (PAB): the player left over in an odd field.
        Pairing = "pairing",
        Full = "full",
        Half = "half",
        Zero = "zero",
        /// The round that a round robin with an odd field leaves free. It scores nothing.
        Free = "free",
    }
}

impl ByeKind {
    pub fn name(self) -> Message {
        match self {
            Self::Pairing => msg!("bye-kind-pairing"),
            Self::Full => msg!("bye-kind-full"),
            Self::Half => msg!("bye-kind-half"),
            Self::Zero => msg!("bye-kind-zero"),
            Self::Free => msg!("bye-kind-free"),
        }
    }
}
