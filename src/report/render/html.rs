//! Listings as HTML.

use crate::error::Result;
use crate::report::Listing;
use crate::text::Language;

/// The listings as a page that stands alone.
pub fn draw(_listings: &[Listing], _language: Language) -> Result<Vec<u8>> {
    Ok(Vec::new())
}
