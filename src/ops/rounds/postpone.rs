//! Putting a game off.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, System};

/// Marks a game as postponed, so that it no longer holds up the next round, or takes the mark off.
pub fn postpone(
    desk: &Desk,
    number: BoardNumber,
    round: Option<Round>,
    postponed: bool,
) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let (round, _) = tournament.find_round(round)?;
        let board = tournament.find_board_mut(round, number)?;
        if let Some(result) = board.result {
            let result = result.to_string();
            return Err(Error::new(msg!("postpone-has-result", board = number, result = result))
                .hint(Message::verbatim(format!("toguz pairings --round {round}"))));
        }
        board.postponed = postponed;
        let [white, black] = [board.white, board.black].map(|id| tournament.entry(id).name());
        let game = msg!("log-seat-board", board = number, white = white, black = black);
        if !postponed {
            return Ok(Done::new(msg!("log-postponement-cancelled", round = round, game = game)));
        }
        let note = match tournament.settings.system {
            System::Knockout => msg!("postpone-knockout"),
            _ => msg!("postpone-result-later", board = number, round = round),
        };
        Ok(Done::new(msg!("log-postponed", round = round, game = game)).noting([note]))
    })
}
