//! What tells two players of one name apart.

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts;
use crate::text::fold;
use crate::tournament::{Entry, EntryId, Tournament};

/// One way to tell players apart.
type Way<'w> = &'w dyn Fn(&Entry) -> Option<String>;

/// For each player whose first two names are another's: the year, else the club, else the
/// patronymic, else the number.
pub fn marks(tournament: &Tournament) -> FxHashMap<EntryId, String> {
    let mut by_name: FxHashMap<Vec<String>, Vec<&Entry>> = FxHashMap::default();
    for entry in &tournament.entries {
        let mut words = fold::words(entry.name());
        words.truncate(2);
        by_name.entry(words).or_default().push(entry);
    }
    let year = |entry: &Entry| entry.person.born.map(|born| born.year().to_string());
    let club = |entry: &Entry| facts::origin(tournament, entry).map(str::to_owned);
    let all = |entry: &Entry| {
        let known = [club(entry), year(entry), Some(format!("№{}", entry.number))];
        Some(known.into_iter().flatten().collect::<Vec<_>>().join(", "))
    };
    let ways: [Way<'_>; 4] = [&year, &club, &|entry| entry.person.patronymic.clone(), &all];
    let mut marks = FxHashMap::default();
    for namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
        let apart = ways.iter().find_map(|way| {
            let texts: Vec<String> = namesakes.iter().filter_map(|entry| way(entry)).collect();
            (FxHashSet::from_iter(&texts).len() == namesakes.len()).then_some(texts)
        });
        marks.extend(namesakes.iter().map(|entry| entry.id).zip(apart.into_iter().flatten()));
    }
    marks
}
