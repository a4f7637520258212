//! Putting a game off.

use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{BoardNumber, EntryId, Round, System, TournamentId};

/// Marks a game as postponed, so that it no longer holds up the next round, or takes the mark off.
#[derive(Debug, Clone, Deserialize)]
pub struct Postpone {
    pub tournament: TournamentId,
    /// The default is the latest.
    pub round: Option<Round>,
    pub board: BoardNumber,
    #[serde(default)]
    pub cancel: bool,
    /// The players who were seen at the board.
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
}

impl Action for Postpone {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (round, _) = tournament.find_round(self.round)?;
            let (number, postponed) = (self.board, !self.cancel);
            let board = tournament.find_board_mut(round, number)?;
            if self.white.is_some_and(|seen| seen != board.white)
                || self.black.is_some_and(|seen| seen != board.black)
            {
                return Err(
                    Error::stale(msg!("changed-since-shown")).hint(View::Pairings(Some(round)))
                );
            }
            if let Some(result) = board.result {
                let result = result.to_string();
                return Err(Error::refused(msg!(
                    "postpone-has-result",
                    board = number,
                    result = result
                ))
                .hint(View::Pairings(Some(round))));
            }
            board.postponed = postponed;
            let [white, black] = [board.white, board.black].map(|id| tournament.entry(id).name());
            let game = msg!("log-seat-board", board = number, white = white, black = black);
            if !postponed {
                return Ok(Done::new(msg!(
                    "log-postponement-cancelled",
                    round = round,
                    game = game
                )));
            }
            let note = match tournament.settings.system {
                System::Knockout => msg!("postpone-knockout"),
                _ => msg!("postpone-result-later", board = number, round = round),
            };
            Ok(Done::new(msg!("log-postponed", round = round, game = game)).noting([note]))
        })
    }
}
