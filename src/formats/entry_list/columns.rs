//! Finding a list's header, and the column of each field.

use std::collections::BTreeMap;

use super::grid::{Grid, Row, column_letters};
use super::headings::{self, Field, Heading};
use super::mapping::{Mapping, Source};
use super::national_id::quotable;
use crate::error::{Error, Result};
use crate::text::{Message, msg};

/// How many rows that hold something may stand above the header.
const TITLE_ROWS: usize = 200;
/// How far below a lone `Name` the real header of a form may stand.
const FORM_ROWS: usize = 12;

/// Where each field stands.
#[derive(Debug, Clone, Default)]
pub struct Columns {
    /// The header's row from 1, or 0 if there is no header.
    pub header_row: u32,
    /// How many cells the header has, blank ones included.
    pub width: u32,
    fields: BTreeMap<Field, u32>,
    headings: BTreeMap<u32, (String, Option<Heading>)>,
}

impl Columns {
    /// The columns under the first row that has a heading of names.
    pub fn find(grid: &Grid, map: &[Mapping]) -> Option<Self> {
        let mut rows = grid.rows().take(TITLE_ROWS);
        let Some((row, first)) = rows.find_map(|row| Some((row, Self::under(&[row], map)?))) else {
            return Self::without_header(grid, map);
        };
        // A header of two rows has groups above, such as "Player" over "Surname" and "Given name".
        if let Some(next) = rows.clone().next().filter(|next| next.number() == row.number() + 1)
            && first.is_continued_by(next)
        {
            return Self::under(&[row, next], map).or(Some(first));
        }
        // A form may begin "Name: Almaty Open" before its table.
        let mut later = rows
            .take(FORM_ROWS)
            .filter(|_| first.known() == 1)
            .filter_map(|row| Self::under(&[row], map));
        later.find(|columns| columns.known() > 1).or(Some(first))
    }

    /// Whether a row holds more headings, and is not a player whose team is called `Қала`.
    fn is_continued_by(&self, next: Row<'_>) -> bool {
        let is_heading = |cell| headings::recognise(cell).is_some();
        next.own_cells().filter(|&(_, cell)| is_heading(cell)).count() >= 2
            && self.of_name().all(|column| !next.owns(column) || is_heading(next.get(column)))
    }

    /// The columns from here on, if this row is the header again or that of another table.
    pub fn renewed_by(&self, row: Row<'_>, map: &[Mapping]) -> Option<Self> {
        let repeats = |(column, cell): (u32, &str)| {
            self.headings.get(&column).is_some_and(|(text, _)| text == cell)
        };
        if row.cells().all(repeats) {
            return Some(self.clone());
        }
        // A heading of names comes early in its row, and most rows are not worth reading further.
        let is_name = |(_, cell)| matches!(headings::recognise(cell), Some((Heading::Of(field), _)) if field.is_name());
        let has_names = row.own_cells().take(4).any(is_name);
        has_names.then(|| Self::under(&[row], map)).flatten().filter(|columns| columns.known() > 1)
    }

    pub fn of(&self, field: Field) -> Option<u32> {
        self.fields.get(&field).copied()
    }

    /// The leftmost column under one of these spellings, which have semicolons between them.
    pub fn headed(&self, spellings: &str) -> Option<u32> {
        let is_meant =
            |text| spellings.split(';').any(|it| headings::key(it) == headings::key(text));
        self.headings.iter().find(|(_, (text, _))| is_meant(text)).map(|(&column, _)| column)
    }

    pub fn read_also(&mut self, field: Field, column: Option<u32>) {
        self.fields.extend(column.map(|column| (field, column)));
    }

    /// The columns that make up a name, in order.
    pub fn of_name(&self) -> impl Iterator<Item = u32> {
        [Field::Surname, Field::Name, Field::GivenName]
            .into_iter()
            .filter_map(|field| self.of(field))
    }

    /// How many of the headings are known.
    pub fn known(&self) -> usize {
        self.headings.values().filter(|(_, heading)| heading.is_some()).count()
    }

    pub fn holds_national_id(&self, column: u32) -> bool {
        matches!(self.headings.get(&column), Some((_, Some(Heading::NationalId))))
    }

    /// A column as messages name it: `C (Rating)`.
    pub fn name(&self, column: u32) -> String {
        match self.headings.get(&column) {
            Some((heading, _)) => format!("{} ({})", column_letters(column), quotable(heading)),
            None => column_letters(column),
        }
    }

    /// Refuses a `--map` that names no column, or that would store national IDs.
    pub fn check(&self, grid: &Grid, map: &[Mapping]) -> Result<()> {
        let has = |wanted: &str| {
            self.headings.values().any(|(text, _)| headings::key(text) == headings::key(wanted))
        };
        for mapping in map {
            let missing = match &mapping.source {
                Source::Heading(heading) if !has(heading) => heading.clone(),
                Source::Column(column) if grid.rows().all(|row| row.width() <= *column) => {
                    column_letters(*column)
                }
                _ => continue,
            };
            let columns: Vec<_> = self.headings.keys().map(|&column| self.name(column)).collect();
            return Err(Error::new(msg!("list-column-unknown", column = missing))
                .with_details(columns.into_iter().map(Message::verbatim)));
        }
        match self.fields.values().find(|&&column| self.holds_national_id(column)) {
            Some(&column) => Err(msg!("list-column-is-id", column = self.name(column)).into()),
            None => Ok(()),
        }
    }

    /// Which column gave which field, and which columns were not read.
    pub fn describe(&self) -> Vec<Message> {
        let mut read: Vec<_> = self.fields.iter().collect();
        read.sort_by_key(|&(_, column)| column);
        let read = read.iter().map(|&(field, &column)| {
            msg!("list-column", field = field.label(), column = self.name(column))
        });
        let mut lines = vec![msg!("list-columns", columns = read.collect::<Vec<_>>())];
        let (ids, others): (Vec<u32>, Vec<u32>) =
            self.unread().partition(|&column| self.holds_national_id(column));
        let named = |columns: Vec<u32>| {
            columns.into_iter().map(|column| self.name(column)).collect::<Vec<_>>()
        };
        if !others.is_empty() {
            lines.push(msg!("list-columns-ignored", columns = named(others)));
        }
        if !ids.is_empty() {
            lines.push(msg!("list-columns-dropped", columns = named(ids)));
        }
        lines
    }

    /// A warning for each column that lost a field to one on its left.
    pub fn rivals(&self, map: &[Mapping]) -> Vec<Message> {
        let rival = |column: u32| {
            let Some(Heading::Of(field)) = self.headings[&column].1 else { return None };
            let is_open =
                field != Field::Number && map.iter().all(|mapping| mapping.field != field);
            let taken = self.of(field).filter(|_| is_open)?;
            let flag = format!("--map {field}={}", column_letters(column));
            Some(msg!(
                "list-column-rival",
                taken = self.name(taken),
                other = self.name(column),
                flag = flag
            ))
        };
        self.unread().filter_map(rival).collect()
    }

    fn unread(&self) -> impl Iterator<Item = u32> {
        self.headings
            .keys()
            .copied()
            .filter(|column| !self.fields.values().any(|read| read == column))
    }

    /// Reads these rows as a header, where a known heading in a lower row wins.
    fn under(rows: &[Row<'_>], map: &[Mapping]) -> Option<Self> {
        let last = rows.last()?;
        let mut columns =
            Self { header_row: last.number(), width: last.width(), ..Self::default() };
        for (column, cell) in rows.iter().flat_map(|row| row.cells()) {
            let heading = headings::recognise(cell).map(|(heading, _)| heading);
            if heading.is_some() || !columns.headings.contains_key(&column) {
                columns.headings.insert(column, (cell.into(), heading));
            }
        }
        let mapped = |mapping: &Mapping| rows.iter().find_map(|&row| mapping.source.column_in(row));
        let is_named = |mapping: &Mapping| {
            matches!(mapping.source, Source::Heading(_)) && mapped(mapping).is_some()
        };
        if columns.known() == 0 && !map.iter().any(is_named) {
            return None;
        }
        columns.assign(map.iter().map(|mapping| (mapping.field, mapped(mapping))).collect());
        columns.has_names().then_some(columns)
    }

    fn without_header(grid: &Grid, map: &[Mapping]) -> Option<Self> {
        let first = grid.rows().next()?;
        let mut columns = Self { width: u32::MAX, ..Self::default() };
        columns.assign(
            map.iter().map(|mapping| (mapping.field, mapping.source.column_in(first))).collect(),
        );
        columns.has_names().then_some(columns)
    }

    fn has_names(&self) -> bool {
        self.fields.keys().any(|field| field.is_name())
    }

    /// Gives each field its mapped column, or else the leftmost with its heading.
    fn assign(&mut self, mapped: BTreeMap<Field, Option<u32>>) {
        let maps_whole_name = matches!(mapped.get(&Field::Name), Some(Some(_)));
        for (&column, (_, heading)) in &self.headings {
            if let Some(Heading::Of(field)) = *heading
                && !mapped.contains_key(&field)
                && !mapped.values().any(|&taken| taken == Some(column))
                && !(maps_whole_name && field.is_name())
            {
                self.fields.entry(field).or_insert(column);
            }
        }
        self.fields.extend(mapped.into_iter().filter_map(|(field, column)| Some((field, column?))));
        self.settle_name();
    }

    /// Leaves either a whole name or its parts. Beside one part, a bare `Name` is the other.
    ///
    /// A surname stays beside any other heading of names, since `Аты-жөні` may not include it.
    fn settle_name(&mut self) {
        let Some(whole) = self.fields.remove(&Field::Name) else { return };
        let is_bare =
            self.headings.get(&whole).is_some_and(|(text, _)| headings::key(text) == "name");
        let field = match (self.of(Field::Surname), self.of(Field::GivenName)) {
            (Some(_), Some(_)) => return,
            (Some(_), None) if is_bare => Field::GivenName,
            (Some(_), None) => Field::Name,
            (None, Some(_)) if is_bare => Field::Surname,
            _ => {
                self.fields.retain(|field, _| !field.is_name());
                Field::Name
            }
        };
        self.fields.insert(field, whole);
    }
}

/// The refusal of a table in which no column is known to hold the names.
pub fn no_names() -> Error {
    Error::new(msg!("list-no-name-column")).hint(msg!("list-no-name-column-hint"))
}
