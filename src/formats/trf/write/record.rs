//! One line of the file, and points as its columns hold them.

use crate::error::{Error, Result};
use crate::formats::trf::line::{Columns, suits_one_round};
use crate::text::msg;
use crate::tournament::Points;

/// A line that is filled from left to right.
#[derive(Debug)]
pub struct Record {
    pub text: String,
    width: usize,
}

impl Record {
    pub fn new(code: &str) -> Self {
        Self { text: code.into(), width: code.len() }
    }

    /// A record that is its code and one value.
    pub fn of(code: &str, value: impl ToString) -> Self {
        Self::new(code).left(Columns(5, usize::MAX), &value.to_string())
    }

    /// Text, which is cut if its columns are too few.
    pub fn left(mut self, Columns(first, last): Columns, value: &str) -> Self {
        self.text.extend((self.width + 1..first).map(|_| ' '));
        self.width = first - 1;
        for c in value.chars().take(last - self.width) {
            self.text.push(if c.is_control() { ' ' } else { c });
            self.width += 1;
        }
        self
    }

    pub fn right(self, columns: Columns, value: impl ToString) -> Self {
        let value = value.to_string();
        let padding = columns.width().saturating_sub(value.chars().count());
        self.left(Columns(columns.0 + padding, columns.1), &value)
    }

    /// Pairing numbers of four columns each, from this column on.
    pub fn numbers(self, column: usize, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.row(column, 4, numbers)
    }

    /// The same in three columns each, as only teams have them.
    pub fn narrow_numbers(self, column: usize, teams: impl IntoIterator<Item: ToString>) -> Self {
        self.row(column, 3, teams)
    }

    fn row(self, column: usize, width: usize, values: impl IntoIterator<Item: ToString>) -> Self {
        let columns = (column..).step_by(width + 1).map(|first| Columns(first, first + width - 1));
        columns.zip(values).fold(self, |record, (columns, value)| record.right(columns, value))
    }
}

pub fn decimal(points: Points) -> String {
    let exact = points.to_string();
    if exact.contains('.') { exact } else { format!("{exact}.0") }
}

/// Points in four columns, with a decimal if there is room for one.
pub fn four_columns(points: Points) -> Option<String> {
    [decimal(points), points.to_string().replace("-0.", "-.")]
        .into_iter()
        .find(|text| text.len() <= 4)
}

/// What one round is worth.
pub fn round_points(points: Points) -> Result<String> {
    let text = four_columns(points).filter(|_| suits_one_round(points));
    text.ok_or_else(|| Error::refused(msg!("trf-points-unwritable", points = points)))
}
