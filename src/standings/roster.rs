//! The clubs, regions or countries of an event, however their names were spelt.

use rustc_hash::FxHashMap;

use crate::people::Affiliation;
use crate::tournament::Competitor;

/// Numbers names in the order in which they are met. Each keeps its first spelling.
#[derive(Debug)]
pub struct Roster<'t> {
    by: Affiliation,
    indices: FxHashMap<String, Competitor>,
    names: Vec<&'t str>,
}

impl<'t> Roster<'t> {
    pub fn of(by: Affiliation) -> Self {
        Self { by, indices: FxHashMap::default(), names: Vec::new() }
    }

    pub fn index(&mut self, name: &'t str) -> Competitor {
        *self.indices.entry(self.by.key(name)).or_insert_with(|| {
            self.names.push(name);
            Competitor::from_index(self.names.len() - 1)
        })
    }

    pub fn names(&self) -> &[&'t str] {
        &self.names
    }
}
