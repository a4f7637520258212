//! The one error type: what happened, then what to do.

use std::path::Path;

use crate::text::{Language, Message, msg};

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal, kept as data so that it can be worded in the reader's language.
///
/// [`Display`](std::fmt::Display) gives the English wording.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Language::English.say(&self.0.message))]
pub struct Error(Box<Parts>);

#[derive(Debug, Clone, PartialEq)]
struct Parts {
    message: Message,
    details: Vec<Message>,
    hints: Vec<Message>,
}

impl Error {
    pub(crate) fn new(message: Message) -> Self {
        Self(Box::new(Parts { message, details: Vec::new(), hints: Vec::new() }))
    }

    /// Adds lines that stand under the message, such as each bad row of a list.
    pub(crate) fn with_details(mut self, details: impl IntoIterator<Item = Message>) -> Self {
        self.0.details.extend(details);
        self
    }

    /// Adds what to do next.
    pub(crate) fn hint(mut self, hint: Message) -> Self {
        self.0.hints.push(hint);
        self
    }

    /// The same refusal, after the name of the file that caused it.
    pub(crate) fn of_file(mut self, path: &Path) -> Self {
        self.0.message = msg!("trf-in-file", path = path, problem = self.0.message.clone());
        self
    }

    /// Whether this is the refusal with this message id, for a caller that treats it apart.
    pub(crate) fn is(&self, id: &str) -> bool {
        self.0.message.id == id
    }

    pub(crate) fn message(&self) -> &Message {
        &self.0.message
    }

    pub(crate) fn details(&self) -> &[Message] {
        &self.0.details
    }

    pub(crate) fn hints(&self) -> &[Message] {
        &self.0.hints
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
}
