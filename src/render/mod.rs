//! Drawing listings in each format.

pub mod csv;
pub mod html;
pub mod json;
pub mod table;
pub mod xlsx;

use crate::text::coded_enum;

coded_enum! {
    /// A way to draw a listing.
    pub enum Format {
        Table = "table",
        Csv = "csv",
        Json = "json",
        Html = "html",
        Xlsx = "xlsx",
    }
}
