//! A tournament's games as TGK or PGN.

use crate::formats::game_records::{best_sheet, export_tags};
use crate::game::Game;
use crate::record::{self, Notation};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, EntryId, EventDetails, Round, Sheet, Tournament};

/// Which games are wanted.
#[derive(Debug, Clone, Copy)]
pub struct Selection {
    pub round: Option<Round>,
    pub player: Option<EntryId>,
    /// Also boards that have a result and no sheet, as games with no moves.
    pub without_sheets: bool,
}

/// Each game as text, and a warning for each whose sheet is unverified.
pub fn export(
    tournament: &Tournament,
    sheets: &[Sheet],
    details: &EventDetails,
    selection: Selection,
    notation: Notation,
) -> (Vec<String>, Vec<Message>) {
    let variant = tournament.settings.variant;
    let (mut games, mut warnings) = (Vec::new(), Vec::new());
    let wanted = tournament.boards().filter(|(round, board)| {
        selection.round.is_none_or(|wanted| wanted == *round)
            && selection.player.is_none_or(|player| board.side_of(player).is_some())
    });
    let indices = tournament.entry_indices();
    for (round, board) in wanted {
        let game = match best_sheet(sheets_of(sheets, round, board.number), variant, board.result) {
            Some((_, sheet)) => {
                let warn = |fault| {
                    msg!("export-unverified", round = round, board = board.number, fault = fault)
                };
                warnings.extend(sheet.fault.map(warn));
                sheet.game
            }
            None if selection.without_sheets && board.result.is_some() => Game::new(variant),
            None => continue,
        };
        let players = [board.white, board.black].map(|id| &tournament.entries[indices[&id]]);
        let tags = export_tags(details, tournament, round, board, players);
        games.push(record::write(notation, tags, &game, board.result.into()));
    }
    (games, warnings)
}

/// One board's sheets, among a tournament's in the order in which the store gives them.
pub(super) fn sheets_of(sheets: &[Sheet], round: Round, board: BoardNumber) -> &[Sheet] {
    let from = sheets.partition_point(|sheet| (sheet.round, sheet.board) < (round, board));
    let to = sheets.partition_point(|sheet| (sheet.round, sheet.board) <= (round, board));
    &sheets[from..to]
}
