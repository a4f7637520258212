//! The clubs or regions of an event, whatever the case and punctuation of their names.

use rustc_hash::FxHashMap;

use crate::text::fold;
use crate::tournament::Competitor;

/// Numbers names in the order in which they are met. Each keeps its first spelling.
#[derive(Debug, Default)]
pub struct Roster<'t> {
    indices: FxHashMap<Vec<String>, Competitor>,
    names: Vec<&'t str>,
}

impl<'t> Roster<'t> {
    pub fn index(&mut self, name: &'t str) -> Competitor {
        *self.indices.entry(fold::words(name)).or_insert_with(|| {
            self.names.push(name);
            Competitor::from_index(self.names.len() - 1)
        })
    }

    pub fn names(&self) -> &[&'t str] {
        &self.names
    }
}
