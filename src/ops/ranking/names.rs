//! The names in a list of categories, prizes or tables.

use crate::error::{Error, Result};
use crate::ops::one_line;
use crate::text::{fold, msg};

/// The most items of one such list.
const LIMIT: usize = 500;

/// A name that can be told from those `taken`, in a list that has room for it.
pub fn free_name<'a>(
    typed: &str,
    mut taken: impl ExactSizeIterator<Item = &'a String>,
) -> Result<String> {
    let name = one_line(typed).map_err(|error| error.at("name"))?;
    let name = name.filter(|name| !fold::words(name).is_empty());
    let name = name.ok_or_else(|| Error::invalid(msg!("ranking-no-name")).at("name"))?;
    if taken.len() >= LIMIT {
        return Err(Error::too_large(msg!("ranking-list-full", limit = LIMIT)));
    }
    if taken.any(|other| other.to_lowercase() == name.to_lowercase()) {
        let error = Error::refused(msg!("ranking-name-taken", name = name));
        return Err(error.at("name").hint(msg!("ranking-name-taken-hint")));
    }
    Ok(name)
}

/// The position of exactly this name, which its user saw in the list.
pub fn position<'a>(name: &str, mut all: impl Iterator<Item = &'a String>) -> Result<usize> {
    all.position(|other| other == name)
        .ok_or_else(|| Error::stale(msg!("ranking-name-gone", name = name)))
}
