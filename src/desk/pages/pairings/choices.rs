//! Tournaments, players or teams, as a menu offers them.

use crate::error::Result;
use crate::ops::OpenEvent;
use crate::tournament::{EntryId, Tournament, TournamentId};

/// An archive has thousands of tournaments, and those in play are among its latest.
const LATEST: usize = 200;

pub fn tournaments(event: &OpenEvent) -> Result<Vec<(TournamentId, String)>> {
    let headings = event.headings()?;
    let older = headings.len().saturating_sub(LATEST);
    Ok(headings.into_iter().skip(older).map(|heading| (heading.id, heading.name)).collect())
}

/// In order of start number.
pub fn competitors(
    tournament: &Tournament,
    keep: impl Fn(EntryId) -> bool,
) -> Vec<(EntryId, String)> {
    let kept = tournament.competitors().filter(|entrant| keep(entrant.id));
    kept.map(|entrant| (entrant.id, format!("{}. {}", entrant.number, entrant.name))).collect()
}
