//! Finding a table's header, which may have several rows and stand over tables side by side.

use std::collections::BTreeMap;
use std::ops::Range;

use super::field::Field;
use super::grid::{Row, column_letters};
use super::headings::{self, Meaning};
use super::labels;
use super::mapping::{Mapping, Source};
use super::national_id::quotable;
use super::spelling::is_row_number;

/// How many rows that hold something may stand above the header.
const TITLE_ROWS: usize = 200;
/// How far below a line of a form, such as "Name: Almaty Open", the real header may stand.
const FORM_ROWS: usize = 12;
const MOST_ROWS: usize = 3;

/// The headings of one table. A table with no header has none.
#[derive(Debug, Clone, Default)]
pub struct Header {
    /// Which of the rows that hold something it takes up.
    pub rows: Range<usize>,
    /// Its last row as a spreadsheet numbers it, or 0.
    pub number: u32,
    /// How many cells it has, blank ones included.
    pub width: u32,
    pub columns: BTreeMap<u32, Headed>,
}

/// The heading of one column.
#[derive(Debug, Clone)]
pub struct Headed {
    /// From the top row down.
    pub texts: Vec<String>,
    pub meaning: Option<Meaning>,
    pub is_sure: bool,
    /// The last column that it is merged over.
    pub last: u32,
}

impl Header {
    /// The first header with a heading of names, or with the columns that the arbiter has named.
    pub fn find(rows: &[Row<'_>], map: &[Mapping]) -> Option<Self> {
        let searched = 0..rows.len().min(TITLE_ROWS);
        let Some(first) = searched.clone().find_map(|at| Self::at(rows, at, map)) else {
            let is_name = |it: &Mapping| it.field.is_name() && it.is_by_letter();
            let is_mapped = !rows.is_empty() && map.iter().any(is_name);
            return is_mapped.then(|| Self { width: u32::MAX, ..Self::default() });
        };
        let is_filled_in = |at: usize| rows[at].own_cells().any(|(_, cell)| is_row_number(cell));
        let form = (first.rows.end..searched.end).take(FORM_ROWS);
        let mut later = form
            .take_while(|&at| first.known() == 1 || !is_filled_in(at))
            .filter_map(|at| Self::at(rows, at, map));
        let is_form = first.known() == 1 || first.columns.values().any(|it| !it.is_sure);
        later.find(|header| is_form && header.known() > first.known()).or(Some(first))
    }

    /// The header whose names are headed in this row, with the rows above and below that belong to it.
    pub fn at(rows: &[Row<'_>], at: usize, map: &[Mapping]) -> Option<Self> {
        let mut header = Self::of(rows, at..at + 1).filter(|header| header.is_one(map))?;
        let widened = |range| Self::of(rows, range).filter(|header| header.is_one(map));
        if at > 0 && header.has_groups_in(rows[at - 1]) {
            header = widened(at - 1..at + 1).unwrap_or(header);
        }
        while let Some(&next) = rows.get(header.rows.end).filter(|_| header.rows.len() < MOST_ROWS)
            && header.is_continued_by(next)
            && let Some(deeper) = widened(header.rows.start..header.rows.end + 1)
        {
            header = deeper;
        }
        Some(header)
    }

    fn of(rows: &[Row<'_>], range: Range<usize>) -> Option<Self> {
        let last = *rows[range.clone()].last()?;
        let width = rows[range.clone()].iter().map(|row| row.width()).max()?;
        let mut header =
            Self { rows: range.clone(), number: last.number(), width, ..Self::default() };
        rows[range].iter().for_each(|&row| header.add(row));
        Some(header)
    }

    /// Adds a row of headings below those that it has.
    fn add(&mut self, row: Row<'_>) {
        let groups = self.columns.clone();
        for (column, cell) in row.own_cells() {
            let heading = headings::recognise(cell);
            let own = heading.map(|heading| heading.meaning);
            let group = groups.range(..=column).next_back().filter(|&(&first, group)| {
                let reaches = group.meaning.zip(own).is_some_and(|(a, b)| headings::reaches(a, b));
                column <= group.last || (first == group.last && reaches && row.owns(column - 1))
            });
            let group = group.map(|(_, group)| group);
            let texts = group.iter().flat_map(|group| group.texts.clone()).chain([cell.into()]);
            let texts: Vec<String> = texts.collect();
            let meaning = headings::under(group.and_then(|it| it.meaning), own, &texts.join(" "));
            let is_sure = heading.map_or(group.is_some_and(|it| it.is_sure), |it| it.is_sure);
            let last = row.last_merged(column);
            self.columns.insert(column, Headed { texts, meaning, is_sure, last });
        }
    }

    fn is_one(&self, map: &[Mapping]) -> bool {
        let is_named = |it: &Mapping| matches!(&it.source, Source::Heading(text) if self.column_of(text).is_some());
        let is_sure = self.columns.values().any(|it| it.is_sure && it.meaning.is_some());
        let maps_names =
            map.iter().any(|it| it.field.is_name() && self.mapped(&it.source).is_some());
        (is_sure || map.iter().any(is_named)) && (maps_names || self.names().next().is_some())
    }

    /// Whether the row above has "Rating" over the speeds, or "Coach" over a second surname.
    fn has_groups_in(&self, above: Row<'_>) -> bool {
        let first_name = self.names().next();
        let is_group = |(column, cell): (u32, &str)| {
            let group = headings::recognise(cell).filter(|it| it.is_sure && !cell.ends_with(':'));
            let own = self.columns.get(&column).and_then(|own| own.meaning);
            Some(column) > first_name
                && group.zip(own).is_some_and(|(group, own)| headings::reaches(group.meaning, own))
        };
        above.number() + 1 == self.number && above.own_cells().any(is_group)
    }

    /// Whether a row holds more headings, and is not a player whose team is called `Қала`.
    fn is_continued_by(&self, next: Row<'_>) -> bool {
        next.number() == self.number + 1
            && next.own_cells().filter(|&(_, cell)| headings::is_sure(cell)).count() >= 2
            && self.names().all(|column| !next.owns(column) || headings::is_sure(next.get(column)))
            && !next.own_cells().any(|(_, cell)| is_row_number(cell))
    }

    /// Whether a row is this header again.
    pub fn is_repeated_by(&self, row: Row<'_>) -> bool {
        let repeats = |(column, cell): (u32, &str)| {
            self.columns.get(&column).is_some_and(|own| own.texts.iter().any(|text| text == cell))
        };
        row.own_cells().all(repeats)
    }

    /// The columns of each table that stands under it. A second table repeats the heading of
    /// names, and either another heading too or has a sex of its own above it.
    pub fn tables(&self, rows: &[Row<'_>]) -> Vec<Range<u32>> {
        let meaning = |column: u32| self.columns.get(&column).and_then(|own| own.meaning);
        let mut starts = vec![0];
        let Some(first) = self.names().next() else { return vec![0..u32::MAX; 1] };
        let before: Vec<_> = (0..first).filter_map(meaning).collect();
        let twins: Vec<u32> = self.names().filter(|&it| meaning(it) == meaning(first)).collect();
        for (at, &twin) in twins.iter().enumerate().skip(1) {
            let leads = |&column: &u32| meaning(column).is_some_and(|it| before.contains(&it));
            let start = (twins[at - 1] + 1..twin).rev().take_while(leads).last().unwrap_or(twin);
            let end = twins.get(at + 1).copied().unwrap_or(self.width);
            let is_fact = |it: &Meaning| !it.is_name() && *it != Meaning::Of(Field::Patronymic);
            let facts: Vec<_> = (0..start).filter_map(meaning).filter(is_fact).collect();
            let above = rows[..self.rows.end].iter().rev().take(MOST_ROWS + 1);
            let mut above = above.filter_map(|row| row.within(&(start..end)));
            if (start..end).filter_map(meaning).any(|it| facts.contains(&it))
                || above.any(|row| labels::sex_in(&row.joined()).is_some())
            {
                starts.push(start);
            }
        }
        let ends = starts.iter().copied().skip(1).chain([u32::MAX]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// The columns that are headed as names.
    fn names(&self) -> impl Iterator<Item = u32> {
        let names =
            self.columns.iter().filter(|(_, own)| own.meaning.is_some_and(Meaning::is_name));
        names.map(|(&column, _)| column)
    }

    /// How many of the headings are known.
    pub fn known(&self) -> usize {
        self.columns.values().filter(|own| own.meaning.is_some()).count()
    }

    pub fn meaning(&self, column: u32) -> Option<Meaning> {
        let (_, own) = self.columns.range(..=column).next_back()?;
        own.meaning.filter(|_| column <= own.last)
    }

    pub fn holds_national_id(&self, column: u32) -> bool {
        self.meaning(column) == Some(Meaning::NationalId)
    }

    /// The column that the arbiter means.
    pub fn mapped(&self, source: &Source) -> Option<u32> {
        match source {
            Source::Column(column) => Some(*column),
            Source::Heading(heading) => self.column_of(heading),
            Source::Nowhere => None,
        }
    }

    fn column_of(&self, heading: &str) -> Option<u32> {
        let wanted = headings::key(heading);
        let fits = |own: &Headed| {
            own.texts.iter().chain([&own.texts.join(" ")]).any(|text| headings::key(text) == wanted)
        };
        self.columns.iter().find(|(_, own)| fits(own)).map(|(&column, _)| column)
    }

    /// A column's heading, as a message may show it.
    pub fn text(&self, column: u32) -> Option<String> {
        self.columns.get(&column).map(|own| quotable(&own.texts.join(" ")))
    }

    /// A column as messages name it: `C (Rating)`.
    pub fn name(&self, column: u32) -> String {
        let letters = column_letters(column);
        self.text(column).map_or(letters.clone(), |text| format!("{letters} ({text})"))
    }
}
