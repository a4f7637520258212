//! A tournament's place in a championship.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Person, PersonId};
use crate::people::{AgeGroup, Division};

/// What a tournament that a split made is, whatever it has been called since.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub division: Division,
    pub group: AgeGroup,
    /// Those whom the arbiter took out of it, and whom a later split must not bring back.
    pub removed: BTreeSet<PersonId>,
}

impl Section {
    pub fn takes(&self, person: &Person) -> bool {
        self.division.group_of(person).is_ok_and(|group| group == self.group)
    }
}
