//! Why a file is refused, and where.

use crate::error::Error;
use crate::text::{Message, msg};

/// A refusal, with the kind that the engine interface turns into an exit code.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    pub error: Error,
}

/// The failures that the engine interface tells apart. Each value is its exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    NoPairing = 1,
    Unexpected = 2,
    Invalid = 3,
    TooLarge = 4,
    Inaccessible = 5,
}

impl FaultKind {
    pub fn because(self, error: impl Into<Error>) -> Fault {
        Fault { kind: self, error: error.into() }
    }
}

impl Fault {
    pub fn hint(self, hint: Message) -> Self {
        self.kind.because(self.error.hint(hint))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}

/// A line and a column, both counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn invalid(self, problem: Message) -> Fault {
        FaultKind::Invalid.because(self.say(problem))
    }

    pub fn too_large(self, problem: Message) -> Fault {
        FaultKind::TooLarge.because(Error::too_large(self.say(problem)))
    }

    pub fn say(self, problem: Message) -> Message {
        msg!("trf-at", line = self.line, column = self.column, problem = problem)
    }
}

/// A value that may yet prove wrong, once other lines are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
}

/// A fact may be given twice, as by `142` and `XXR`, but only with one value.
pub fn set_once<T: PartialEq>(slot: &mut Option<Placed<T>>, given: Placed<T>) -> Result<(), Fault> {
    match slot {
        Some(earlier) if earlier.value != given.value => {
            Err(given.place.invalid(msg!("trf-said-otherwise", other = earlier.place.line)))
        }
        Some(_) => Ok(()),
        None => {
            *slot = Some(given);
            Ok(())
        }
    }
}
