//! Giving a board its sheet.

use serde::Deserialize;

use super::stored::BoardSheets;
use super::vet::{Handed, keep_sheet};
use crate::error::{Error, Remedy, Result};
use crate::game::Side;
use crate::ops::{Action, Change, Done, seen_board};
use crate::text::msg;
use crate::tournament::{BoardNumber, EntryId, Round, TournamentId};

/// Replays a game and keeps it as a board's sheet.
#[derive(Debug, Clone, Deserialize)]
pub struct AttachSheet {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
    /// Whose copy it is, where both players' are kept.
    pub writer: Option<Side>,
    pub sheet: Handed,
    /// It may take the place of the sheet that is there.
    #[serde(default)]
    pub replace: bool,
    /// The text that its user saw there, blank for none. It may take that one's place.
    pub was: Option<String>,
}

impl Action for AttachSheet {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let place = BoardSheets::as_seen(change, seen_board!(self))?;
        let (round, board) = (self.round, self.board);
        if let Some(there) = place.sheets.iter().find(|sheet| sheet.writer == self.writer) {
            let is_repeat = there.is_typed_as(&self.sheet.typed)
                && there.mended.is_none()
                && self.sheet.repair.is_none();
            let exists = msg!("sheet-exists", round = round, board = board);
            let replace = Remedy::insist("replace", msg!("sheet-exists-hint"));
            if !is_repeat {
                place.check_may_change(change, there)?;
            }
            match &self.was {
                _ if self.replace => {}
                Some(was) if is_repeat || there.is_typed_as(was) => {}
                Some(_) => return Err(Error::stale(exists).hint(replace)),
                None => return Err(Error::refused(exists).hint(replace)),
            }
        }
        let warnings =
            keep_sheet(change, &place.tournament, round, &place.board, self.writer, &self.sheet)?;
        Ok(Done::new(msg!("log-sheet-attached", round = round, board = board)).warning(warnings))
    }
}
