//! Questions about people that would otherwise read every tournament.

use super::Snapshot;
use crate::error::Result;
use crate::tournament::{PersonId, TournamentId};

impl Snapshot<'_> {
    /// The people who are in no tournament, in order.
    pub fn unplaced_people(&self) -> Result<Vec<PersonId>> {
        let query = "SELECT id FROM person
            WHERE NOT EXISTS (SELECT 1 FROM entry WHERE entry.person = person.id) ORDER BY id";
        self.all(query, [], |row| row.get("id"))
    }

    /// The tournaments of a championship from which a person was removed.
    pub fn tournaments_without(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = "SELECT tournament.id AS id FROM tournament, json_each(section, '$.removed')
            WHERE json_each.value = ?";
        self.all(query, [person.0], |row| row.get("id"))
    }
}
