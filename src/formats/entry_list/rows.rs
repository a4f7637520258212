//! Reading the rows under a header: each is a person, a row left out, or a fault.

use super::columns::Columns;
use super::dates::{self, DateOrder};
use super::grid::{Grid, Row, column_letters};
use super::national_id::quotable;
use super::values::{self, Reading};
use super::{EntryList, Field, Listed, Place, ReadOptions, teams};
use crate::error::Result;
use crate::text::{Message, fold, msg};
use crate::tournament::{Person, PersonId};

/// The ratings that show a row with no number to be a player's.
const PLAUSIBLE_RATINGS: std::ops::RangeInclusive<u16> = 100..=3500;

/// How totals and signature lines begin, folded, with a line for each language.
const CLOSING_WORDS: &str = "\
    total;average;arbiter;chief arbiter;chief secretary;signature;\
    барлиги;жиини;орташа;тореши;бас тореши;хатши;бас хатши;\
    всего;итого;участников;из них;среднии реитинг;дата;судья;главнии судья;гл судья;\
    секретарь;главнии секретарь;гл секретарь;тренер;представитель;подпись;\
    бардиги;баари;жалпи;башки калис;башки катчи;\
    celkem;prumer;rozhodci;hlavni rozhodci;podpis;\
    toplam;genel toplam;ortalama;bashakem;imza";

pub fn read(grid: &Grid, mut columns: Columns, options: &ReadOptions) -> Result<EntryList> {
    let map = &options.map[..];
    teams::find(&mut columns, options);
    columns.check(grid, map)?;
    let mut list =
        EntryList { has_ratings: columns.of(Field::Rating).is_some(), ..EntryList::default() };
    let header_row = columns.header_row;
    let below = grid.rows().filter(|row| row.number() > header_row);
    let mut table = Table::new(grid, columns, below.clone());
    list.reading = table.describe(grid);
    list.warnings = table.columns.rivals(map);

    let (mut faults, mut bad_rows) = (Vec::new(), 0);
    for row in below {
        if let Some(mut columns) = table.columns.renewed_by(row, map) {
            teams::find(&mut columns, options);
            columns.check(grid, &[])?;
            table.columns = columns;
            list.warnings.push(msg!("list-row-is-header", row = row.number()));
        } else if !table.is_player(row) {
            list.warnings.push(left_out(row.number(), table.first_words(row)));
        } else {
            match table.person(row) {
                Ok(listed) => list.push(row.number(), listed)?,
                Err(of_row) => {
                    faults.extend(of_row);
                    bad_rows += 1;
                }
            }
        }
    }
    list.unless(faults, bad_rows)
}

pub fn left_out(row: u32, text: &str) -> Message {
    msg!("list-row-left-out", row = row, text = quotable(text))
}

/// Whether text begins a total or a line for a signature. No name holds a colon.
pub fn is_closing_line(text: &str) -> bool {
    let words = fold::folded(text) + " ";
    let begins_with =
        |start: &str| words.strip_prefix(start).is_some_and(|rest| rest.starts_with(' '));
    text.contains("___") || text.contains(':') || CLOSING_WORDS.split(';').any(begins_with)
}

/// What must be known of a whole table to read one of its rows.
struct Table {
    columns: Columns,
    /// There is a column of numbers, and it is in use.
    is_numbered: bool,
    date_order: DateOrder,
    is_comma_separated: bool,
}

impl Table {
    fn new<'a>(grid: &Grid, columns: Columns, rows: impl Iterator<Item = Row<'a>> + Clone) -> Self {
        let cells = |field| {
            let column = columns.of(field);
            rows.clone().filter_map(move |row| Some(row.get(column?)))
        };
        let is_numbered = cells(Field::Number).any(is_row_number);
        let date_order = DateOrder::of_column(cells(Field::Born));
        Self { columns, is_numbered, date_order, is_comma_separated: grid.is_comma_separated }
    }

    fn describe(&self, grid: &Grid) -> Vec<Message> {
        let row = self.columns.header_row;
        let above = grid.rows().take_while(|above| above.number() < row).count();
        let header = (row > 0).then(|| msg!("list-header", row = row, above = above));
        let dates = (self.date_order == DateOrder::MonthFirst).then(|| msg!("list-month-first"));
        header.into_iter().chain(self.columns.describe()).chain(dates).collect()
    }

    fn cell<'a>(&self, row: Row<'a>, field: Field) -> &'a str {
        self.columns.of(field).map_or("", |column| row.get(column))
    }

    fn written_name(&self, row: Row<'_>) -> String {
        let (surname, whole) = (self.cell(row, Field::Surname), self.cell(row, Field::Name));
        let holds_surname = || {
            let words = fold::words(whole);
            fold::words(surname).iter().all(|word| words.contains(word))
        };
        if !whole.is_empty() && (surname.is_empty() || holds_surname()) {
            return whole.into();
        }
        self.columns.of_name().map(|column| row.get(column)).collect::<Vec<_>>().join(" ")
    }

    /// Whether the row is meant as a player, be it sound or not.
    fn is_player(&self, row: Row<'_>) -> bool {
        let has_number = is_row_number(self.cell(row, Field::Number));
        if is_ruling(row) {
            return false;
        }
        if !self.columns.of_name().any(|column| row.owns(column)) {
            // A player's facts with no name are a fault. A spare line of a form is not.
            let continues = !self.written_name(row).trim().is_empty();
            let is_closing = is_closing_line(self.first_words(row));
            return (has_number || !self.is_numbered)
                && !continues
                && !is_closing
                && self.has_plausible_fact(row);
        }
        has_number
            || (!is_closing_line(&self.written_name(row))
                && (!self.is_numbered || self.has_plausible_fact(row)))
    }

    fn has_plausible_fact(&self, row: Row<'_>) -> bool {
        let own = |field| {
            self.columns
                .of(field)
                .filter(|&column| row.owns(column))
                .map_or("", |column| row.get(column))
        };
        let has_rating = match values::rating(own(Field::Rating)) {
            Ok(Some(rating)) => PLAUSIBLE_RATINGS.contains(&rating.0),
            Ok(None) => own(Field::Rating).contains(char::is_alphabetic),
            Err(_) => false,
        };
        has_rating
            || matches!(dates::born(own(Field::Born), self.date_order), Ok(Some(_)))
            || matches!(values::sex(own(Field::Sex)), Ok(Some(_)))
    }

    /// The text by which the arbiter will know a row that is left out.
    fn first_words<'a>(&self, row: Row<'a>) -> &'a str {
        let mut cells = row
            .own_cells()
            .filter(|&(column, _)| !self.columns.holds_national_id(column))
            .map(|(_, cell)| cell);
        cells
            .clone()
            .find(|cell| cell.contains(char::is_alphabetic))
            .or_else(|| cells.next())
            .unwrap_or("…")
    }

    fn person(&self, row: Row<'_>) -> Result<Listed, Vec<Message>> {
        if let Some((column, _)) =
            row.cells().find(|&(column, _)| self.is_comma_separated && column >= self.columns.width)
        {
            let problem = msg!("list-row-too-wide");
            return Err(vec![msg!(
                "list-fault",
                row = row.number(),
                column = column_letters(column),
                problem = problem
            )]);
        }
        let mut cells = Cells { columns: &self.columns, row, faults: Vec::new() };
        let name = cells
            .keep(self.columns.of_name().next(), values::name(&self.written_name(row)).map(Some));
        let listed = Listed {
            rating: cells.read(Field::Rating, values::rating),
            place: Place {
                team: cells.read(Field::Team, values::line),
                board: teams::board(self.cell(row, Field::Board)),
                coach: cells.read(Field::Coach, values::line),
            },
            person: Person {
                club: cells.read(Field::Club, values::line),
                region: cells.read(Field::Region, values::line),
                born: cells.read(Field::Born, |cell| dates::born(cell, self.date_order)),
                sex: cells.read(Field::Sex, values::sex),
                title: cells.read(Field::Title, values::title),
                federation: cells.read(Field::Federation, values::line),
                ..Person::named(PersonId(0), name.unwrap_or_default())
            },
        };
        if cells.faults.is_empty() { Ok(listed) } else { Err(cells.faults) }
    }
}

/// Reads one row's cells, and gathers every fault instead of stopping at the first.
struct Cells<'a> {
    columns: &'a Columns,
    row: Row<'a>,
    faults: Vec<Message>,
}

impl Cells<'_> {
    fn read<T>(&mut self, field: Field, parse: impl Fn(&str) -> Reading<T>) -> Option<T> {
        let column = self.columns.of(field)?;
        self.keep(Some(column), parse(self.row.get(column)))
    }

    fn keep<T>(&mut self, column: Option<u32>, reading: Reading<T>) -> Option<T> {
        reading.unwrap_or_else(|problem| {
            let column = self.columns.name(column?);
            self.faults.push(msg!(
                "list-fault",
                row = self.row.number(),
                column = column,
                problem = problem
            ));
            None
        })
    }
}

fn is_row_number(cell: &str) -> bool {
    super::spelling::whole_number(cell.trim_start_matches(['№', '#']).trim_end_matches(['.', ')']))
        .is_some()
}

/// A line of dashes, or the row `1 2 3 4` with which a printed form numbers its columns.
fn is_ruling(row: Row<'_>) -> bool {
    let counts_columns =
        row.cells().zip(1u32..).all(|((_, cell), number)| cell.parse() == Ok(number));
    counts_columns
        || !row
            .own_cells()
            .any(|(_, cell)| cell.contains(|c: char| c.is_alphanumeric() || c == '?'))
}
