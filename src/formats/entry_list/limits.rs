//! The largest list that toguz reads. Each limit is far above real use.

use crate::error::{Error, Result};
use crate::text::{Message, msg};
use crate::tournament::limits::PEOPLE;

const MEGABYTE: usize = 1 << 20;

/// The size of the file.
pub const FILE_MEGABYTES: u64 = 32;
/// Sheets that are read together.
pub const SHEETS: usize = 100;
/// The last row that may hold a value.
pub const ROWS: u32 = 200_000;
/// The last column that may hold a value.
pub const COLUMNS: u32 = 1_024;
/// Cells that hold a value.
pub const CELLS: usize = 4_000_000;
/// The text of all cells together. A workbook can repeat one long text at almost no cost.
pub const TEXT_BYTES: usize = 96 * MEGABYTE;

/// What a zipped workbook of this size may unpack to. Real ones grow 5 to 50 times.
pub fn unpacked_bytes(packed: usize) -> u64 {
    (100 * packed).clamp(32 * MEGABYTE, 384 * MEGABYTE) as u64
}

/// Refuses text with too many lines, or with a line of over a megabyte.
pub fn check_lines(text: &str) -> Result<()> {
    let mut lines = text.split('\n');
    if lines.by_ref().take(ROWS as usize).any(|line| line.len() > MEGABYTE)
        || lines.next().is_some()
    {
        return Err(sheet_too_large());
    }
    Ok(())
}

pub fn unpacks_too_large(packed: usize) -> Error {
    too_large(msg!("list-unpacks-too-large", megabytes = unpacked_bytes(packed) / MEGABYTE as u64))
}

pub fn sheet_too_large() -> Error {
    too_large(msg!("list-sheet-too-large", rows = ROWS, columns = COLUMNS, cells = CELLS))
}

pub fn too_many_people() -> Error {
    too_large(msg!("list-too-many-people", limit = PEOPLE))
}

pub fn too_many_sheets() -> Error {
    too_large(msg!("list-too-many-sheets", limit = SHEETS))
}

fn too_large(message: Message) -> Error {
    Error::too_large(message).hint(msg!("list-too-large-hint"))
}
