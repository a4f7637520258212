//! Which event a file holds, and how late a state of it, read from its log.
//!
//! Every format has the log, and copying, renaming and migration leave its lines as they are.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::Snapshot;
use crate::error::Result;

/// What every copy of an event has in common, and what tells the later of two.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lineage {
    /// The log's first line.
    pub origin: String,
    /// A digest of all that was done up to the first pairing. It tells apart the events that were
    /// made from one prepared file, or, in format 1, within one second.
    pub first_pairing: Option<String>,
    /// The latest moment in the log, in milliseconds, and its last line. Both only grow.
    pub version: (i64, i64),
}

impl Lineage {
    pub fn is_shared_with(&self, other: &Self) -> bool {
        let pairings = self.first_pairing.as_ref().zip(other.first_pairing.as_ref());
        self.origin == other.origin && pairings.is_none_or(|(ours, theirs)| ours == theirs)
    }
}

impl Snapshot<'_> {
    /// `None` while the log is empty.
    pub fn lineage(&self) -> Result<Option<Lineage>> {
        let Some(origin) = self.origin()? else { return Ok(None) };
        let latest = "SELECT coalesce(max(id), 0) AS id,
                coalesce(CAST(max(unixepoch(at, 'subsec')) * 1000 AS INTEGER), 0) AS at
            FROM operation WHERE kind <> 'migration'";
        let version = self.all(latest, [], |row| Ok((row.get("at")?, row.get("id")?)))?.remove(0);
        Ok(Some(Lineage { origin, first_pairing: self.first_pairing()?, version }))
    }

    fn first_pairing(&self) -> Result<Option<String>> {
        let query = r#"SELECT at, edits FROM operation JOIN operation_edits ON operation = id
            WHERE id <= (SELECT operation FROM operation_edits WHERE instr(edits, '["round",')
                ORDER BY operation LIMIT 1)
            ORDER BY id"#;
        let mut digest = FnvHasher::default();
        let lines = self.all(query, [], |row| {
            digest.write(row.get::<String>("at")?.as_bytes());
            digest.write(row.get::<String>("edits")?.as_bytes());
            Ok(())
        })?;
        Ok((!lines.is_empty()).then(|| format!("{:016x}", digest.finish())))
    }
}
