//! Accepting a proposed repair of a stored sheet.

use serde::Deserialize;

use super::stored::BoardSheets;
use super::vet::{Handed, keep_sheet};
use crate::error::Result;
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
}

impl Action for MendSheet {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let place = BoardSheets::as_seen(change, seen_board!(self))?;
        let (round, sheet) = (self.round, place.by(self.writer)?);
        let handed = Handed { typed: sheet.typed.clone(), repair: Some(self.repair), force: true };
        let warnings =
            keep_sheet(change, &place.tournament, round, &place.board, sheet.writer, &handed)?;
        Ok(Done::new(msg!("log-sheet-mended", round = round, board = self.board)).warning(warnings))
    }
}
