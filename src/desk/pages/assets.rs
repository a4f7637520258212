//! Style sheets, scripts and pictures.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::desk::page::Reply;
use crate::desk::view;
use crate::desk::visit::Visit;
use crate::error::{Error, Result};
use crate::text::msg;

pub fn file(visit: &Visit) -> Result<Reply> {
    let name = visit.fields.get("name").unwrap_or_default();
    let bytes = view::asset(name).ok_or_else(|| Error::not_found(msg!("desk-no-page")))?;
    Ok(Reply::cached(&visit.headers, name, FxBuildHasher.hash_one(bytes), bytes.into()))
}
