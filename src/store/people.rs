//! What would otherwise take reading every tournament to know of people.

use super::Snapshot;
use crate::error::Result;
use crate::tournament::PersonId;

impl Snapshot<'_> {
    /// The people who are in no tournament, in order.
    pub fn unplaced_people(&self) -> Result<Vec<PersonId>> {
        let query = "SELECT id FROM person
            WHERE NOT EXISTS (SELECT 1 FROM entry WHERE entry.person = person.id) ORDER BY id";
        self.all(query, [], |row| row.get("id"))
    }
}
