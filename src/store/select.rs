//! Running a query, and reading its columns by name.

use rusqlite::types::{FromSql, FromSqlResult, Type, ValueRef};
use rusqlite::{Connection, Error, Params, Result};
use serde::de::DeserializeOwned;

use crate::numbers::{
    BoardNumber, EntryId, ListId, PersonId, Rating, Round, StartNumber, TournamentId,
};
use crate::text::Coded;

/// Every row of a query.
pub fn all<T, C: FromIterator<T>>(
    sql: &Connection,
    query: &str,
    params: impl Params,
    mut read: impl FnMut(&Found<'_>) -> Result<T>,
) -> Result<C> {
    let mut statement = sql.prepare_cached(query)?;
    let mut names = None;
    let rows = statement.query_map(params, |row| {
        let owned = || row.as_ref().column_names().map(str::to_owned).collect();
        read(&Found { names: names.get_or_insert_with(owned), row })
    })?;
    rows.collect()
}

/// The row of a query that gives one at most.
pub fn one<T>(
    sql: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Found<'_>) -> Result<T>,
) -> Result<T> {
    all::<T, Vec<T>>(sql, query, params, read)?.pop().ok_or(Error::QueryReturnedNoRows)
}

/// One row of a query. The names are fetched once for the query, since asking SQLite for them
/// costs more than the values do.
pub struct Found<'a> {
    names: &'a Vec<String>,
    row: &'a rusqlite::Row<'a>,
}

impl Found<'_> {
    pub fn get<T: FromSql>(&self, name: &str) -> Result<T> {
        self.row.get(self.column(name)?)
    }

    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let column = self.column(name)?;
        serde_json::from_str(self.row.get_ref(column)?.as_str()?)
            .map_err(|cause| Error::FromSqlConversionFailure(column, Type::Text, cause.into()))
    }

    pub fn optional_json<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.parsed(name, |text| serde_json::from_str(text).ok())
    }

    pub fn coded<T: Coded>(&self, name: &str) -> Result<T> {
        self.required(name, T::from_code)
    }

    pub fn required<T>(&self, name: &str, parse: fn(&str) -> Option<T>) -> Result<T> {
        self.parsed(name, parse)?.ok_or_else(|| Error::InvalidColumnName(name.into()))
    }

    /// A text that may be null, and is damaged if it does not parse.
    pub fn parsed<T>(&self, name: &str, parse: fn(&str) -> Option<T>) -> Result<Option<T>> {
        let column = self.column(name)?;
        let unreadable =
            |text: &str| Error::FromSqlConversionFailure(column, Type::Text, text.into());
        let text = self.row.get_ref(column)?.as_str_or_null()?;
        text.map(|text| parse(text).ok_or_else(|| unreadable(text))).transpose()
    }

    /// The first column of this name.
    fn column(&self, name: &str) -> Result<usize> {
        let found = self.names.iter().position(|known| known == name);
        found.ok_or_else(|| Error::InvalidColumnName(name.into()))
    }
}

macro_rules! read_as_numbers {
    ($($number:ident),+) => {$(
        impl FromSql for $number {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }
    )+};
}
read_as_numbers!(TournamentId, PersonId, ListId, EntryId, StartNumber, BoardNumber, Rating, Round);
