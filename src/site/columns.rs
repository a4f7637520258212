//! Small changes to the columns of a listing.

use crate::report::{Audience, Cell, Column, Listing, Target};
use crate::tournament::EntryId;

/// The first player whom a row names.
pub fn player_of(row: &[Cell]) -> Option<EntryId> {
    row.iter().find_map(|cell| match cell.target()? {
        Target::Player(entry) => Some(entry),
        Target::Game(..) => None,
    })
}

/// Shows people only the columns that are wanted.
pub fn narrow(listing: &mut Listing, mut is_wanted: impl FnMut(&Column) -> bool) {
    for column in listing.columns.iter_mut().filter(|column| !is_wanted(column)) {
        column.audience = Audience::Programs;
    }
}

/// Adds a column after the one with this key, with a value for each row's player.
pub fn insert_after(
    listing: &mut Listing,
    key: &str,
    column: Column,
    value: impl Fn(EntryId) -> Cell,
) {
    let before = listing.columns.iter().position(|column| column.key == key);
    let index = before.map_or(listing.columns.len(), |index| index + 1);
    listing.columns.insert(index, column);
    for row in &mut listing.rows {
        row.insert(index, player_of(row).map_or(Cell::Empty, &value));
    }
}

/// Gives programs just the columns and the values that people see.
pub fn as_shown(listing: &Listing) -> Listing {
    let shown = listing.columns_for_people();
    let for_all = |column: &Column| Column { audience: Audience::Everyone, ..column.clone() };
    let row = |row: &Vec<Cell>| shown.iter().map(|&(at, _)| row[at].label().clone()).collect();
    Listing {
        columns: shown.iter().map(|(_, column)| for_all(column)).collect(),
        rows: listing.rows.iter().map(row).collect(),
        ..Listing::new(listing.title.clone(), Vec::new())
    }
}

/// Direct encounter has no number of its own, so a download takes what the page shows of it.
/// `None` if the listing has no such cell.
pub fn with_worded_tiebreaks(listing: &Listing) -> Option<Listing> {
    let is_worded = |column: &Column, cell: &Cell| {
        column.object == Some("tiebreaks")
            && *cell.value() == Cell::Empty
            && *cell.label() != Cell::Empty
    };
    let has_any = |row: &Vec<Cell>| {
        listing.columns.iter().zip(row).any(|(column, cell)| is_worded(column, cell))
    };
    let mut worded = listing.rows.iter().any(has_any).then(|| listing.clone())?;
    for (column, cell) in worded.rows.iter_mut().flat_map(|row| listing.columns.iter().zip(row)) {
        if is_worded(column, cell) {
            *cell = cell.label().clone();
        }
    }
    Some(worded)
}
