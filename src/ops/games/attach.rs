//! Giving a board its sheet after the result, mending it, and taking it away.

use super::{BoardSheets, Handed, Vetted, vet_sheet};
use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::{Change, Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, Sheet, Tournament};

/// Which sheet is meant.
#[derive(Debug, Clone, Copy)]
pub struct SheetAddress {
    /// The latest, if none is given.
    pub round: Option<Round>,
    pub board: BoardNumber,
    pub writer: Option<Side>,
}

/// Stores a sheet. One that is already there gives way only to `replace`.
pub fn attach(desk: &Desk, address: SheetAddress, handed: &Handed, replace: bool) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let place = BoardSheets::load(change, tournament, address.round, address.board)?;
        let (round, board) = (place.round, address.board);
        if !replace && place.sheets.iter().any(|sheet| sheet.writer == address.writer) {
            return Err(Error::new(msg!("sheet-exists", round = round, board = board))
                .hint(msg!("sheet-exists-hint")));
        }
        let warnings = store(change, tournament, &place, address.writer, handed)?;
        Ok(Done::new(msg!("log-sheet-attached", round = round, board = board)).warning(warnings))
    })
}

/// Accepts a proposed repair of a stored sheet.
pub fn mend(desk: &Desk, address: SheetAddress, repair: usize) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let place = BoardSheets::load(change, tournament, address.round, address.board)?;
        let sheet = place.by(address.writer)?;
        let handed = Handed { typed: sheet.typed.clone(), repair: Some(repair), force: true };
        let warnings = store(change, tournament, &place, sheet.writer, &handed)?;
        Ok(Done::new(msg!("log-sheet-mended", round = place.round, board = address.board))
            .warning(warnings))
    })
}

pub fn remove(desk: &Desk, address: SheetAddress) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let place = BoardSheets::load(change, tournament, address.round, address.board)?;
        change.delete_sheet(tournament, place.by(address.writer)?)?;
        Ok(Done::new(msg!("log-sheet-removed", round = place.round, board = address.board)))
    })
}

fn store(
    change: &mut Change<'_>,
    tournament: &Tournament,
    place: &BoardSheets,
    writer: Option<Side>,
    handed: &Handed,
) -> Result<Vec<Message>> {
    let (variant, board) = (tournament.settings.variant, place.board);
    let Vetted { sheet, warnings } =
        vet_sheet(handed, variant, place.round, board.number, board.result)?;
    change.save_sheet(tournament, &Sheet { writer, ..sheet })?;
    Ok(warnings)
}
