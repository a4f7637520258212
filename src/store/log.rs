//! The operation log, which only grows.

use std::fmt;

use chrono::{DateTime, FixedOffset, Local, SecondsFormat};
use rusqlite::{Connection, OptionalExtension, Params, Result};

use super::edit::{self, Edit};
use super::{Author, rows, select};
use crate::text::{Coded, Message, coded_enum, msg};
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

    /// The tournament that it changed, if it changed just one.
    pub fn only_tournament(&self) -> Option<&Scope> {
        let mut changed = self.changed();
        changed.next().filter(|_| changed.next().is_none())
    }

    /// What was done, and by whom.
    pub fn signed(&self) -> Message {
        let change = self.summary.clone();
        match &self.author {
            Some(author) => msg!("change-signed", change = change, author = author.name()),
            None => change,
        }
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

/// What tells a line of the log from the line with the same id in any other event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub id: i64,
    at: String,
    /// Format 1 kept whole seconds, in which two events can be at the same line.
    summary: String,
}

impl Line {
    pub fn first(sql: &Connection) -> Result<Option<Self>> {
        Self::find(sql, "SELECT * FROM operation ORDER BY id LIMIT 1", [])
    }

    pub fn last(sql: &Connection) -> Result<Option<Self>> {
        Self::find(sql, "SELECT * FROM operation ORDER BY id DESC LIMIT 1", [])
    }

    pub fn is_in(&self, sql: &Connection) -> Result<bool> {
        let found = Self::find(sql, "SELECT * FROM operation WHERE id = ?", [self.id])?;
        Ok(found.as_ref() == Some(self))
    }

    fn find(sql: &Connection, query: &str, params: impl Params) -> Result<Option<Self>> {
        select::one(sql, query, params, |row| {
            Ok(Self { id: row.get("id")?, at: row.get("at")?, summary: row.get("summary")? })
        })
        .optional()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.id, self.at, self.summary)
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
    // With the clock's every digit, no two events have the same line.
    let at = at.to_rfc3339_opts(SecondsFormat::AutoSi, false);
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

/// The lines after the one with this id, oldest first.
pub fn after(sql: &Connection, id: i64) -> Result<Vec<Operation>> {
    read(sql, "SELECT * FROM operation WHERE id > ? ORDER BY id", [id])
}

/// The last lines before some id of one tournament or all, by one author or any, oldest first.
pub fn latest(
    sql: &Connection,
    tournament: Option<TournamentId>,
    author: Option<&Author>,
    before: Option<i64>,
    count: Option<usize>,
) -> Result<Vec<Operation>> {
    // A backup of format 1 has no such column.
    let signed = if author.is_some() { "author = ?4" } else { "?4 IS NULL" };
    let query = format!(
        "SELECT * FROM operation WHERE id < ?2 AND {signed} AND (
            ?1 IS NULL OR kind IN ('restore', 'migration') OR EXISTS (SELECT 1 FROM operation_scope
                WHERE operation = id AND tournament = ?1 AND changed))
        ORDER BY id DESC LIMIT ?3"
    );
    let count = count.and_then(|count| i64::try_from(count).ok()).unwrap_or(i64::MAX);
    let mut lines = read(
        sql,
        &query,
        (tournament.map(|id| id.0), before.unwrap_or(i64::MAX), count, author.map(Author::code)),
    )?;
    lines.reverse();
    Ok(lines)
}

pub fn last_step_of(sql: &Connection, change: i64) -> Result<Option<Operation>> {
    let query = "SELECT * FROM operation WHERE id > ?1 AND target = ?1 ORDER BY id DESC LIMIT 1";
    Ok(read(sql, query, [change])?.pop())
}

fn read(sql: &Connection, query: &str, params: impl Params) -> Result<Vec<Operation>> {
    select::all(sql, query, params, |row| {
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

/// The author of the latest change to a row whose JSON begins so, if the log knows. An undo or a
/// redo counts as its author's change to the rows of its target.
pub fn last_at_row(sql: &Connection, table: &str, row_begins: &str) -> Result<Option<Author>> {
    let query = "SELECT author FROM operation
        CROSS JOIN operation_edits AS made ON made.operation = coalesce(target, operation.id)
        WHERE instr(made.edits, ?1) AND EXISTS (
            SELECT 1 FROM json_each(made.edits) WHERE value ->> 0 = ?2 AND instr(value, ?1)
        )
        ORDER BY operation.id DESC LIMIT 1";
    let found =
        select::one(sql, query, [row_begins, table], |row| row.parsed("author", Author::from_code));
    Ok(found.optional()?.flatten())
}

pub fn keep_edits(sql: &Connection, id: i64, edits: &[Edit]) -> Result<()> {
    let compact: Vec<_> =
        edits.iter().map(|edit| (edit.table, &edit.before, &edit.after)).collect();
    sql.execute("INSERT INTO operation_edits VALUES (?, ?)", (id, rows::json(&compact))).map(drop)
}

pub fn edits(sql: &Connection, id: i64) -> Result<Vec<Edit>> {
    let query = "SELECT edits FROM operation_edits WHERE operation = ?";
    let compact: Vec<_> = select::one(sql, query, [id], |row| row.json("edits"))?;
    let edits = compact.into_iter().map(|(table, before, after)| Edit { table, before, after });
    let mut edits: Vec<Edit> = edits.collect();
    edit::widen(sql, &mut edits)?;
    Ok(edits)
}
