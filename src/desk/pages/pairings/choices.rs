//! Players or teams, as a menu offers them.

use crate::tournament::{EntryId, Tournament};

/// In order of start number.
pub fn competitors(
    tournament: &Tournament,
    keep: impl Fn(EntryId) -> bool,
) -> Vec<(EntryId, String)> {
    let kept = tournament.competitors().filter(|entrant| keep(entrant.id));
    kept.map(|entrant| (entrant.id, format!("{}. {}", entrant.number, entrant.name))).collect()
}
