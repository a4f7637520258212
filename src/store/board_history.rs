//! Who last changed a board.

use rusqlite::OptionalExtension;

use super::failure::InFile;
use super::{Author, Snapshot};
use crate::error::Result;
use crate::tournament::{BoardNumber, Round, TournamentId};

/// An undo or a redo counts as its author's change to the rows of its target.
const LAST_CHANGE: &str = "
    SELECT author FROM operation
    JOIN operation_edits AS made ON made.operation = coalesce(target, operation.id)
    WHERE instr(made.edits, ?1) AND EXISTS (
        SELECT 1 FROM json_each(made.edits) WHERE value ->> 0 = 'board' AND instr(value, ?1)
    )
    ORDER BY operation.id DESC";

impl Snapshot<'_> {
    /// The author of the latest change to a board, if the log knows.
    pub fn last_at_board(
        &self,
        id: TournamentId,
        round: Round,
        board: BoardNumber,
    ) -> Result<Option<Author>> {
        let row_begins = format!("[{id},{round},{board},");
        let author = self.sql.query_row(LAST_CHANGE, [row_begins], |row| row.get("author"));
        let author: Option<Option<String>> = author.optional().in_file(self.path)?;
        Ok(author.flatten().and_then(|code| Author::from_code(&code)))
    }
}
