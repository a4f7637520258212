//! Checking a one-line value that the arbiter typed.

use crate::error::{Error, Result};
use crate::text::{msg, tidy};
use crate::tournament::limits;

/// A name, a club or a reason as it is stored, or `None` if it is blank.
pub fn one_line(text: &str) -> Result<Option<String>> {
    let line = tidy(text);
    if line.chars().count() > limits::LINE {
        let beginning: String = line.chars().take(30).collect();
        return Err(Error::too_large(msg!(
            "text-too-long",
            beginning = beginning,
            limit = limits::LINE
        ))
        .hint(msg!("text-too-long-hint")));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

/// Why a player is put out, which the log must say.
pub(super) fn reason(text: &str) -> Result<String> {
    let given = |line: Option<String>| line.ok_or(Error::invalid(msg!("disqualify-no-reason")));
    one_line(text).and_then(given).map_err(|error| error.at("reason"))
}
