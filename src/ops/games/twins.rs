//! Noticing that a game is already the sheet of another board.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::formats::game_records::only_game;
use crate::game::Game;
use crate::ops::Snapshot;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, Sheet, Tournament};

/// The event's games. A tournament's own are known by their moves, however those are written, and
/// the others' by their text, which saves replaying a whole championship for one sheet.
pub struct KnownGames {
    by_moves: FxHashMap<String, Vec<(Round, BoardNumber)>>,
    by_text: FxHashMap<String, Message>,
}

impl KnownGames {
    pub fn of(event: &Snapshot<'_>, tournament: &Tournament, own: &[Sheet]) -> Result<Self> {
        let mut known = Self { by_moves: FxHashMap::default(), by_text: FxHashMap::default() };
        for sheet in own {
            if let Ok(record) = only_game(sheet.text(), tournament.settings.variant) {
                known.learn(sheet, record.replay().game());
            }
        }
        for other in event.headings()?.iter().filter(|other| other.id != tournament.id) {
            for sheet in event.sheets(other.id)? {
                let title = name(sheet.round, sheet.board);
                let place = msg!("listing-heading", tournament = &other.name, title = title);
                known.by_text.insert(sheet.typed, place);
            }
        }
        Ok(known)
    }

    /// Adds a sheet, and warns if its game is at another board.
    pub fn add(&mut self, sheet: &Sheet, game: &Game) -> Option<Message> {
        let (round, board) = (sheet.round, sheet.board);
        let same_moves = self.learn(sheet, game).map(|(round, board)| name(round, board));
        let other = same_moves.or_else(|| self.by_text.get(&sheet.typed).cloned())?;
        Some(msg!("sheet-also-elsewhere", round = round, board = board, other = other))
    }

    /// Gives the first other board that has the same moves.
    fn learn(&mut self, sheet: &Sheet, game: &Game) -> Option<(Round, BoardNumber)> {
        if game.moves().is_empty() {
            return None;
        }
        let (here, boards) =
            ((sheet.round, sheet.board), self.by_moves.entry(game.pits()).or_default());
        boards.push(here);
        boards.iter().copied().find(|&other| other != here)
    }
}

fn name(round: Round, board: BoardNumber) -> Message {
    msg!("sheet-name", round = round, board = board)
}
