//! Taking a sheet away from its board.

use serde::Deserialize;

use super::stored::BoardSheets;
use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::{Action, Change, Done, seen_board};
use crate::text::msg;
use crate::tournament::{BoardNumber, EntryId, Round, TournamentId};

/// Removes a sheet. The result stays.
#[derive(Debug, Clone, Deserialize)]
pub struct RemoveSheet {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
    pub writer: Option<Side>,
    /// How many sheets its user saw at the board.
    pub seen: Option<usize>,
}

impl Action for RemoveSheet {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let place = BoardSheets::as_seen(change, seen_board!(self))?;
        if self.seen.is_some_and(|seen| seen != place.sheets.len()) {
            return Err(Error::stale(msg!("sheets-changed", board = self.board)));
        }
        change.delete_sheet(&place.tournament, place.by(self.writer)?)?;
        Ok(Done::new(msg!("log-sheet-removed", round = self.round, board = self.board)))
    }
}
