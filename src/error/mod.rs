//! The one error type: what kind of thing happened, where, and what can be done about it.

mod remedy;

use std::borrow::Cow;

pub use self::remedy::{Player, Remedy, View};
use crate::text::{Arg, Language, Message, coded_enum, msg};

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

coded_enum! {
    /// What sort of thing went wrong, for a caller that acts on it.
    pub enum Kind {
        /// The event has no such thing.
        NotFound = "not-found",
        /// What was named fits several things.
        Ambiguous = "ambiguous",
        /// A value or a file does not read.
        Invalid = "invalid",
        /// It reads, but a rule forbids it.
        Refused = "refused",
        /// What the user saw is no longer so.
        Stale = "stale",
        /// It is past a stated limit.
        TooLarge = "too-large",
        /// Another program holds the event file.
        Busy = "busy",
        /// The event file is not there, or another has taken its place.
        Gone = "gone",
        /// The file is no event file.
        Foreign = "foreign",
        /// A later toguz wrote the event file.
        Newer = "newer",
        /// The event file does not hold together.
        Damaged = "damaged",
        /// The system could not read or write.
        Disk = "disk",
    }
}

coded_enum! {
    /// How much a problem weighs.
    pub enum Severity {
        /// It is odd, but accepted.
        Warning = "warning",
        /// It cannot be right.
        Error = "error",
    }
}

impl Kind {
    /// Whether the fault lies with the file and not the request, so that the next would meet it too.
    pub(crate) fn is_of_the_file(self) -> bool {
        use Kind::{Busy, Damaged, Disk, Foreign, Gone, Newer};
        matches!(self, Busy | Gone | Foreign | Newer | Damaged | Disk)
    }
}

/// A refusal, kept as data so that each front can word it in the reader's language.
///
/// [`Display`](std::fmt::Display) gives the English wording.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Language::English.say(&self.0.message))]
pub struct Error(Box<Parts>);

#[derive(Debug, Clone, PartialEq)]
struct Parts {
    kind: Kind,
    field: Option<Cow<'static, str>>,
    message: Message,
    details: Vec<Message>,
    remedies: Vec<Remedy>,
}

impl Error {
    pub(crate) fn of(kind: Kind, message: Message) -> Self {
        let (field, details, remedies) = Default::default();
        Self(Box::new(Parts { kind, field, message, details, remedies }))
    }

    pub(crate) fn not_found(message: Message) -> Self {
        Self::of(Kind::NotFound, message)
    }

    pub(crate) fn ambiguous(message: Message) -> Self {
        Self::of(Kind::Ambiguous, message)
    }

    pub(crate) fn invalid(message: Message) -> Self {
        Self::of(Kind::Invalid, message)
    }

    pub(crate) fn refused(message: Message) -> Self {
        Self::of(Kind::Refused, message)
    }

    pub(crate) fn stale(message: Message) -> Self {
        Self::of(Kind::Stale, message)
    }

    pub(crate) fn too_large(message: Message) -> Self {
        Self::of(Kind::TooLarge, message)
    }

    /// Names the field of the action that is at fault.
    pub(crate) fn at(mut self, field: impl Into<Cow<'static, str>>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    /// Adds lines that stand under the message, such as each bad row of a list.
    pub(crate) fn with_details(mut self, details: impl IntoIterator<Item = Message>) -> Self {
        self.0.details.extend(details);
        self
    }

    /// Adds what to do next.
    pub(crate) fn hint(mut self, remedy: impl Into<Remedy>) -> Self {
        self.0.remedies.push(remedy.into());
        self
    }

    /// The same refusal with another thing to do next, where the usual one does not apply.
    pub(crate) fn hint_instead(mut self, remedy: impl Into<Remedy>) -> Self {
        self.0.remedies.clear();
        self.hint(remedy)
    }

    /// The same refusal in other words, such as after the name of its tournament.
    pub(crate) fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = reword(self.0.message.clone());
        self
    }

    /// The same refusal, after the name of the file that caused it.
    pub(crate) fn of_file(mut self, name: impl Into<Arg>) -> Self {
        self.0.message = msg!("trf-in-file", path = name.into(), problem = self.0.message.clone());
        self
    }

    pub(crate) fn kind(&self) -> Kind {
        self.0.kind
    }

    pub(crate) fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    pub(crate) fn message(&self) -> &Message {
        &self.0.message
    }

    pub(crate) fn details(&self) -> &[Message] {
        &self.0.details
    }

    pub(crate) fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }
}

/// A reader's complaint about a value.
impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::invalid(message)
    }
}
