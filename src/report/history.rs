//! The log, the backups, and what `doctor` finds.

use std::path::PathBuf;

use super::{Cell, Column, Listing};
use crate::error::Severity;
use crate::store::Operation;
use crate::text::{Coded, msg};
use crate::tournament::Finding;

pub fn log(operations: &[Operation]) -> Listing {
    let columns = vec![
        Column::number("id", msg!("column-number")),
        Column::text("time", msg!("column-time")),
        Column::for_programs("kind"),
        Column::text("tournament", msg!("column-tournament")),
        Column::text("description", msg!("column-change")),
    ];
    let mut listing = Listing::new(msg!("title-log"), columns);
    for operation in operations {
        let names: Vec<&str> = operation.changed().map(|scope| scope.name.as_str()).collect();
        let tournament = if let [only] = names[..] { Some(only) } else { None };
        let (kind, summary) = (operation.kind.code(), operation.summary.clone());
        listing.push(vec![
            operation.id.into(),
            time(operation),
            kind.into(),
            tournament.into(),
            summary.into(),
        ]);
    }
    listing
}

pub fn backups(backups: &[(PathBuf, Option<Operation>)]) -> Listing {
    let columns = vec![
        Column::text("file", msg!("column-file")),
        Column::text("time", msg!("column-time")),
        Column::text("last_change", msg!("column-last-change")),
    ];
    let mut listing = Listing::new(msg!("title-backups"), columns);
    for (path, latest) in backups {
        let summary = latest.as_ref().map(|operation| operation.summary.clone());
        listing.push(vec![
            path.display().to_string().into(),
            latest.as_ref().map(time).into(),
            summary.into(),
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

fn time(operation: &Operation) -> Cell {
    Cell::from(operation.at.to_rfc3339())
        .labelled(operation.at.format("%Y-%m-%d %H:%M:%S").to_string())
}
