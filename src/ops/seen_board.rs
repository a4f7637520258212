//! A board as an action names it, with the players whom its user saw there.

use super::{Author, Change, Snapshot};
use crate::error::{Error, Result, View};
use crate::game::Side;
use crate::text::{Coded, Message, msg};
use crate::tournament::{Board, BoardNumber, EntryId, Round, Tournament, TournamentId};

#[derive(Debug, Clone, Copy)]
pub struct SeenBoard {
    pub tournament: TournamentId,
    pub round: Round,
    pub number: BoardNumber,
    /// White and Black, where the front knows them.
    pub players: [Option<EntryId>; 2],
}

/// The [`SeenBoard`] of an action with the fields `tournament`, `round`, `board`, `white` and `black`.
macro_rules! seen_board {
    ($action:expr) => {
        $crate::ops::SeenBoard {
            tournament: $action.tournament,
            round: $action.round,
            number: $action.board,
            players: [$action.white, $action.black],
        }
    };
}
pub(crate) use seen_board;

impl SeenBoard {
    /// The board, unless it has been paired again, or its round is closed to the change's author.
    pub fn find(self, change: &Change<'_>) -> Result<Board> {
        let board = self.find_in_any_round(change)?;
        self.check_open(change).map(|()| board)
    }

    pub fn find_in_any_round(self, change: &Change<'_>) -> Result<Board> {
        let tournament = change.view(self.tournament)?;
        let [white, black] = self.players;
        let board = match tournament.find_board(self.round, self.number) {
            Err(gone) if white.or(black).is_some() => {
                return Err(self.stale(change, gone.message())?);
            }
            found => *found?,
        };
        if white.is_some_and(|id| id != board.white) || black.is_some_and(|id| id != board.black) {
            let game = describe(&tournament, &board);
            let now =
                msg!("board-other-players", round = self.round, board = self.number, game = game);
            return Err(self.stale(change, &now)?);
        }
        Ok(board)
    }

    pub fn check_open(self, change: &Change<'_>) -> Result<()> {
        if change.author().is_assistant()
            && !change.view(self.tournament)?.is_round_open(self.round)
        {
            return Err(Error::refused(msg!("round-closed", round = self.round))
                .hint(msg!("ask-the-chief-hint")));
        }
        Ok(())
    }

    /// The refusal for a user who saw something other than what is there `now`.
    pub fn stale(self, event: &Snapshot<'_>, now: &Message) -> Result<Error> {
        let by = self.last_author(event)?.map(|by| msg!("board-changed-by", author = by.name()));
        Ok(Error::stale(now.clone()).with_details(by).hint(View::Pairings(Some(self.round))))
    }

    pub fn last_author(self, event: &Snapshot<'_>) -> Result<Option<Author>> {
        event.last_at_board(self.tournament, self.round, self.number)
    }
}

impl Tournament {
    /// Whether a round is the latest or still lacks a result, and is not held back.
    pub fn is_round_open(&self, round: Round) -> bool {
        let mut boards = self.round(round).into_iter().flat_map(|paired| &paired.boards);
        (self.latest_round() == Some(round) || boards.any(|board| board.result.is_none()))
            && self.held_round().is_none_or(|held| round < held)
    }
}

/// The players and the result, with the winner named so that a result typed backwards shows.
pub fn describe(tournament: &Tournament, board: &Board) -> Message {
    let name = |player| match (tournament.entry(player).name(), tournament.team_of(player)) {
        (name, Some(team)) => format!("{name} ({})", team.name),
        (name, None) => name.to_owned(),
    };
    let [white, black] = &[board.white, board.black].map(name);
    let Some(result) = board.result else {
        return msg!("log-game-open", white = white, black = black);
    };
    let winner = result.winner().map(|side| if side == Side::White { white } else { black });
    let code = result.code();
    match (winner, result.is_played()) {
        (Some(winner), true) => {
            msg!("log-game-won", white = white, black = black, result = code, winner = winner)
        }
        (Some(winner), false) => {
            msg!("log-game-forfeited", white = white, black = black, result = code, winner = winner)
        }
        (None, true) if result.is_ruling() => {
            msg!("log-game-ruled", white = white, black = black, result = code)
        }
        (None, true) => msg!("log-game-drawn", white = white, black = black, result = code),
        (None, false) => msg!("log-game-unplayed", white = white, black = black, result = code),
    }
}
