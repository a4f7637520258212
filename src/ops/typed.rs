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
