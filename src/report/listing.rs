//! A table with a title: what every report is before it is drawn.

use std::borrow::Cow;

use super::Cell;
use crate::text::{Message, msg};

/// One report.
#[derive(Debug, Clone, PartialEq)]
pub struct Listing {
    pub title: Message,
    /// The tournament that it is about, if it is about one.
    pub tournament: Option<String>,
    /// Sentences that belong with the table, such as that it is provisional.
    pub notes: Vec<Message>,
    pub columns: Vec<Column>,
    /// Each row has one cell for each column.
    pub rows: Vec<Vec<Cell>>,
}

impl Listing {
    pub fn new(title: Message, columns: Vec<Column>) -> Self {
        Self { title, tournament: None, notes: Vec::new(), columns, rows: Vec::new() }
    }

    /// Names the tournament that it is about.
    pub fn of(mut self, tournament: &str) -> Self {
        self.tournament = Some(tournament.to_owned());
        self
    }

    pub fn push(&mut self, row: Vec<Cell>) {
        debug_assert_eq!(row.len(), self.columns.len(), "a row of {}", self.title.id);
        self.rows.push(row);
    }

    /// The title with the tournament's name.
    pub fn heading(&self) -> Message {
        match &self.tournament {
            Some(name) => msg!("listing-heading", tournament = name, title = self.title.clone()),
            None => self.title.clone(),
        }
    }

    /// The columns that people read, each with its index. An optional column that is empty is left out.
    pub fn columns_for_people(&self) -> Vec<(usize, &Column)> {
        let is_used = |index: usize| self.rows.iter().any(|row| row[index] != Cell::Empty);
        let is_shown = |&(index, column): &(usize, &Column)| {
            column.audience != Audience::Programs && (!column.optional || is_used(index))
        };
        self.columns.iter().enumerate().filter(is_shown).collect()
    }

    /// The columns of JSON and CSV, each with its index.
    pub fn columns_for_programs(&self) -> Vec<(usize, &Column)> {
        self.columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.audience != Audience::People)
            .collect()
    }

    /// Several tournaments' listings as one, with a `tournament` column and every column of each.
    pub fn joined(listings: &[Self]) -> Self {
        let title =
            listings.first().map_or_else(|| Message::verbatim(""), |first| first.title.clone());
        let mut joined =
            Self::new(title, vec![Column::text("tournament", msg!("column-tournament"))]);
        for listing in listings {
            let places: Vec<usize> =
                listing.columns.iter().map(|column| joined.place_of(column)).collect();
            for cells in &listing.rows {
                let mut row = vec![Cell::Empty; joined.columns.len()];
                row[0] = listing.tournament.as_deref().into();
                places.iter().zip(cells).for_each(|(&place, cell)| row[place] = cell.clone());
                joined.rows.push(row);
            }
        }
        joined.rows.iter_mut().for_each(|row| row.resize(joined.columns.len(), Cell::Empty));
        joined
    }

    fn place_of(&mut self, column: &Column) -> usize {
        let is_same = |known: &Column| {
            (&known.key, known.object, known.audience)
                == (&column.key, column.object, column.audience)
        };
        self.columns.iter().position(is_same).unwrap_or_else(|| {
            self.columns.push(column.clone());
            self.columns.len() - 1
        })
    }
}

/// One column of a [`Listing`].
#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// The JSON key and the CSV heading, the same in every language.
    pub key: Cow<'static, str>,
    /// The key of the JSON object that holds this column, such as `tiebreaks`.
    pub object: Option<&'static str>,
    pub heading: Message,
    pub align: Align,
    pub audience: Audience,
    /// People see it only if some row has a value.
    pub optional: bool,
}

impl Column {
    pub fn text(key: impl Into<Cow<'static, str>>, heading: Message) -> Self {
        let (align, audience) = (Align::Left, Audience::Everyone);
        Self { key: key.into(), object: None, heading, align, audience, optional: false }
    }

    pub fn number(key: impl Into<Cow<'static, str>>, heading: Message) -> Self {
        Self { align: Align::Right, ..Self::text(key, heading) }
    }

    /// A column of JSON and CSV alone.
    pub fn for_programs(key: &'static str) -> Self {
        Self { audience: Audience::Programs, ..Self::text(key, Message::verbatim(key)) }
    }

    /// Keeps the column out of JSON and CSV.
    pub fn for_people(self) -> Self {
        Self { audience: Audience::People, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Nests the column in a JSON object.
    pub fn within(self, object: &'static str) -> Self {
        Self { object: Some(object), ..self }
    }
}

/// Where a cell stands in its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Who a column is for: people read tables, HTML and XLSX, and programs read JSON and CSV.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    People,
    Programs,
}
