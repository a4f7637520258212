//! The refusals of a file that cannot be opened as a list.

use crate::error::Error;
use crate::text::msg;

pub fn unknown_kind() -> Error {
    Error::invalid(msg!("list-unknown-kind")).hint(msg!("list-save-again-hint"))
}

/// The cause is not shown: a library's words could quote a cell, and would not help an arbiter.
pub fn damaged(_cause: impl std::error::Error) -> Error {
    Error::invalid(msg!("list-damaged")).hint(msg!("list-save-again-hint"))
}
