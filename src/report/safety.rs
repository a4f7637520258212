//! The backups, and what `doctor` finds.

use super::history::time;
use super::{Cell, Column, Listing};
use crate::error::{Result, Severity};
use crate::ops::safekeeping::Backup;
use crate::ops::{Question, Snapshot};
use crate::text::msg;
use crate::tournament::Finding;

/// Checks the file, then each tournament's invariants. Gives the findings by tournament.
pub struct Examination;

impl Question for Examination {
    type Answer = Vec<(String, Finding)>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        event.verify()?;
        let mut findings = Vec::new();
        for heading in event.headings()? {
            let found = event.tournament(heading.id)?.findings();
            findings.extend(found.into_iter().map(|finding| (heading.name.clone(), finding)));
        }
        Ok(findings)
    }
}

pub fn backups(backups: &[Backup]) -> Listing {
    let columns = vec![
        Column::text("file", msg!("column-file")),
        Column::text("time", msg!("column-time")),
        Column::text("last_change", msg!("column-last-change")),
    ];
    let mut listing = Listing::new(msg!("title-backups"), columns);
    for backup in backups {
        let last = backup.last_change();
        listing.push(vec![
            backup.path.display().to_string().into(),
            last.as_ref().map(time).into(),
            last.map(|operation| operation.summary).into(),
        ]);
    }
    listing
}

pub fn findings(findings: &[(String, Finding)]) -> Listing {
    let columns = vec![
        Column::text("tournament", msg!("column-tournament")),
        Column::text("severity", msg!("column-severity")),
        Column::text("finding", msg!("column-finding")),
    ];
    let mut listing = Listing::new(msg!("title-findings"), columns);
    for (tournament, Finding { severity, message }) in findings {
        let label = match severity {
            Severity::Error => msg!("label-error"),
            Severity::Warning => msg!("label-warning"),
        };
        listing.push(vec![
            tournament.as_str().into(),
            Cell::coded(*severity, label),
            message.clone().into(),
        ]);
    }
    listing
}
