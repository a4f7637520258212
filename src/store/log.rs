//! The operation log, which only grows.

use chrono::{DateTime, FixedOffset, Local, SecondsFormat};
use rusqlite::{Connection, Result};

use super::edit::Edit;
use super::{Author, rows, select};
use crate::text::{Coded, Message, coded_enum};
use crate::tournament::{Tournament, TournamentId};

coded_enum! {
    /// What sort of line of the log this is.
    pub enum OperationKind {
        Change = "change",
        Undo = "undo",
        Redo = "redo",
        Restore = "restore",
        Migration = "migration",
    }
}

impl OperationKind {
    /// Whether it replaced the whole file, so that undo stops at it.
    pub fn is_barrier(self) -> bool {
        matches!(self, Self::Restore | Self::Migration)
    }
}

/// One line of the log.
#[derive(Debug, Clone, PartialEq)]
pub struct Operation {
    pub id: i64,
    /// By the clock of the machine that wrote it.
    pub at: DateTime<FixedOffset>,
    pub kind: OperationKind,
    /// The change that an undo or a redo acts on.
    pub target: Option<i64>,
    /// Unknown for a migration, and for the lines of format 1.
    pub author: Option<Author>,
    pub summary: Message,
    pub scope: Vec<Scope>,
}

impl Operation {
    /// The tournaments that it changed. None is a change to the event as a whole.
    pub fn changed(&self) -> impl Iterator<Item = &Scope> {
        self.scope.iter().filter(|scope| scope.changed)
    }

    pub fn changes(&self, tournament: TournamentId) -> bool {
        self.changed().any(|scope| scope.tournament == tournament)
    }

    /// Whether it changed or relied on a tournament that the other one changed.
    pub(super) fn rests_on(&self, other: &Self) -> bool {
        self.scope.iter().any(|scope| other.changes(scope.tournament))
    }
}

/// A tournament that an operation changed or relied on.
#[derive(Debug, Clone, PartialEq)]
pub struct Scope {
    pub tournament: TournamentId,
    /// Its name at that time.
    pub name: String,
    pub changed: bool,
}

impl Scope {
    pub(super) fn of(tournament: &Tournament, changed: bool) -> Self {
        Self { tournament: tournament.id, name: tournament.name.clone(), changed }
    }
}

/// Adds a line, and gives its id.
pub fn append(
    sql: &Connection,
    kind: OperationKind,
    target: Option<i64>,
    author: Option<&Author>,
    summary: &Message,
    scope: &[Scope],
) -> Result<i64> {
    let (id, at) = (latest_id(sql)? + 1, Local::now().fixed_offset());
    insert(
        sql,
        &Operation {
            id,
            at,
            kind,
            target,
            author: author.cloned(),
            summary: summary.clone(),
            scope: scope.to_vec(),
        },
    )?;
    Ok(id)
}

pub fn insert(sql: &Connection, operation: &Operation) -> Result<()> {
    let Operation { id, at, kind, target, author, summary, scope } = operation;
    let at = at.to_rfc3339_opts(SecondsFormat::Secs, false);
    sql.execute(
        "INSERT INTO operation VALUES (?, ?, ?, ?, ?, ?)",
        (id, at, kind.code(), target, rows::json(summary), author.as_ref().map(Author::code)),
    )?;
    for Scope { tournament, name, changed } in scope {
        sql.execute(
            "INSERT INTO operation_scope VALUES (?, ?, ?, ?)",
            (id, tournament.0, name, changed),
        )?;
    }
    Ok(())
}

pub fn latest_id(sql: &Connection) -> Result<i64> {
    sql.query_row("SELECT coalesce(max(id), 0) FROM operation", [], |row| row.get(0))
}

pub fn read(sql: &Connection) -> Result<Vec<Operation>> {
    select::all(sql, "SELECT * FROM operation ORDER BY id", [], |row| {
        let id = row.get("id")?;
        let scope = "SELECT * FROM operation_scope WHERE operation = ?";
        Ok(Operation {
            id,
            at: row.required("at", |text| DateTime::parse_from_rfc3339(text).ok())?,
            kind: row.coded("kind")?,
            target: row.get("target")?,
            // A backup of format 1 has no such column.
            author: row.parsed("author", Author::from_code).unwrap_or_default(),
            summary: row.json("summary")?,
            scope: select::all(sql, scope, [id], |row| {
                Ok(Scope {
                    tournament: row.get("tournament")?,
                    name: row.get("name")?,
                    changed: row.get("changed")?,
                })
            })?,
        })
    })
}

pub fn keep_edits(sql: &Connection, id: i64, edits: &[Edit]) -> Result<()> {
    let compact: Vec<_> =
        edits.iter().map(|edit| (edit.table, &edit.before, &edit.after)).collect();
    sql.execute("INSERT INTO operation_edits VALUES (?, ?)", (id, rows::json(&compact))).map(drop)
}

pub fn edits(sql: &Connection, id: i64) -> Result<Vec<Edit>> {
    let query = "SELECT edits FROM operation_edits WHERE operation = ?";
    let compact: Vec<_> = select::one(sql, query, [id], |row| row.json("edits"))?;
    Ok(compact.into_iter().map(|(table, before, after)| Edit { table, before, after }).collect())
}
