//! Colours that were played the wrong way round.

use super::record::{describe, open_round};
use crate::error::Result;
use crate::ops::{Desk, Done};
use crate::text::msg;
use crate::tournament::{BoardNumber, GameResult, Round, Sheet};

/// Gives each player of a board the other colour. The winner stays the winner.
pub fn swap_colours(desk: &Desk, number: BoardNumber, round: Option<Round>) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let round = open_round(tournament, round)?;
        let board = tournament.find_board_mut(round, number)?;
        (board.white, board.black) = (board.black, board.white);
        board.result = board.result.map(GameResult::mirrored);
        board.by_hand = true;
        let board = *board;

        // Each copy of the sheet stays with the player who wrote it.
        let sheets = change.sheets_of_board(tournament.id, round, number)?;
        for sheet in &sheets {
            change.delete_sheet(tournament, sheet)?;
        }
        for sheet in sheets {
            change.save_sheet(
                tournament,
                &Sheet { writer: sheet.writer.map(|side| !side), ..sheet },
            )?;
        }

        let game = describe(tournament, &board);
        let done =
            Done::new(msg!("log-colours-swapped", round = round, board = number, game = game));
        Ok(done
            .noting((tournament.latest_round() > Some(round)).then(|| msg!("later-rounds-stay"))))
    })
}
