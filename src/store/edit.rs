//! A row before and after: the one way in which an event's tables are written.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, params_from_iter};
use rustc_hash::FxHashMap;

use super::table::{Row, Table, Value};

/// One row's change. `None` is no row.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    pub table: Table,
    pub before: Option<Row>,
    pub after: Option<Row>,
}

impl Edit {
    /// The edits that turn one set of a table's rows into another.
    pub fn between(table: Table, before: Vec<Row>, after: Vec<Row>) -> Vec<Self> {
        let mut old: FxHashMap<Row, Row> =
            before.into_iter().map(|row| (table.key(&row).to_vec(), row)).collect();
        let mut edits = Vec::new();
        for row in after {
            let before = old.remove(table.key(&row));
            if before.as_ref() != Some(&row) {
                edits.push(Self { table, before, after: Some(row) });
            }
        }
        edits.extend(old.into_values().map(|row| Self { table, before: Some(row), after: None }));
        edits
    }

    /// The edit that makes the row with this key `after`, whatever it is now.
    pub fn to(
        sql: &Connection,
        table: Table,
        key: &[Value],
        after: Option<Row>,
    ) -> rusqlite::Result<Self> {
        Ok(Self { table, before: stored_row(sql, table, key)?, after })
    }

    pub fn reversed(self) -> Self {
        Self { table: self.table, before: self.after, after: self.before }
    }

    pub fn changes_anything(&self) -> bool {
        self.before != self.after
    }

    pub fn key(&self) -> &[Value] {
        self.before.as_ref().or(self.after.as_ref()).map_or(&[], |row| self.table.key(row))
    }

    /// Whether the file still holds the row that this edit starts from.
    pub fn still_applies(&self, sql: &Connection) -> rusqlite::Result<bool> {
        Ok(stored_row(sql, self.table, self.key())? == self.before)
    }
}

/// Writes edits. All the old rows go first, so that rows can trade unique values.
pub fn apply(sql: &Connection, edits: &[Edit]) -> rusqlite::Result<()> {
    let by_table = || edits.chunk_by(|a, b| a.table == b.table);
    for run in by_table() {
        let table = run[0].table;
        let mut delete =
            sql.prepare_cached(&format!("DELETE FROM {table} WHERE {}", key_test(table)))?;
        for edit in run.iter().filter(|edit| edit.before.is_some()) {
            delete.execute(params_from_iter(edit.key()))?;
        }
    }
    for run in by_table() {
        let mut rows = run.iter().filter_map(|edit| edit.after.as_ref()).peekable();
        let Some(first) = rows.peek() else { continue };
        let slots = vec!["?"; first.len()].join(", ");
        let mut insert =
            sql.prepare_cached(&format!("INSERT INTO {} VALUES ({slots})", run[0].table))?;
        for row in rows {
            insert.execute(params_from_iter(row))?;
        }
    }
    Ok(())
}

/// Gives rows that an older format logged the columns that have been added since. Those come last,
/// and began as null.
pub fn widen(sql: &Connection, edits: &mut [Edit]) -> rusqlite::Result<()> {
    for run in edits.chunk_by_mut(|a, b| a.table == b.table) {
        let width = sql.prepare_cached(&format!("SELECT * FROM {}", run[0].table))?.column_count();
        let rows = run.iter_mut().flat_map(|edit| [&mut edit.before, &mut edit.after]).flatten();
        rows.for_each(|row| row.resize(width, Value::Null));
    }
    Ok(())
}

/// One edit for each row, from its first state to its last.
pub fn net(edits: Vec<Edit>) -> Vec<Edit> {
    let mut by_row: BTreeMap<(Table, Row), Edit> = BTreeMap::new();
    for edit in edits {
        let row = (edit.table, edit.key().to_vec());
        match by_row.get_mut(&row) {
            Some(first) => first.after = edit.after,
            None => drop(by_row.insert(row, edit)),
        }
    }
    by_row.into_values().filter(Edit::changes_anything).collect()
}

fn stored_row(sql: &Connection, table: Table, key: &[Value]) -> rusqlite::Result<Option<Row>> {
    let mut select =
        sql.prepare_cached(&format!("SELECT * FROM {table} WHERE {}", key_test(table)))?;
    let width = select.column_count();
    select
        .query_row(params_from_iter(key), |row| (0..width).map(|i| row.get(i)).collect())
        .optional()
}

fn key_test(table: Table) -> String {
    table.key_columns().join(" = ? AND ") + " = ?"
}
