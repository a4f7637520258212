//! Score sheets of stored games.

mod attach;
mod collect;
mod compare;
mod mend;
mod placing;
mod remove;
mod stored;
mod twins;
mod vet;

pub use attach::AttachSheet;
pub use collect::{CollectSheets, Paper};
pub use compare::{MendByEachOther, both_sheets, collate};
pub use mend::MendSheet;
pub use remove::RemoveSheet;
pub use stored::{BoardSheets, SheetsOfBoard, SheetsOfTournament};
pub use vet::{Handed, keep_sheet};
