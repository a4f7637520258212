//! The log, and what undo and redo would do.

use chrono::SecondsFormat;

use super::{Cell, Column, Listing};
use crate::error::Result;
use crate::ops::history::{Direction, Operation};
use crate::ops::{Author, Heading, Question, Snapshot};
use crate::text::{Coded, msg};
use crate::tournament::TournamentId;

/// Lines of the log, oldest first: the event's, or one tournament's.
#[derive(Debug, Clone, Default)]
pub struct Log {
    pub tournament: Option<TournamentId>,
    pub author: Option<Author>,
    /// Only the lines before the one with this id.
    pub before: Option<i64>,
    /// Only so many, from the end.
    pub last: Option<usize>,
}

impl Question for Log {
    type Answer = Vec<Operation>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        event.log_of(self.tournament, self.author.as_ref(), self.before, self.last)
    }
}

/// The change that an undo or a redo by this author would act on, if it would be accepted as far
/// as the log tells. The chief steps through everyone's changes, and an assistant through their own.
#[derive(Debug, Clone, Copy)]
pub struct NextStep<'a> {
    pub direction: Direction,
    pub tournament: Option<TournamentId>,
    pub author: &'a Author,
}

impl Question for NextStep<'_> {
    type Answer = Option<Operation>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        let own = self.author.is_assistant().then_some(self.author);
        let next = event.history()?.next(self.direction, self.tournament, own).cloned();
        let Some(next) = next else { return Ok(None) };
        Ok(event.in_the_way(self.direction, &next)?.is_none().then_some(next))
    }
}

/// Which tournaments a step in this direction could be meant for.
pub struct Stepped(pub Direction);

pub struct SteppedTournaments {
    /// With those that were deleted, or whose making was undone, which only the log knows.
    pub headings: Vec<Heading>,
    /// The nearest change is of one tournament among several.
    pub is_in_doubt: bool,
}

impl Question for Stepped {
    type Answer = SteppedTournaments;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        let (mut headings, history) = (event.headings()?, event.history()?);
        let nearest = history.next(self.0, None, None).and_then(Operation::only_tournament);
        let is_in_doubt = headings.len() > 1
            && nearest.is_some_and(|only| headings.iter().any(|it| it.id == only.tournament));
        for scope in history.candidates(self.0).flat_map(Operation::changed) {
            if !headings.iter().any(|it| it.id == scope.tournament || it.name == scope.name) {
                headings.push(Heading { id: scope.tournament, name: scope.name.clone() });
            }
        }
        Ok(SteppedTournaments { headings, is_in_doubt })
    }
}

pub fn log(operations: &[Operation]) -> Listing {
    let columns = vec![
        Column::number("id", msg!("column-number")),
        Column::text("time", msg!("column-time")),
        Column::for_programs("kind"),
        Column::text("tournament", msg!("column-tournament")),
        Column::text("description", msg!("column-change")),
        Column::text("author", msg!("column-author")).optional(),
    ];
    let mut listing = Listing::new(msg!("title-log"), columns);
    for operation in operations {
        let author = operation.author.as_ref();
        listing.push(vec![
            operation.id.into(),
            time(operation),
            operation.kind.code().into(),
            operation.only_tournament().map(|only| only.name.as_str()).into(),
            operation.summary.clone().into(),
            author.map(|author| Cell::from(author.code()).labelled(author.name())).into(),
        ]);
    }
    listing
}

pub fn time(operation: &Operation) -> Cell {
    Cell::from(operation.at.to_rfc3339_opts(SecondsFormat::Secs, false))
        .labelled(operation.at.format("%Y-%m-%d %H:%M:%S").to_string())
}
