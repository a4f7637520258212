//! Undo and redo: writing a change's rows again, as they were before it or after it.

use rusqlite::TransactionBehavior;

use super::edit::{self, Edit};
use super::failure::{InFile, is_impossible_state};
use super::{Author, Direction, Done, EventFile, Operation, OperationKind, Snapshot, log};
use crate::error::{Error, Result};
use crate::text::{Coded, msg};

impl EventFile {
    /// Undoes or redoes the change that `choose` picks, and logs the step.
    pub fn step(
        &mut self,
        author: &Author,
        direction: Direction,
        choose: impl FnOnce(&Snapshot<'_>) -> Result<Operation>,
    ) -> Result<Done<Operation>> {
        let path = &self.path;
        let sql = self.begin(TransactionBehavior::Immediate)?;
        let event = self.snapshot(&sql);
        let change = choose(&event)?;
        if let Some(other) = event.in_the_way(direction, &change)? {
            return Err(blocked(direction, &change).with_details([other.summary]));
        }

        let what = change.summary.clone();
        let edits = log::edits(&sql, change.id).in_file(path)?;
        let (kind, summary, edits) = match direction {
            Direction::Undo => {
                let edits = edits.into_iter().map(Edit::reversed).collect();
                (OperationKind::Undo, msg!("log-undone", change = what), edits)
            }
            Direction::Redo => (OperationKind::Redo, msg!("log-redone", change = what), edits),
        };
        for edit in &edits {
            if !edit.still_applies(&sql).in_file(path)? {
                return Err(blocked(direction, &change));
            }
        }
        self.memory.tournaments.take();
        log::append(&sql, kind, Some(change.id), Some(author), &summary, &change.scope)
            .in_file(path)?;
        match edit::apply(&sql, &edits).in_file(path).and_then(|()| self.commit(sql)) {
            // For one, another tournament has since entered a person whom this change added.
            Err(error) if is_impossible_state(&error) => Err(blocked(direction, &change)),
            outcome => outcome.map(|warning| Done::with(summary, change).warning(warning)),
        }
    }
}

fn blocked(direction: Direction, change: &Operation) -> Error {
    let change = change.summary.clone();
    let message = match direction {
        Direction::Undo => msg!("undo-blocked", change = change),
        Direction::Redo => msg!("redo-blocked", change = change),
    };
    Error::refused(message).hint(msg!("undo-blocked-hint", direction = direction.code()))
}
