//! Entries: results, score sheets and check-ins, which many hands make at once and in any order.

use super::edit::Edit;
use super::table::{Row, Table};

/// The key of the board or the player that an entry is for.
pub type Spot = Row;

/// The columns of `board` that say which board it is and who sits at it.
const SEATED: usize = 5;
/// The column of `entry` that a check-in sets.
const CHECKED_IN: usize = 6;

/// Where a change made its entries, in order, or `None` if it did anything else.
pub fn all_of(edits: &[Edit]) -> Option<Vec<Spot>> {
    let mut spots: Vec<Spot> = edits.iter().map(of).collect::<Option<_>>()?;
    spots.sort();
    Some(spots)
}

/// Whether two changes give the same event in either order.
pub fn are_apart(ours: Option<&[Spot]>, theirs: Option<&[Spot]>) -> bool {
    ours.zip(theirs)
        .is_some_and(|(ours, theirs)| theirs.iter().all(|spot| ours.binary_search(spot).is_err()))
}

fn of(edit: &Edit) -> Option<Spot> {
    if edit.table == Table::Sheet {
        return Some(Table::Board.key(edit.key()).to_vec());
    }
    let (before, after) = edit.before.as_ref().zip(edit.after.as_ref())?;
    let mut changed = (0..before.len()).filter(|&column| before.get(column) != after.get(column));
    let is_entry = match edit.table {
        Table::Board => changed.all(|column| column >= SEATED),
        Table::Entry => changed.all(|column| column == CHECKED_IN),
        _ => false,
    };
    is_entry.then(|| edit.key().to_vec())
}
