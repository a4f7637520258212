//! Score sheets of stored games.

mod attach;
mod collect;
mod compare;
mod stored;
mod vet;

pub use attach::{SheetAddress, attach, mend, remove};
pub use collect::{Collecting, Paper, collect};
pub use compare::{both_sheets, collate, mend_by_each_other};
pub use stored::{BoardSheets, board_sheets, tournament_sheets};
pub use vet::{Handed, Vetted, vet_sheet};
