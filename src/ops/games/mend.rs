//! Accepting a proposed repair of a stored sheet.

use serde::Deserialize;

use super::stored::BoardSheets;
use super::vet::{Handed, keep_sheet};
use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::{Action, Change, Done, seen_board};
use crate::text::msg;
use crate::tournament::{BoardNumber, EntryId, Round, TournamentId};

/// Takes a repair. The text as typed is kept too.
#[derive(Debug, Clone, Deserialize)]
pub struct MendSheet {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
    pub writer: Option<Side>,
    /// Its number, from 1.
    pub repair: usize,
    /// The text that its user saw, of which that is a repair.
    pub was: Option<String>,
}

impl Action for MendSheet {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let place = BoardSheets::as_seen(change, seen_board!(self))?;
        let (round, sheet) = (self.round, place.by(self.writer)?);
        if self.was.as_ref().is_some_and(|was| !sheet.is_typed_as(was)) {
            return Err(Error::stale(msg!("sheets-changed", board = self.board)));
        }
        place.check_may_change(change, sheet)?;
        let handed = Handed { typed: sheet.typed.clone(), repair: Some(self.repair), force: true };
        let warnings =
            keep_sheet(change, &place.tournament, round, &place.board, sheet.writer, &handed)?;
        Ok(Done::new(msg!("log-sheet-mended", round = round, board = self.board)).warning(warnings))
    }
}
