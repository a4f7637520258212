//! Names for imported tournaments, of which many are called `Open`.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::store::SourceEvent;

/// A name for each tournament that no other has. All of one name take their event's date, then its
/// name, then a number, so none has a plainer name for having come first.
pub fn tell_apart(
    wanted: &[(&str, &SourceEvent)],
    taken: impl Iterator<Item = String>,
) -> Vec<String> {
    let mut taken: FxHashSet<String> = taken.map(|name| name.to_lowercase()).collect();
    let mut names = vec![String::new(); wanted.len()];
    let mut open: Vec<usize> = (0..wanted.len()).collect();
    open.sort_by_key(|&at| (wanted[at].1.date, &wanted[at].1.lineage));
    for detail in 0..3 {
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for &at in &open {
            let (name, SourceEvent { date, name: event, .. }) = wanted[at];
            names[at] = match (detail, event) {
                (0, _) => name.to_owned(),
                (2, Some(event)) => format!("{name} ({date}, {event})"),
                _ => format!("{name} ({date})"),
            };
            *counts.entry(names[at].to_lowercase()).or_default() += 1;
        }
        open.retain(|&at| {
            let name = names[at].to_lowercase();
            counts[&name] > 1 || !taken.insert(name)
        });
    }
    for at in open {
        let mut numbered = (1..).map(|number| format!("{} {number}", names[at]));
        names[at] = numbered.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
    }
    names
}
