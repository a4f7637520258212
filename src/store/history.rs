//! Which changes can be undone and redone, worked out from the log.

use std::cell::OnceCell;

use rusqlite::{Connection, Result};

use super::author::Author;
use super::log::{self, Operation, OperationKind};
use super::spot::{self, Spot};
use crate::text::coded_enum;
use crate::tournament::TournamentId;

coded_enum! {
    /// Which way to step through the history.
    pub enum Direction {
        Undo = "undo",
        Redo = "redo",
    }
}

/// The changes that can be undone and redone. The log only grows, so each line is read once.
#[derive(Debug, Default)]
pub struct History {
    /// In force, the latest last.
    done: Vec<Recorded>,
    /// Taken back, the latest last.
    undone: Vec<Recorded>,
    /// The restore before which nothing can be undone.
    pub barrier: Option<Operation>,
    read_up_to: i64,
}

#[derive(Debug)]
struct Recorded {
    change: Operation,
    /// Read when first needed. `None` for a change that is more than an entry.
    spots: OnceCell<Option<Vec<Spot>>>,
}

impl History {
    /// The changes that a step could act on, the nearest first.
    pub fn candidates(&self, direction: Direction) -> impl Iterator<Item = &Operation> {
        self.stack(direction).iter().rev().map(|recorded| &recorded.change)
    }

    /// The nearest change: of one tournament or the whole event, by one author or by any.
    pub fn next(
        &self,
        direction: Direction,
        tournament: Option<TournamentId>,
        author: Option<&Author>,
    ) -> Option<&Operation> {
        self.candidates(direction).find(|change| {
            tournament.is_none_or(|id| change.changes(id))
                && author.is_none_or(|author| change.author.as_ref() == Some(author))
        })
    }

    pub(super) fn catch_up(&mut self, sql: &Connection) -> Result<()> {
        log::after(sql, self.read_up_to)?.into_iter().for_each(|operation| self.add(operation));
        Ok(())
    }

    /// The change that has to take its step before this one can. Entries at different boards, or
    /// for different players, are in nobody's way.
    pub(super) fn in_the_way(
        &self,
        sql: &Connection,
        direction: Direction,
        id: i64,
    ) -> Result<Option<&Operation>> {
        let stack = self.stack(direction);
        let Some(index) = stack.iter().rposition(|recorded| recorded.change.id == id) else {
            return Ok(None);
        };
        let ours = &stack[index];
        for other in stack[index + 1..].iter().rev() {
            let is_bound = match direction {
                Direction::Undo => other.change.rests_on(&ours.change),
                Direction::Redo => ours.change.rests_on(&other.change),
            };
            if is_bound && !spot::are_apart(ours.spots(sql)?, other.spots(sql)?) {
                return Ok(Some(&other.change));
            }
        }
        Ok(None)
    }

    fn stack(&self, direction: Direction) -> &[Recorded] {
        match direction {
            Direction::Undo => &self.done,
            Direction::Redo => &self.undone,
        }
    }

    fn add(&mut self, operation: Operation) {
        let (Self { done, undone, .. }, id) = (&mut *self, operation.id);
        match operation.kind {
            OperationKind::Change => {
                undone.retain(|Recorded { change: old, .. }| {
                    let is_event_wide = old.scope.is_empty();
                    !(old.rests_on(&operation) || operation.rests_on(old) || is_event_wide)
                });
                done.push(Recorded { change: operation, spots: OnceCell::new() });
            }
            OperationKind::Undo => shift(done, undone, operation.target),
            OperationKind::Redo => shift(undone, done, operation.target),
            OperationKind::Migration => {}
            OperationKind::Restore => {
                *self = Self { barrier: Some(operation), ..Self::default() };
            }
        }
        self.read_up_to = id;
    }
}

impl Recorded {
    fn spots(&self, sql: &Connection) -> Result<Option<&[Spot]>> {
        if let Some(known) = self.spots.get() {
            return Ok(known.as_deref());
        }
        let spots = spot::all_of(&log::edits(sql, self.change.id)?);
        Ok(self.spots.get_or_init(|| spots).as_deref())
    }
}

fn shift(from: &mut Vec<Recorded>, to: &mut Vec<Recorded>, id: Option<i64>) {
    if let Some(index) = from.iter().rposition(|recorded| Some(recorded.change.id) == id) {
        to.push(from.remove(index));
    }
}
