//! Reading one person from the cells of a row.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::dates::{self, DateOrder};
use super::field::Field;
use super::grid::{Grid, Row, column_letters};
use super::intake::{Intake, Listed, Section};
use super::national_id::quotable;
use super::spelling::{LONGEST_BYTES, is_ditto, is_row_number, is_unshown};
use super::teams::{self, Place};
use super::{labels, values};
use crate::error::Result;
use crate::people::Speeds;
use crate::text::{Coded, Message, fold, msg};
use crate::tournament::{Person, PersonId, Speed, limits};

/// The ratings that show a row with no number to be a player's.
const PLAUSIBLE_RATINGS: std::ops::RangeInclusive<u16> = 100..=3500;

/// What must be known of a whole table to read one of its rows.
pub struct Table<'a> {
    pub columns: Columns,
    /// There is a column of numbers, and it is in use.
    pub is_numbered: bool,
    /// Its column of roles calls the players so, and whoever has another role is not one.
    pub names_its_players: bool,
    date_order: DateOrder,
    is_comma_separated: bool,
    /// What a ditto mark in each column stands for.
    above: FxHashMap<u32, &'a str>,
    has_told_of_short_years: bool,
}

impl<'a> Table<'a> {
    pub fn new(grid: &Grid, columns: Columns, rows: &[Row<'a>], intake: &mut Intake) -> Self {
        let cells = |field| {
            let (column, rows) = (columns.of(field), rows.iter().filter(|row| !row.is_ruling()));
            rows.filter_map(move |row| Some(row.get(column?))).filter(|cell| cell.len() < 100)
        };
        let is_numbered = cells(Field::Number).any(is_row_number);
        let names_its_players =
            cells(Field::Role).take(20).any(|it| labels::plays(it) == Some(true));
        let date_order = DateOrder::of_column(cells(Field::Born));
        intake.tell((date_order == DateOrder::MonthFirst).then(|| msg!("list-month-first")));
        Self {
            columns,
            is_numbered,
            names_its_players,
            date_order,
            is_comma_separated: grid.is_comma_separated,
            above: FxHashMap::default(),
            has_told_of_short_years: false,
        }
    }

    pub fn has_only_names(&self) -> bool {
        self.columns.fields().all(Field::is_name)
    }

    pub fn cell<'r>(&self, row: Row<'r>, field: Field) -> &'r str {
        self.columns.of(field).map_or("", |column| row.get(column))
    }

    /// The row's role, which a ditto mark takes from the row above.
    pub fn role<'r>(&self, row: Row<'r>) -> &'r str
    where
        'a: 'r,
    {
        let above =
            self.columns.of(Field::Role).and_then(|column| self.above.get(&column).copied());
        let own = self.cell(row, Field::Role);
        above.filter(|_| is_ditto(own)).unwrap_or(own)
    }

    /// Keeps a field's cells for the ditto marks below them.
    pub fn remember(&mut self, row: Row<'a>, field: Field) {
        let cells = self.columns.all_of(field).iter().map(|&column| (column, row.get(column)));
        self.above.extend(cells.filter(|(_, cell)| !is_ditto(cell)));
    }

    pub fn written_name(&self, row: Row<'_>) -> String {
        let text = |column| match row.get(column) {
            cell if is_ditto(cell) && self.columns.of(Field::Surname) == Some(column) => {
                self.above.get(&column).copied().unwrap_or(cell)
            }
            cell => &cell[..cell.floor_char_boundary(2 * LONGEST_BYTES)],
        };
        let joined =
            |columns: &[u32]| columns.iter().map(|&it| text(it)).collect::<Vec<_>>().join(" ");
        let [surname, whole] =
            [Field::Surname, Field::Name].map(|it| joined(self.columns.all_of(it)));
        let holds_surname = || {
            let words = fold::words(&whole);
            fold::words(&surname).iter().all(|word| words.contains(word))
        };
        if !whole.is_empty() && (surname.is_empty() || holds_surname()) {
            return whole;
        }
        joined(&self.columns.of_name().collect::<Vec<_>>())
    }

    pub fn has_plausible_fact(&self, row: Row<'_>) -> bool {
        let own = |field| {
            let column = self.columns.all_of(field).last().filter(|&&column| row.owns(column));
            column
                .map(|&column| row.get(column))
                .filter(|cell| cell.len() < 100)
                .unwrap_or_default()
        };
        let is_rating = |cell: &str| match values::rating(cell) {
            Ok(Some(rating)) => PLAUSIBLE_RATINGS.contains(&rating.0),
            Ok(None) => cell.contains(char::is_alphabetic),
            Err(_) => false,
        };
        // A total of two digits would pass for a year.
        let born = Some(own(Field::Born)).filter(|cell| cell.len() > 2).unwrap_or_default();
        Speed::ALL.iter().any(|&speed| is_rating(own(Field::rating(speed))))
            || matches!(dates::listed(born, self.date_order), Ok(Some(_)))
            || matches!(values::sex(own(Field::Sex)), Ok(Some(_)))
    }

    /// The text by which the arbiter will know a row that is left out.
    pub fn first_words<'r>(&self, row: Row<'r>) -> &'r str {
        let cells = row.own_cells().filter(|&(it, _)| !self.columns.header.holds_national_id(it));
        let mut cells = cells.map(|(_, cell)| cell);
        let is_wordy = |cell: &&str| {
            cell.contains(char::is_lowercase)
                || cell.chars().filter(|c| c.is_alphabetic()).count() > 3
        };
        cells.clone().find(is_wordy).or_else(|| cells.next()).unwrap_or("…")
    }

    /// Takes the row's person, or notes every fault of the row.
    pub fn take(&mut self, row: Row<'a>, section: Section, intake: &mut Intake) -> Result<()> {
        let fault = |column: String, problem: Message| {
            msg!("list-fault", row = row.number(), column = column, problem = problem)
        };
        let is_beyond = |&(column, _): &(u32, _)| column >= self.columns.header.width;
        if let Some((column, _)) = row.cells().find(is_beyond).filter(|_| self.is_comma_separated) {
            return intake.fault([fault(column_letters(column), msg!("list-row-too-wide"))]);
        }
        let (mut person, mut faults) = (Person::named(PersonId(0), ""), Vec::new());
        if let Err((column, problem)) = self.read_name(row, &mut person) {
            faults.push((column, problem));
        }
        let (mut read, mut ticks) = (Vec::new(), [true; 3]);
        let mut has_blank_tick = false;
        let (mut place, mut has_short_year) = (Place::default(), false);
        for field in self.columns.fields().filter(|field| !field.is_name()) {
            let column = self.columns.all_of(field)[0];
            let outcome = self.text(row, field).and_then(|text| {
                let Some(text) = text else {
                    let column = self.columns.header.name(column);
                    intake.warn(msg!("list-cell-unshown", row = row.number(), column = column));
                    return Ok(());
                };
                read.push(field);
                match Speed::ALL.iter().position(|&speed| Field::plays(speed) == field) {
                    Some(speed) => {
                        ticks[speed] = values::tick(&text)?;
                        has_blank_tick |= text.trim().is_empty();
                    }
                    None if field == Field::Group => {
                        person.sex = person.sex.or(labels::sex_in(&text))
                    }
                    None if field == Field::Team => place.team = values::line(&text)?,
                    None if field == Field::Board => {
                        place.board = teams::board(&text);
                        if place.board.is_none() && !teams::is_reserve(&text) {
                            let text = quotable(&text);
                            intake.warn(msg!("list-not-a-board", row = row.number(), text = text));
                        }
                    }
                    None if field == Field::Coach => place.coach = values::line(&text)?,
                    None if field == Field::Born => {
                        person.born = values::past(dates::listed(&text, self.date_order)?)?;
                        let has_year =
                            text.as_bytes().windows(4).any(|it| it.iter().all(u8::is_ascii_digit));
                        if !has_year && !self.has_told_of_short_years && person.born.is_some() {
                            let born = person.born.map(|born| born.to_string()).unwrap_or_default();
                            intake.tell([msg!(
                                "list-short-years",
                                text = quotable(&text),
                                born = born
                            )]);
                            has_short_year = true;
                        }
                    }
                    None => field.set(&mut person, &text)?,
                }
                Ok(())
            });
            faults.extend(outcome.err().map(|problem| (column, problem)));
        }
        self.has_told_of_short_years |= has_short_year;
        for field in self.columns.fields().collect::<Vec<_>>() {
            self.remember(row, field);
        }
        if !faults.is_empty() {
            faults.sort_by_key(|&(column, _)| column);
            return intake.fault(
                faults.into_iter().map(|(it, why)| fault(self.columns.header.name(it), why)),
            );
        }
        let speeds = |has: &dyn Fn(Speed) -> bool| {
            Speed::ALL.iter().copied().filter(|&it| has(it)).collect::<Speeds>()
        };
        // One who has ticked nothing has not chosen, unless each speed is refused.
        let has_chosen = ticks.contains(&true) || !has_blank_tick;
        if has_chosen && Speed::ALL.iter().any(|&it| read.contains(&Field::plays(it))) {
            person.speeds = Some(speeds(&|speed| ticks[speed as usize]));
        }
        let rated = speeds(&|speed| read.contains(&Field::rating(speed)));
        intake.take(row.number(), Listed { person, rated, place }, section)
    }

    fn read_name(&self, row: Row<'_>, person: &mut Person) -> Result<(), (u32, Message)> {
        if let Some(column) = self.columns.of_name().find(|&column| is_unshown(row.get(column))) {
            return Err((column, msg!("value-unshown")));
        }
        let column = self.columns.of_name().next().unwrap_or_default();
        Field::Name.set(person, &self.written_name(row)).map_err(|problem| (column, problem))
    }

    /// A field's text, with ditto marks spelled out. `None` if the sheet shows no value there.
    fn text(&self, row: Row<'a>, field: Field) -> Result<Option<Cow<'a, str>>, Message> {
        let mut parts = Vec::new();
        for column in self.columns.all_of(field) {
            let cell = match row.get(*column) {
                _ if matches!(field, Field::Number | Field::Role) => "",
                cell if is_ditto(cell) => self.above.get(column).ok_or(msg!("value-lone-ditto"))?,
                cell => cell,
            };
            if cell.len() > LONGEST_BYTES {
                return Err(msg!("value-too-long", text = quotable(cell), limit = limits::LINE));
            } else if is_unshown(cell) {
                return Ok(None);
            }
            parts.extend(Some(cell).filter(|cell| !cell.is_empty()));
        }
        Ok(Some(if let [only] = parts[..] { only.into() } else { parts.join(".").into() }))
    }
}
