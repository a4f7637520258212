//! Undo and redo.

use super::{Author, Done, OpenEvent, Snapshot};
use crate::error::{Error, Result, View};
pub use crate::store::{Direction, Operation};
use crate::text::msg;
use crate::tournament::TournamentId;

/// One step back or forward through the event's changes. An assistant may take only their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    /// The id in the log of the change that its user saw. Without it, the nearest is meant.
    pub change: Option<i64>,
    /// Whose nearest change is meant, if not the whole event's.
    pub tournament: Option<TournamentId>,
}

impl Step {
    /// Acts on the whole event's nearest change.
    pub fn nearest(direction: Direction) -> Self {
        Self { direction, change: None, tournament: None }
    }

    fn choose(&self, event: &Snapshot<'_>, author: &Author) -> Result<Operation> {
        let Some(id) = self.change else { return self.choose_nearest(event, author) };
        let named = event.history()?.candidates(self.direction).find(|it| it.id == id).cloned();
        let Some(change) = named else { return Err(self.no_longer_there(event, id)?) };
        if author.is_assistant() && change.author.as_ref() != Some(author) {
            return Err(Error::refused(msg!("undo-not-yours", change = change.summary)));
        }
        match event.in_the_way(self.direction, &change)? {
            None => Ok(change),
            Some(later) => {
                let message = msg!("undo-overtaken", change = change.summary);
                Err(Error::stale(message).with_details([later.signed()]).hint(View::Log))
            }
        }
    }

    fn choose_nearest(&self, event: &Snapshot<'_>, author: &Author) -> Result<Operation> {
        let history = event.history()?;
        let own = author.is_assistant().then_some(author);
        if let Some(change) = history.next(self.direction, self.tournament, own) {
            return Ok(change.clone());
        }
        let message = match (self.direction, &history.barrier) {
            (Direction::Undo, Some(barrier)) => {
                msg!("undo-stops-here", change = barrier.summary.clone())
            }
            (Direction::Undo, None) => msg!("undo-nothing"),
            (Direction::Redo, _) => msg!("redo-nothing"),
        };
        Err(Error::refused(message).hint(View::Log))
    }

    /// The refusal of a change that cannot take this step, with who last moved it.
    fn no_longer_there(&self, event: &Snapshot<'_>, id: i64) -> Result<Error> {
        let message = match self.direction {
            Direction::Undo => msg!("undo-stale", id = id.to_string()),
            Direction::Redo => msg!("redo-stale", id = id.to_string()),
        };
        let since = event.last_step_of(id)?.map(|step| step.signed());
        Ok(Error::stale(message).at("change").with_details(since).hint(View::Log))
    }
}

impl OpenEvent {
    /// Undoes or redoes a change, and gives that change.
    pub fn step(&self, author: &Author, step: &Step) -> Result<Done<Operation>> {
        self.with_file(|file| file.step(author, step.direction, |event| step.choose(event, author)))
    }
}
