//! What an action did, on its way to the page that follows it.

use crate::ops::Done;
use crate::text::Message;

/// The words of a [`Done`], and the line of the log that Undo would take back.
#[derive(Debug, Clone)]
pub struct Confirmation {
    pub summary: Message,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub change: Option<i64>,
}

impl Confirmation {
    pub fn of<T>(done: &Done<T>, change: Option<i64>) -> Self {
        let Done { summary, notes, warnings, .. } = done;
        Self { summary: summary.clone(), notes: notes.clone(), warnings: warnings.clone(), change }
    }
}
