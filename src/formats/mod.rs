//! Other programs' files.

pub mod entry_list;
pub mod game_records;
pub mod picture;
pub mod trf;
pub mod written_date;
