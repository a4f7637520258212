//! What an import tells: file by file, and delegation by delegation.

use rustc_hash::FxHashMap;

use crate::formats::entry_list::EntryList;
use crate::ops::players::indented;
use crate::people::Affiliation;
use crate::text::{Message, msg};
use crate::tournament::{Person, Rating};

/// A list with more regions than this is a register, and no meeting of delegations.
const MOST_DELEGATIONS: usize = 40;
const NAMES_SHOWN: usize = 5;

/// One person of a list.
pub struct Row {
    pub before: Option<Person>,
    pub after: Person,
    /// Their rating in the tournament that the list goes to.
    pub rating: Option<Rating>,
    /// They were not yet where the list goes.
    pub is_added: bool,
    /// What changes in someone who was known.
    pub news: Option<Message>,
}

impl Row {
    fn is_changed(&self) -> bool {
        !self.is_added && self.news.is_some()
    }
}

#[derive(Default)]
pub struct Report {
    pub added: usize,
    pub changed: usize,
    /// The squads that are new or have changed.
    pub teams: usize,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    names_files: bool,
    by_delegation: bool,
}

impl Report {
    pub fn new(files: usize, by_delegation: bool) -> Self {
        Self { names_files: files > 1, by_delegation, ..Self::default() }
    }

    /// Tells of one list. `missing` is `None` unless it updates an earlier one.
    pub fn add(&mut self, file: &str, list: &EntryList, rows: &[Row], missing: Option<&[&Person]>) {
        self.added += rows.iter().filter(|row| row.is_added).count();
        self.changed += rows.iter().filter(|row| row.is_changed()).count();
        let mut lines = Vec::new();
        for (delegation, rows) in self.delegations(rows) {
            lines.extend(delegation.map(|name| tally(name, &rows)));
            // A first import names nobody: everyone is new.
            let news = |row: &&Row| {
                let is_named = row.is_added && missing.is_some();
                row.news.clone().or_else(|| {
                    is_named.then(|| msg!("import-added", person = row.after.described()))
                })
            };
            lines.extend(rows.iter().filter_map(news).map(indented));
        }
        let reused = rows.iter().filter(|row| row.is_added && row.before.is_some()).count();
        lines.extend((reused > 0).then(|| msg!("import-reused", count = reused)));
        lines.extend(list.reading.iter().cloned());

        // Only the arbiter knows whether they have left.
        let names: Vec<String> =
            missing.into_iter().flatten().map(|it| it.full_name().into()).collect();
        let gone =
            (!names.is_empty()).then(|| msg!("import-missing", count = names.len(), names = names));
        let warnings = list.warnings.iter().cloned().chain(gone);
        if self.names_files {
            self.notes.push(tally(file, &rows.iter().collect::<Vec<_>>()));
            self.notes.extend(lines.into_iter().map(indented));
            self.warnings
                .extend(warnings.map(|line| msg!("import-of-file", file = file, line = line)));
        } else {
            self.notes.extend(lines);
            self.warnings.extend(warnings);
        }
    }

    /// Tells of those whose ratings the list would have set back.
    pub fn spare(&mut self, mut names: Vec<String>) {
        let count = names.len();
        names.truncate(NAMES_SHOWN);
        let kept = (count > 0).then(|| msg!("list-ratings-kept", count = count, names = names));
        self.warnings.extend(kept);
    }

    /// The rows by country if there are several, else by region, in the order of the list.
    fn delegations<'a>(&self, rows: &'a [Row]) -> Vec<(Option<&'a str>, Vec<&'a Row>)> {
        let grouped = |by: Affiliation| {
            let (mut groups, mut places) = (Vec::<(_, Vec<_>)>::new(), FxHashMap::default());
            for row in rows {
                let place = *places.entry(by.key_of(&row.after)).or_insert(groups.len());
                if place == groups.len() {
                    groups.push((by.of(&row.after), Vec::new()));
                }
                groups[place].1.push(row);
            }
            groups.sort_by_key(|(name, _)| name.is_some());
            groups
        };
        let [countries, regions] = [Affiliation::Federation, Affiliation::Region].map(grouped);
        let by_region = countries.len() == 1 && regions.iter().any(|(name, _)| name.is_some());
        match if by_region { regions } else { countries } {
            groups if self.by_delegation && groups.len() <= MOST_DELEGATIONS => groups,
            _ => vec![(None, rows.iter().collect())],
        }
    }
}

fn tally(name: &str, rows: &[&Row]) -> Message {
    let added = rows.iter().filter(|row| row.is_added).count();
    let changed = rows.iter().filter(|row| row.is_changed()).count();
    msg!("import-tally", name = name, count = rows.len(), added = added, changed = changed)
}
