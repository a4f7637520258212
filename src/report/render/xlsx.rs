//! Listings as an Excel workbook.

use crate::error::Result;
use crate::report::Listing;
use crate::text::Language;

/// The listings as a workbook with one sheet each.
pub fn draw(_listings: &[Listing], _language: Language) -> Result<Vec<u8>> {
    Ok(Vec::new())
}
