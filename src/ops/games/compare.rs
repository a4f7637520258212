//! Both players' sheets of one game.

use serde::Deserialize;

use super::stored::BoardSheets;
use crate::error::{Error, Result};
use crate::formats::game_records::only_game;
use crate::game::{Side, Variant};
use crate::ops::{Action, Change, Done, seen_board};
use crate::record::{Collation, Notation};
use crate::text::{Coded, msg};
use crate::tournament::{BoardNumber, EntryId, Round, Sheet, TournamentId};

/// White's sheet and Black's. A sheet with no writer stands in for the one that is lacking.
pub fn both_sheets(place: &BoardSheets) -> Result<[&Sheet; 2]> {
    let by = |writer| place.sheets.iter().find(|sheet| sheet.writer == writer);
    match (by(Some(Side::White)), by(Some(Side::Black)), by(None)) {
        (Some(white), Some(black), _)
        | (Some(white), None, Some(black))
        | (None, Some(black), Some(white)) => Ok([white, black]),
        (white, ..) => {
            let lacking =
                if white.is_some() || by(None).is_some() { Side::Black } else { Side::White };
            Err(Error::not_found(msg!(
                "sheet-not-two",
                round = place.round,
                board = place.board.number
            ))
            .hint(msg!(
                "sheet-attach-second-hint",
                round = place.round,
                board = place.board.number,
                side = lacking.code()
            )))
        }
    }
}

/// The game that best explains two texts.
pub fn collate(texts: [&str; 2], variant: Variant) -> Result<Collation> {
    let records = [only_game(texts[0], variant)?, only_game(texts[1], variant)?];
    Collation::of(records.each_ref())
        .ok_or_else(|| Error::refused(msg!("sheets-unrelated")).hint(msg!("sheets-unrelated-hint")))
}

/// Stores the game that both sheets point to as the mended text of each that differs from it.
#[derive(Debug, Clone, Deserialize)]
pub struct MendByEachOther {
    pub tournament: TournamentId,
    pub round: Round,
    pub board: BoardNumber,
    pub white: Option<EntryId>,
    pub black: Option<EntryId>,
}

impl Action for MendByEachOther {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let place = BoardSheets::as_seen(change, seen_board!(self))?;
        let (tournament, variant) = (&place.tournament, place.tournament.settings.variant);
        let sheets = both_sheets(&place)?;
        let collation = collate(sheets.map(|sheet| sheet.typed.as_str()), variant)?;
        if collation.is_undecided {
            return Err(
                Error::ambiguous(msg!("sheets-undecided")).hint(msg!("sheets-undecided-hint"))
            );
        }
        let mut mended = 0;
        for (nth, sheet) in sheets.into_iter().enumerate() {
            if collation.differences.iter().any(|difference| difference.is_wrong[nth]) {
                let record = only_game(&sheet.typed, variant)?;
                let text = collation.repair_of(&record).write(&record, Notation::Tgk);
                change.save_sheet(tournament, &Sheet { mended: Some(text), ..sheet.clone() })?;
                mended += 1;
            }
        }
        Ok(Done::new(match mended {
            0 => msg!("sheets-agree"),
            _ => msg!("log-sheets-mended", count = mended, round = place.round, board = self.board),
        }))
    }
}
