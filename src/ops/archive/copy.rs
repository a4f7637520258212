//! Writing one tournament of another event over its earlier copy, under the same ids.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::census::Count;
use super::news;
use crate::error::Result;
use crate::ops::Change;
use crate::store::SourceTournament;
use crate::text::Message;
use crate::tournament::{EntryId, Sheet, Tournament, TournamentId};

/// Copies a tournament to its `place`, whose entries it brings up to date. Gives what changed.
/// `ids` are the ids here of its event's tournaments.
pub fn write(
    change: &mut Change<'_>,
    (source, sheets): &(Tournament, Vec<Sheet>),
    (place, name): (&mut SourceTournament, &str),
    ids: &FxHashMap<TournamentId, TournamentId>,
    count: &Count,
) -> Result<Vec<Message>> {
    let mut before = change.load(place.tournament)?;
    place.entries = entry_ids(change, source, &before, &place.entries)?;
    let mut after = Tournament { id: before.id, name: name.to_owned(), ..source.clone() };
    after.change_entry_ids(|id| place.entries.get(&id).copied().unwrap_or(EntryId(0)));
    let former: FxHashMap<_, _> = before.entries.iter().map(|it| (it.id, &it.former_ids)).collect();
    for entry in &mut after.entries {
        entry.person = count.people[&count.person_of[&(place.event, entry.person.id.0)]].clone();
        entry.former_ids = former.get(&entry.id).copied().cloned().unwrap_or_default();
    }
    after.section.iter_mut().for_each(|section| section.removed.clear());
    let settings = &mut after.settings;
    settings.sources = settings.sources.iter().filter_map(|id| ids.get(id)).copied().collect();
    settings.ranking.ratings_carried.clear();

    let stored = change.sheets(after.id)?;
    if after != before {
        change.save(&after)?;
    }
    let sheets = write_sheets(change, &after, &stored, sheets)?;
    before.name.clone_from(&after.name);
    Ok(news::between(&before, &after, sheets))
}

fn entry_ids(
    change: &mut Change<'_>,
    source: &Tournament,
    stored: &Tournament,
    known: &BTreeMap<EntryId, EntryId>,
) -> Result<BTreeMap<EntryId, EntryId>> {
    let ids = |of: &Tournament| -> Vec<EntryId> {
        of.entries.iter().map(|entry| entry.id).chain(of.teams.iter().map(|team| team.id)).collect()
    };
    let still_here: FxHashSet<EntryId> = ids(stored).into_iter().collect();
    // Lists that are kept in order of id then keep their order.
    let mut theirs = ids(source);
    theirs.sort_unstable();
    let here = |id| match known.get(&id).filter(|here| still_here.contains(here)) {
        Some(&here) => Ok((id, here)),
        None => Ok((id, change.new_entry_id()?)),
    };
    theirs.into_iter().map(here).collect()
}

/// Gives how many differ from those that were `stored`.
fn write_sheets(
    change: &mut Change<'_>,
    tournament: &Tournament,
    stored: &[Sheet],
    sheets: &[Sheet],
) -> Result<usize> {
    let by_place = |sheets: &'_ [Sheet]| -> FxHashMap<_, Sheet> {
        sheets.iter().map(|it| ((it.round, it.board, it.writer), it.clone())).collect()
    };
    let (before, after) = (by_place(stored), by_place(sheets));
    // Saving the tournament has dropped the sheets of the boards that changed hands.
    let left = by_place(&change.sheets(tournament.id)?);
    for (_, sheet) in left.iter().filter(|(place, _)| !after.contains_key(place)) {
        change.delete_sheet(tournament, sheet)?;
    }
    for (_, sheet) in after.iter().filter(|&(place, sheet)| left.get(place) != Some(sheet)) {
        change.save_sheet(tournament, sheet)?;
    }
    let gone = before.keys().filter(|place| !after.contains_key(place)).count();
    Ok(gone + after.iter().filter(|&(place, sheet)| before.get(place) != Some(sheet)).count())
}
