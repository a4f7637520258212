//! A sheet as text in cells, whatever file it came from.
//!
//! Only cells that hold something are kept, so a sheet costs what it holds and not what it claims.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::limits;
use crate::error::Result;

/// How many rows are enough to find a header in.
const HEAD_ROWS: usize = 250;

/// A sheet's name, and whether the organiser could see it.
pub struct Sheet {
    pub name: String,
    pub is_shown: bool,
}

/// The cells of one sheet, in reading order.
#[derive(Debug, Default)]
pub struct Grid {
    text: String,
    cells: Vec<Cell>,
    in_hidden_rows: Vec<Cell>,
    in_hidden_columns: Vec<Cell>,
    /// A comma that nobody quoted pushes the rest of its row to the right.
    pub is_comma_separated: bool,
}

#[derive(Debug, Clone)]
struct Cell {
    /// Rows and columns count from 0.
    row: u32,
    column: u32,
    text: Range<u32>,
    /// The text belongs to a cell above that is merged down over this one.
    is_merged: bool,
    /// How many columns on its right it is merged over.
    span: u16,
}

/// A cell that is merged down as far as `last_row`, and across as far as `last_column`.
#[derive(Debug, Clone, Copy)]
pub struct Merge {
    pub row: u32,
    pub column: u32,
    pub last_row: u32,
    pub last_column: u32,
}

/// The rows and columns that a spreadsheet does not show, counted from 0.
#[derive(Debug, Default)]
pub struct Hidden {
    pub rows: Vec<RangeInclusive<u32>>,
    pub columns: Vec<RangeInclusive<u32>>,
}

impl Grid {
    /// Adds a cell, unless it is blank. Call [`finish`](Self::finish) after the last.
    pub fn put(&mut self, row: u32, column: u32, text: &str) -> Result<()> {
        if self.text.len() + text.len() > limits::TEXT_BYTES {
            return Err(limits::sheet_too_large());
        }
        // A long text counts in full, so trimming it is paid for.
        if text.is_empty() || (text.len() < 100 && text.trim().is_empty()) {
            return Ok(());
        }
        let start = self.text.len() + text.len() - text.trim_start().len();
        self.text.push_str(text);
        let text = start as u32..(start + text.trim().len()) as u32;
        self.push(Cell { row, column, text, is_merged: false, span: 0 })
    }

    /// Notes that a row reaches this column, though the cell there may be blank.
    pub fn widen(&mut self, row: u32, column: u32) -> Result<()> {
        match self.cells.last() {
            Some(last) if last.row == row && last.column < column => self.push(Cell {
                row,
                column: column.min(limits::COLUMNS - 1),
                text: 0..0,
                is_merged: false,
                span: 0,
            }),
            _ => Ok(()),
        }
    }

    /// Puts the cells in order, and gives each merged cell to every row in use that it covers.
    pub fn finish(mut self, merges: &[Merge]) -> Result<Self> {
        let place = |cell: &Cell| (cell.row, cell.column);
        self.cells.sort_by_key(place);
        let written = self.cells.len();
        let rows: Vec<u32> =
            self.cells.chunk_by(|a, b| a.row == b.row).map(|cells| cells[0].row).collect();
        for merge in merges {
            let Ok(top) =
                self.cells[..written].binary_search_by_key(&(merge.row, merge.column), place)
            else {
                continue;
            };
            self.cells[top].span =
                merge.last_column.saturating_sub(merge.column).min(limits::COLUMNS) as u16;
            let below = &rows[rows.partition_point(|&row| row <= merge.row)..];
            for &row in below.iter().take_while(|&&row| row <= merge.last_row) {
                self.push(Cell { row, is_merged: true, ..self.cells[top].clone() })?;
            }
        }
        // What a merge hides is not what the organiser sees, so the merged cell wins.
        self.cells.sort_by_key(|cell| (place(cell), !cell.is_merged));
        self.cells.dedup_by_key(|cell| place(cell));
        Ok(self)
    }

    /// Sets apart what the sheet's author could not see.
    pub fn hiding(mut self, hidden: Hidden) -> Self {
        let (is_row, is_column) = (is_among(hidden.rows), is_among(hidden.columns));
        self.in_hidden_columns = self.cells.extract_if(.., |cell| is_column(cell.column)).collect();
        self.in_hidden_rows = self.cells.extract_if(.., |cell| is_row(cell.row)).collect();
        self
    }

    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows_of(&self.cells)
    }

    pub fn head(&self) -> Vec<Row<'_>> {
        self.rows().take(HEAD_ROWS).collect()
    }

    pub fn hidden_rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows_of(&self.in_hidden_rows)
    }

    /// The hidden columns that hold something, each with its text in the row of this number.
    pub fn hidden_columns(&self, header: u32) -> BTreeMap<u32, Option<&str>> {
        let header = self.rows_of(&self.in_hidden_columns).find(|row| row.number() == header);
        let heading = |column| header.map(|row| row.get(column)).filter(|text| !text.is_empty());
        self.in_hidden_columns.iter().map(|cell| (cell.column, heading(cell.column))).collect()
    }

    fn rows_of<'a>(&'a self, cells: &'a [Cell]) -> impl Iterator<Item = Row<'a>> + Clone {
        let rows =
            cells.chunk_by(|a, b| a.row == b.row).map(|cells| Row { text: &self.text, cells });
        rows.filter(|row| row.own_cells().next().is_some())
    }

    fn push(&mut self, cell: Cell) -> Result<()> {
        if cell.row >= limits::ROWS
            || cell.column >= limits::COLUMNS
            || self.cells.len() >= limits::CELLS
        {
            return Err(limits::sheet_too_large());
        }
        self.cells.push(cell);
        Ok(())
    }
}

fn is_among(mut ranges: Vec<RangeInclusive<u32>>) -> impl Fn(u32) -> bool {
    ranges.sort_by_key(|range| *range.start());
    move |at| {
        let begun = ranges.partition_point(|range| *range.start() <= at);
        ranges[..begun].last().is_some_and(|range| range.contains(&at))
    }
}

/// One row of a [`Grid`].
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    text: &'a str,
    cells: &'a [Cell],
}

impl<'a> Row<'a> {
    /// From 1, as a spreadsheet shows it.
    pub fn number(self) -> u32 {
        self.cells[0].row + 1
    }

    pub fn width(self) -> u32 {
        self.cells.last().map_or(0, |cell| cell.column + 1)
    }

    /// The trimmed text in a column. It is empty where there is none.
    pub fn get(self, column: u32) -> &'a str {
        self.cell(column).map_or("", |cell| self.text_of(cell))
    }

    /// Whether the text in a column was written in this row, and not merged down from above.
    pub fn owns(self, column: u32) -> bool {
        self.cell(column).is_some_and(|cell| !cell.is_merged && !self.text_of(cell).is_empty())
    }

    /// Each column that has text, with the text.
    pub fn cells(self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        self.cells
            .iter()
            .map(move |cell| (cell.column, self.text_of(cell)))
            .filter(|(_, text)| !text.is_empty())
    }

    pub fn own_cells(self) -> impl Iterator<Item = (u32, &'a str)> + Clone {
        let own = self.cells.iter().filter(|cell| !cell.is_merged);
        own.map(move |cell| (cell.column, self.text_of(cell))).filter(|(_, text)| !text.is_empty())
    }

    /// The last column that a cell is merged over, which is its own if it is not merged.
    pub fn last_merged(self, column: u32) -> u32 {
        column + self.cell(column).map_or(0, |cell| u32::from(cell.span))
    }

    /// The part of the row in these columns, if that holds something.
    pub fn within(self, columns: &Range<u32>) -> Option<Self> {
        let at = |column| self.cells.partition_point(|cell| cell.column < column);
        let part = Self { cells: &self.cells[at(columns.start)..at(columns.end)], ..self };
        part.own_cells().next().map(|_| part)
    }

    /// A line of dashes, or the row `1 2 3 4` with which a printed form numbers its columns.
    pub fn is_ruling(self) -> bool {
        let mut last = 0;
        let counts_on = |(_, cell): (u32, &str)| {
            let number = cell.trim_matches(['(', ')', '.', '-']).parse::<u8>().unwrap_or(0);
            number > std::mem::replace(&mut last, number)
        };
        let says_something = |c: char| c.is_alphanumeric() || c == '?';
        self.own_cells().all(counts_on)
            || !self.own_cells().any(|(_, it)| it.contains(says_something))
    }

    /// The row as one line, with a tab between its cells.
    pub fn joined(self) -> String {
        self.own_cells().map(|(_, text)| text).collect::<Vec<_>>().join("\t")
    }

    fn cell(self, column: u32) -> Option<&'a Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }

    fn text_of(self, cell: &Cell) -> &'a str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }
}

/// A column's name in a spreadsheet: A for 0, AA for 26.
pub fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", column_letters(before - 1)),
    }
}
