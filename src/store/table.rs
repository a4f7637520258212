//! The tables that hold an event, as rows of plain values.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

use crate::text::coded_enum;

coded_enum! {
    /// A table whose rows are logged, and so can be undone.
    pub enum Table {
        Event = "event",
        Person = "person",
        RatingAccount = "rating_account",
        Tournament = "tournament",
        Entry = "entry",
        StartNumber = "start_number",
        Round = "round",
        Board = "board",
        Bye = "bye",
        Sheet = "sheet",
        Basis = "basis",
        VirtualPoints = "virtual_points",
        Separation = "separation",
        SeparationMember = "separation_member",
        Adjustment = "adjustment",
        Decision = "decision",
        DecisionPlace = "decision_place",
        Team = "team",
        SquadMember = "squad_member",
        NamedSeat = "named_seat",
        TeamMatch = "team_match",
        Slot = "slot",
        TeamBye = "team_bye",
        TeamVirtualPoints = "team_virtual_points",
        TeamSeparationMember = "team_separation_member",
        TeamAdjustment = "team_adjustment",
        TeamDecisionPlace = "team_decision_place",
        SourceEvent = "source_event",
        SourceTournament = "source_tournament",
        Appearance = "appearance",
        Namesakes = "namesakes",
    }
}

impl Table {
    /// The primary key, which is always the first columns.
    pub fn key_columns(self) -> &'static [&'static str] {
        match self {
            Self::Event | Self::Person | Self::Tournament | Self::SourceEvent => &["id"],
            Self::SourceTournament => &["tournament"],
            Self::Appearance => &["event", "id"],
            Self::Namesakes => &["first", "second"],
            Self::Entry | Self::Team => &["tournament", "id"],
            Self::StartNumber | Self::SquadMember => &["tournament", "entry"],
            Self::Round => &["tournament", "number"],
            Self::Board | Self::Slot => &["tournament", "round", "number"],
            Self::Bye | Self::VirtualPoints | Self::TeamBye | Self::TeamVirtualPoints => {
                &["tournament", "entry", "round"]
            }
            Self::RatingAccount => &["speed", "person"],
            Self::Basis => &["tournament", "round"],
            Self::Sheet => &["tournament", "round", "board", "writer"],
            Self::Separation | Self::Adjustment | Self::TeamAdjustment | Self::Decision => {
                &["tournament", "position"]
            }
            Self::SeparationMember | Self::TeamSeparationMember => {
                &["tournament", "separation", "entry"]
            }
            Self::NamedSeat => &["tournament", "team", "round", "position"],
            Self::TeamMatch => &["tournament", "round", "position"],
            Self::DecisionPlace | Self::TeamDecisionPlace => {
                &["tournament", "decision", "position"]
            }
        }
    }

    /// The table that holds this one's rows where they name a team, and the column that names it.
    pub fn twin(self) -> Option<(Self, usize)> {
        match self {
            Self::Bye => Some((Self::TeamBye, 1)),
            Self::VirtualPoints => Some((Self::TeamVirtualPoints, 1)),
            Self::SeparationMember => Some((Self::TeamSeparationMember, 2)),
            Self::Adjustment => Some((Self::TeamAdjustment, 2)),
            Self::DecisionPlace => Some((Self::TeamDecisionPlace, 3)),
            _ => None,
        }
    }

    pub fn key(self, row: &[Value]) -> &[Value] {
        &row[..self.key_columns().len().min(row.len())]
    }
}

/// A row's values, in the order of the table's columns.
pub type Row = Vec<Value>;

/// One cell of a [`Row`].
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Integer(i64),
    Text(String),
    Null,
}

/// Builds a [`Row`] from anything that converts to a [`Value`].
macro_rules! row {
    ($($value:expr),+ $(,)?) => { vec![$($crate::store::table::Value::from($value)),+] };
}
pub(super) use row;

macro_rules! integer_values {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Value {
            fn from(integer: $integer) -> Self {
                Self::Integer(integer as i64)
            }
        }
    )+};
}
integer_values!(bool, u16, u32, usize, i32, i64);

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(integer) => integer.to_sql(),
            Self::Text(text) => text.to_sql(),
            Self::Null => rusqlite::types::Null.to_sql(),
        }
    }
}

impl FromSql for Value {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value {
            ValueRef::Null => Ok(Self::Null),
            ValueRef::Integer(integer) => Ok(Self::Integer(integer)),
            ValueRef::Text(_) => String::column_result(value).map(Self::Text),
            ValueRef::Real(_) | ValueRef::Blob(_) => Err(FromSqlError::InvalidType),
        }
    }
}
