//! A list's sheets and columns, for an arbiter who must say what they hold.

use super::columns::Columns;
use super::field::Field;
use super::grid::{Grid, column_letters};
use super::header::Header;
use super::national_id::quotable;
use super::options::ReadOptions;
use super::sample::Sample;

const MOST_COLUMNS: u32 = 60;

/// What a file has to choose from, whether or not it reads as a list.
#[derive(Debug, Default)]
pub struct Survey {
    /// Those that are not hidden. Text has none.
    pub sheets: Vec<String>,
    /// Those of the sheet that would be read first.
    pub columns: Vec<SurveyedColumn>,
}

#[derive(Debug)]
pub struct SurveyedColumn {
    pub letter: String,
    pub heading: Option<String>,
    /// Its first value, unless the column holds national IDs.
    pub sample: Option<String>,
    /// What it would be read as.
    pub field: Option<Field>,
}

pub(super) fn columns(grid: &Grid, options: &ReadOptions) -> Vec<SurveyedColumn> {
    let rows: Vec<_> = grid.rows().collect();
    let header = Header::find(&rows, &options.map).unwrap_or_default();
    // Rows of one cell are titles and labels, unless there are no others.
    let mut below = rows[header.rows.end..].to_vec();
    if below.iter().any(|row| row.cells().count() > 1) {
        below.retain(|row| row.cells().count() > 1);
    }
    let columns = Columns::new(header, &below, options);
    let surveyed = (0..MOST_COLUMNS).map(|column| {
        let is_secret = columns.header.holds_national_id(column);
        SurveyedColumn {
            letter: column_letters(column),
            heading: columns.header.text(column),
            sample: Sample::of(&below, column).first().filter(|_| !is_secret).map(quotable),
            field: columns.field_in(column),
        }
    });
    surveyed.filter(|column| column.heading.is_some() || column.sample.is_some()).collect()
}
