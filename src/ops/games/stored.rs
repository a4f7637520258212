//! A tournament with its sheets.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::{Change, Question, SeenBoard, Snapshot};
use crate::text::{Coded, msg};
use crate::tournament::{Board, BoardNumber, EventDetails, Round, Sheet, Tournament, TournamentId};

/// One board and the sheets that it has.
#[derive(Debug, Clone)]
pub struct BoardSheets {
    pub tournament: Arc<Tournament>,
    pub round: Round,
    pub board: Board,
    pub sheets: Vec<Sheet>,
}

impl BoardSheets {
    pub(super) fn as_seen(change: &Change<'_>, seen: SeenBoard) -> Result<Self> {
        seen.find(change)?;
        let SeenBoard { tournament, round, number, .. } = seen;
        SheetsOfBoard { tournament, round: Some(round), board: number }.answer(change)
    }

    /// An assistant changes only a sheet of their own entering.
    pub(super) fn check_may_change(&self, change: &Change<'_>, sheet: &Sheet) -> Result<()> {
        let author = change.author();
        if author.is_assistant()
            && change.last_at_sheet(self.tournament.id, sheet)?.as_ref() != Some(author)
        {
            let exists = msg!("sheet-exists", round = self.round, board = self.board.number);
            return Err(Error::refused(exists).hint(msg!("ask-the-chief-hint")));
        }
        Ok(())
    }

    /// The sheet that this player wrote. Without a writer: the one that has none, or the only one.
    pub fn by(&self, writer: Option<Side>) -> Result<&Sheet> {
        let (round, board) = (self.round, self.board.number);
        match (self.sheets.iter().find(|sheet| sheet.writer == writer), &self.sheets[..], writer) {
            (Some(sheet), ..) | (None, [sheet], None) => Ok(sheet),
            (None, [], _) => Err(self.has_none()),
            (None, _, Some(side)) => Err(Error::not_found(msg!(
                "sheet-none-by",
                side = side,
                round = round,
                board = board
            ))
            .hint(msg!(
                "sheet-attach-by-hint",
                round = round,
                board = board,
                side = side.code()
            ))),
            (None, _, None) => {
                Err(Error::ambiguous(msg!("sheet-which", round = round, board = board))
                    .at("writer")
                    .hint(msg!("sheet-which-hint")))
            }
        }
    }

    pub fn has_none(&self) -> Error {
        Error::not_found(msg!("sheet-none", round = self.round, board = self.board.number))
            .hint(msg!("sheet-attach-hint", round = self.round, board = self.board.number))
    }
}

/// A board of the round asked for, or else of the latest.
pub struct SheetsOfBoard {
    pub tournament: TournamentId,
    pub round: Option<Round>,
    pub board: BoardNumber,
}

impl Question for SheetsOfBoard {
    type Answer = BoardSheets;

    fn answer(&self, event: &Snapshot<'_>) -> Result<BoardSheets> {
        let tournament = event.view(self.tournament)?;
        let (round, _) = tournament.find_round(self.round)?;
        let board = *tournament.find_board(round, self.board)?;
        let sheets = event.sheets_of_board(self.tournament, round, self.board)?;
        Ok(BoardSheets { tournament, round, board, sheets })
    }
}

/// A tournament, all its sheets, and the event's details.
pub struct SheetsOfTournament(pub TournamentId);

impl Question for SheetsOfTournament {
    type Answer = (Arc<Tournament>, Vec<Sheet>, EventDetails);

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        Ok((event.view(self.0)?, event.sheets(self.0)?, event.details()?))
    }
}
