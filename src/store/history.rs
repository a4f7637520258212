//! Undo and redo: which change is next in each direction, and replaying its rows.

use rusqlite::{ErrorCode, TransactionBehavior};

use super::edit::{self, Edit};
use super::failure::InFile;
use super::{Author, Done, EventFile, Operation, OperationKind, Snapshot, log};
use crate::error::{Error, Result};
use crate::text::msg;
use crate::tournament::TournamentId;

/// Which way to step through the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The changes that can be undone and redone, worked out from the log.
#[derive(Debug, Default)]
pub struct History {
    /// In force, the latest last.
    done: Vec<Operation>,
    /// Taken back, the latest last.
    undone: Vec<Operation>,
    /// The restore or migration before which nothing can be undone.
    pub barrier: Option<Operation>,
}

impl History {
    pub fn of(log: Vec<Operation>) -> Self {
        let mut history = Self::default();
        for operation in log {
            let Self { done, undone, .. } = &mut history;
            match operation.kind {
                OperationKind::Change => {
                    let is_event_wide = |change: &Operation| change.scope.is_empty();
                    undone.retain(|old| {
                        !(old.rests_on(&operation) || operation.rests_on(old) || is_event_wide(old))
                    });
                    done.push(operation);
                }
                OperationKind::Undo => shift(done, undone, operation.target),
                OperationKind::Redo => shift(undone, done, operation.target),
                OperationKind::Restore | OperationKind::Migration => {
                    history = Self { barrier: Some(operation), ..Self::default() };
                }
            }
        }
        history
    }

    /// The changes that a step could act on, the nearest first.
    pub fn candidates(&self, direction: Direction) -> impl Iterator<Item = &Operation> {
        match direction {
            Direction::Undo => self.done.iter().rev(),
            Direction::Redo => self.undone.iter().rev(),
        }
    }

    /// The change that a step acts on: of one tournament, or else of the whole event.
    pub fn next(
        &self,
        direction: Direction,
        tournament: Option<TournamentId>,
    ) -> Option<&Operation> {
        self.candidates(direction).find(|change| tournament.is_none_or(|id| change.changes(id)))
    }

    /// The change that has to take its step before this one can.
    fn in_the_way(&self, direction: Direction, change: &Operation) -> Option<&Operation> {
        let mut nearer = self.candidates(direction).take_while(|other| other.id != change.id);
        nearer.find(|other| match direction {
            Direction::Undo => other.rests_on(change),
            Direction::Redo => change.rests_on(other),
        })
    }
}

fn shift(from: &mut Vec<Operation>, to: &mut Vec<Operation>, id: Option<i64>) {
    if let Some(index) = from.iter().rposition(|change| Some(change.id) == id) {
        to.push(from.remove(index));
    }
}

impl EventFile {
    /// Undoes or redoes the change that `choose` picks, and logs the step.
    pub fn step(
        &mut self,
        author: &Author,
        direction: Direction,
        choose: impl FnOnce(&Snapshot<'_>, &History) -> Result<Operation>,
    ) -> Result<Done<Operation>> {
        let path = &self.path;
        let sql = self.begin(TransactionBehavior::Immediate)?;
        let event = self.snapshot(&sql);
        let history = History::of(event.log()?);
        let change = choose(&event, &history)?;
        if let Some(other) = history.in_the_way(direction, &change) {
            return Err(blocked(direction, &change, Some(other)));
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
                return Err(blocked(direction, &change, None));
            }
        }
        self.loaded.take();
        log::append(&sql, kind, Some(change.id), Some(author), &summary, &change.scope)
            .in_file(path)?;
        match edit::apply(&sql, &edits).and_then(|()| sql.commit()) {
            // For one, another tournament has since entered a person whom this change added.
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                Err(blocked(direction, &change, None))
            }
            outcome => outcome.in_file(path).map(|()| Done::with(summary, change)),
        }
    }
}

fn blocked(direction: Direction, change: &Operation, other: Option<&Operation>) -> Error {
    let change = change.summary.clone();
    let (message, command) = match direction {
        Direction::Undo => (msg!("undo-blocked", change = change), "toguz undo --latest"),
        Direction::Redo => (msg!("redo-blocked", change = change), "toguz redo --latest"),
    };
    Error::new(message)
        .with_details(other.map(|other| other.summary.clone()))
        .hint(msg!("undo-blocked-hint", command = command))
}
