//! Undo and redo.

use super::{Desk, Done, find_tournament};
use crate::error::{Error, Result};
pub use crate::store::Direction;
use crate::store::{Heading, History, Operation, Snapshot};
use crate::text::{Message, msg};
use crate::tournament::TournamentId;

/// Undoes or redoes the chosen tournament's nearest change, or with `latest` the whole event's.
pub fn step(desk: &Desk, direction: Direction, latest: bool) -> Result<Done<Operation>> {
    desk.open()?.step(&super::Author::CommandLine, direction, |event, history| {
        let tournament = if latest { None } else { scope(desk, event, history, direction)? };
        history
            .next(direction, tournament)
            .cloned()
            .ok_or_else(|| nothing_to_do(history, direction))
    })
}

/// The tournament whose change is meant, or `None` where there can be no doubt.
fn scope(
    desk: &Desk,
    event: &Snapshot<'_>,
    history: &History,
    direction: Direction,
) -> Result<Option<TournamentId>> {
    let mut headings = event.headings()?;
    let Some(query) = desk.chosen() else {
        let exists = |id| headings.iter().any(|heading| heading.id == id);
        let is_of_one = |change: &Operation| matches!(&change.changed().collect::<Vec<_>>()[..], [only] if exists(only.tournament));
        let is_in_doubt =
            headings.len() > 1 && history.next(direction, None).is_some_and(is_of_one);
        let choice = is_in_doubt.then(|| desk.choose(event)).transpose();
        return choice.map_err(|error| error.hint(msg!("undo-latest-hint")));
    };
    // A tournament that was deleted, or whose making was undone, is known only to the log.
    for scope in history.candidates(direction).flat_map(Operation::changed) {
        if !headings
            .iter()
            .any(|heading| heading.id == scope.tournament || heading.name == scope.name)
        {
            headings.push(Heading { id: scope.tournament, name: scope.name.clone() });
        }
    }
    desk.choose(event).or_else(|_| find_tournament(&headings, query)).map(Some)
}

fn nothing_to_do(history: &History, direction: Direction) -> Error {
    let message = match (direction, &history.barrier) {
        (Direction::Undo, Some(barrier)) => {
            msg!("undo-stops-here", change = barrier.summary.clone())
        }
        (Direction::Undo, None) => msg!("undo-nothing"),
        (Direction::Redo, _) => msg!("redo-nothing"),
    };
    Error::new(message).hint(Message::verbatim("toguz log"))
}
