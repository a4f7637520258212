//! Entry lists as organisers send them: a workbook, CSV with any separator, or plain names.
//!
//! Each kind of file becomes a [`Grid`] of text. Its header gives the [`Columns`], and each row
//! below is a person, a row left out, or a fault. One fault refuses the whole list.

mod columns;
mod dates;
mod delimited;
mod grid;
mod headings;
pub mod limits;
mod mapping;
mod names_only;
pub mod national_id;
mod ods;
mod refusal;
mod rows;
mod spelling;
mod teams;
#[cfg(test)]
mod tests;
pub mod values;
mod workbook;

pub use headings::Field;
pub use mapping::Mapping;
pub use teams::Place;

use self::columns::Columns;
use self::grid::Grid;
use self::refusal::unknown_kind;
use self::workbook::Workbook;
use crate::error::{Error, Result};
use crate::text::{Encoding, Message, msg};
use crate::tournament::{Person, Rating};

/// What the arbiter says of a file that is ambiguous.
#[derive(Debug, Default)]
pub struct ReadOptions {
    pub map: Vec<Mapping>,
    /// A sheet's name, or its number from 1.
    pub sheet: Option<String>,
    pub encoding: Option<Encoding>,
    /// The list is to give each person a team.
    pub of_teams: bool,
}

/// A list that was read without a fault.
#[derive(Debug, Default)]
pub struct EntryList {
    /// In the order of the file.
    pub people: Vec<Listed>,
    /// With no column of ratings, the list does not say that anyone is unrated.
    pub has_ratings: bool,
    /// How the file was read, a sentence each.
    pub reading: Vec<Message>,
    /// Each row that was left out, and each that deserves a second look.
    pub warnings: Vec<Message>,
}

/// One person of a list. The person has no id yet, and the rating no speed.
#[derive(Debug, Clone, PartialEq)]
pub struct Listed {
    pub person: Person,
    pub rating: Option<Rating>,
    pub place: Place,
}

/// Reads a list of any kind. Its content tells the kind, since file names often lie.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<EntryList> {
    let mut list = match Workbook::open(bytes)? {
        Some(workbook) => read_workbook(workbook, options)?,
        None => read_text(bytes, options)?,
    };
    if list.people.is_empty() {
        return Err(Error::new(msg!("list-empty")).with_details(list.warnings));
    }
    if options.of_teams {
        teams::fill_down(&mut list.people);
        list.people.iter().find(|it| it.place.team.is_some()).ok_or_else(teams::no_teams)?;
    }
    Ok(list)
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<EntryList> {
    if options.sheet.is_some() {
        return Err(msg!("list-has-no-sheets").into());
    }
    let encoding = options.encoding.or_else(|| Encoding::of(bytes)).ok_or_else(unknown_kind)?;
    let text = delimited::plain_lines(&encoding.decode(bytes));
    if is_document(&text) {
        return Err(unknown_kind());
    }
    limits::check_lines(&text)?;
    let encoding = encoding.to_string();
    let Some(separator) = delimited::separator(&text, &options.map) else {
        let list = names_only::read((1..).zip(text.lines().map(Into::into)))?;
        return Ok(list.read_as([msg!("list-read-lines", encoding = encoding)]));
    };
    let list = read_grid(&delimited::grid(&text, separator)?, options)?;
    Ok(list.read_as([msg!(
        "list-read-text",
        encoding = encoding,
        separator = delimited::name_of(separator)
    )]))
}

/// Reads the sheet asked for, or else the first that has a header.
fn read_workbook(mut workbook: Workbook<'_>, options: &ReadOptions) -> Result<EntryList> {
    let names = workbook.sheet_names();
    let chosen = match &options.sheet {
        Some(asked) => find_sheet(&names, asked)?,
        None => workbook.likeliest_sheet(|grid| Columns::find(grid, &options.map).is_some())?,
    };
    let list = read_grid(&workbook.take_sheet(chosen)?, options)?;
    let mut others = names;
    let sheet = others.remove(chosen);
    let others = (!others.is_empty())
        .then(|| msg!("list-other-sheets", count = others.len(), sheets = others));
    Ok(list.read_as(
        [msg!("list-read-workbook", kind = workbook.kind(), sheet = sheet)]
            .into_iter()
            .chain(others),
    ))
}

fn find_sheet(names: &[String], asked: &str) -> Result<usize> {
    let by_name = names.iter().position(|name| name.to_lowercase() == asked.trim().to_lowercase());
    let by_number =
        || asked.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    by_name.or_else(by_number).ok_or_else(|| {
        Error::new(msg!("list-sheet-unknown", sheet = asked))
            .hint(msg!("list-sheets-hint", sheets = names.to_vec()))
    })
}

fn read_grid(grid: &Grid, options: &ReadOptions) -> Result<EntryList> {
    match Columns::find(grid, &options.map) {
        Some(columns) => rows::read(grid, columns, options),
        None if options.map.is_empty() => {
            names_only::read(grid.rows().map(|row| (row.number(), row.joined().into())))
        }
        None => Err(columns::no_names()),
    }
}

/// JSON, and the web pages that some sites serve under the name of a workbook.
fn is_document(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(9).flat_map(char::to_lowercase).collect();
    ["{", "[{", "[\n", "<?xml", "<!doctype", "<html", "<table", "<meta"]
        .iter()
        .any(|mark| start.starts_with(mark))
}

impl EntryList {
    fn read_as(mut self, source: impl IntoIterator<Item = Message>) -> Self {
        self.reading.splice(..0, source);
        self
    }

    fn push(&mut self, row: u32, listed: Listed) -> Result<()> {
        if self.people.len() == crate::tournament::limits::PEOPLE {
            return Err(limits::too_many_people());
        }
        if listed.person.name.contains('?') {
            self.warnings.push(msg!("list-lost-letters", row = row, name = &listed.person.name));
        }
        self.people.push(listed);
        Ok(())
    }

    /// The list itself, if none of its rows was at fault.
    fn unless(self, faults: Vec<Message>, bad_rows: usize) -> Result<Self> {
        if faults.is_empty() {
            return Ok(self);
        }
        Err(Error::new(msg!("list-bad-rows", count = bad_rows))
            .with_details(faults)
            .hint(msg!("list-bad-rows-hint")))
    }
}
