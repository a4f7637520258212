//! Colours that were played the wrong way round.

use serde::Deserialize;

use crate::error::Result;
use crate::ops::{Action, Change, Done, describe, seen_board};
use crate::text::msg;
use crate::tournament::{Board, BoardNumber, EntryId, GameResult, Round, Sheet, TournamentId};

/// Gives each player of a board the other colour. The winner stays the winner.
#[derive(Debug, Clone, Deserialize)]
pub struct SwapColours {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    /// The players as its user saw them, before the swap.
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
}

impl Action for SwapColours {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (round, number, old) = (self.round, self.board, seen_board!(self).find(change)?);
        let result = old.result.map(GameResult::mirrored);
        let board = Board { white: old.black, black: old.white, result, by_hand: true, ..old };
        change.edit(self.tournament, |tournament, change| {
            *tournament.find_board_mut(round, number)? = board;

            // Each copy of the sheet stays with the player who wrote it.
            let sheets = change.sheets_of_board(tournament.id, round, number)?;
            for sheet in &sheets {
                change.delete_sheet(tournament, sheet)?;
            }
            for sheet in sheets {
                let writer = sheet.writer.map(|side| !side);
                change.save_sheet(tournament, &Sheet { writer, ..sheet })?;
            }

            let game = describe(tournament, &board);
            let later =
                (tournament.latest_round() > Some(round)).then(|| msg!("later-rounds-stay"));
            Ok(Done::new(msg!("log-colours-swapped", round = round, board = number, game = game))
                .noting(later))
        })
    }
}
