//! Files of game records: as a stream of text, as one event, and as the sheets of boards.

mod byes;
mod event;
mod heading;
mod parts;
mod result;
mod sheet;

pub use event::{Imported, read, recognises};
pub use heading::{Heading, export_tags};
pub use parts::{Part, Parts, decode};
pub use result::parse_result;
pub use sheet::{SheetStatus, best_sheet, examine, only_game};
