//! Loading a tournament with its sheets.

use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::Desk;
use crate::store::Snapshot;
use crate::text::{Message, msg};
use crate::tournament::{Board, BoardNumber, EventDetails, Round, Sheet, Tournament};

/// One board and the sheets that it has.
#[derive(Debug, Clone)]
pub struct BoardSheets {
    pub round: Round,
    pub board: Board,
    pub sheets: Vec<Sheet>,
}

impl BoardSheets {
    /// A board of the round asked for, or else of the latest.
    pub(super) fn load(
        event: &Snapshot<'_>,
        tournament: &Tournament,
        round: Option<Round>,
        number: BoardNumber,
    ) -> Result<Self> {
        let (round, _) = tournament.find_round(round)?;
        let board = *tournament.find_board(round, number)?;
        Ok(Self { round, board, sheets: event.sheets_of_board(tournament.id, round, number)? })
    }

    /// The sheet that this player wrote. Without a writer: the one that has none, or the only one.
    pub fn by(&self, writer: Option<Side>) -> Result<&Sheet> {
        let (round, board) = (self.round, self.board.number);
        match (self.sheets.iter().find(|sheet| sheet.writer == writer), &self.sheets[..], writer) {
            (Some(sheet), ..) | (None, [sheet], None) => Ok(sheet),
            (None, [], _) => Err(self.has_none()),
            (None, _, Some(side)) => {
                Err(Error::new(msg!("sheet-none-by", side = side, round = round, board = board))
                    .hint(self.attach_hint(&format!(" --by {side}"))))
            }
            (None, _, None) => Err(Error::new(msg!("sheet-which", round = round, board = board))
                .hint(msg!("sheet-which-hint"))),
        }
    }

    pub fn has_none(&self) -> Error {
        Error::new(msg!("sheet-none", round = self.round, board = self.board.number))
            .hint(self.attach_hint(""))
    }

    pub(super) fn attach_hint(&self, more: &str) -> Message {
        let (round, board) = (self.round, self.board.number);
        Message::verbatim(format!("toguz sheet attach {board} --round {round} --record FILE{more}"))
    }
}

/// The chosen tournament, and one of its boards.
pub fn board_sheets(
    desk: &Desk,
    round: Option<Round>,
    board: BoardNumber,
) -> Result<(Tournament, BoardSheets)> {
    desk.read(|event| {
        let tournament = event.tournament(desk.choose(event)?)?;
        let sheets = BoardSheets::load(event, &tournament, round, board)?;
        Ok((tournament, sheets))
    })
}

/// The chosen tournament, all its sheets, and the event's details.
pub fn tournament_sheets(desk: &Desk) -> Result<(Tournament, Vec<Sheet>, EventDetails)> {
    desk.read(|event| {
        let id = desk.choose(event)?;
        Ok((event.tournament(id)?, event.sheets(id)?, event.details()?))
    })
}
