//! Record `001`: one player and their rounds.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::cell::{self, Cell};
use super::fault::{Fault, Placed};
use super::line::{Columns, Field, Line};
use super::row::{Row, player_id};
use crate::formats::entry_list::values;
use crate::text::{Message, msg, tidy};
use crate::tournament::{Born, Entry, Person, PersonId, Rating, Sex, Speed, StartNumber, limits};

pub const NUMBER: Columns = Columns(5, 8);
pub const SEX: Columns = Columns(10, 10);
pub const TITLE: Columns = Columns(11, 13);
pub const NAME: Columns = Columns(15, 47);
pub const RATING: Columns = Columns(49, 52);
pub const FEDERATION: Columns = Columns(54, 56);
pub const FIDE_ID: Columns = Columns(58, 68);
pub const BORN: Columns = Columns(70, 79);
pub const POINTS: Columns = Columns(81, 84);
pub const PLACE: Columns = Columns(86, 89);

#[derive(Debug)]
pub struct PlayerLine<'a> {
    pub row: Row,
    sex: &'a str,
    title: &'a str,
    name: &'a str,
    rating: Option<Rating>,
    federation: &'a str,
    fide_id: &'a str,
    born: Field<'a>,
}

impl<'a> PlayerLine<'a> {
    /// Columns count characters, but some writers pad by bytes, and some editors split accents off.
    pub fn read(line: &Line<'a>, text: &'a str) -> Result<Self, Fault> {
        if line.width() == text.len() {
            return Self::read_columns(line);
        }
        let mut layouts =
            [line, &Line::by_letters(line.number, text), &Line::by_bytes(line.number, text)];
        layouts.sort_by_key(|layout| Reverse(landmarks(layout)));
        Self::read_columns(layouts[0]).or_else(|fault| {
            layouts[1..].iter().find_map(|layout| Self::read_columns(layout).ok()).ok_or(fault)
        })
    }

    fn read_columns(line: &Line<'a>) -> Result<Self, Fault> {
        let number = read_number(line)?;
        let rating = line.field(RATING)?.number()?;
        let points = line.field(POINTS)?;
        let points = if points.is_blank() { None } else { Some(points.holding(points.total()?)) };
        line.field(PLACE)?;
        Ok(Self {
            row: Row { id: player_id(number.value), number, points, cells: read_cells(line)? },
            fide_id: line.text(FIDE_ID),
            sex: line.text(SEX),
            title: line.text(TITLE),
            // A name that begins a column early is still whole.
            name: line.text(Columns(NAME.0 - 1, NAME.1)),
            rating: (rating > 0).then_some(Rating(rating as u16)),
            federation: line.text(FEDERATION),
            born: Field { value: line.text(BORN), place: line.place(BORN.0) },
        })
    }

    pub fn entry(&self, number: StartNumber, warnings: &mut Vec<Message>) -> Entry {
        let name = tidy_value(self.name).unwrap_or_else(|| format!("#{}", self.row.number.value));
        let mut person = Person::named(PersonId(self.row.id.0), name);
        person.title = tidy_value(self.title);
        person.federation = tidy_value(self.federation);
        person.fide_id = tidy_value(self.fide_id).filter(|id| id.contains(|c| c != '0'));
        person.ratings[Speed::default()] = self.rating;
        person.sex = match self.sex {
            "m" | "M" => Some(Sex::Male),
            "w" | "W" | "f" | "F" => Some(Sex::Female),
            _ => None,
        };
        if self.born.value.contains(|c| matches!(c, '1'..='9')) {
            person.born = values::past(read_born(self.born.value)).unwrap_or_default();
            if person.born.is_none() {
                warnings
                    .push(self.born.place.say(msg!("trf-born-unread", found = self.born.shown())));
            }
        }
        Entry::new(self.row.id, person, number, self.rating)
    }
}

/// How well a line fits its columns: the dot of the points, then the last digit of the rating.
fn landmarks(line: &Line) -> (bool, bool) {
    let rating = line.raw(Columns(RATING.1, RATING.1 + 1)).as_bytes();
    let dot = line.raw(Columns(POINTS.1 - 1, POINTS.1 - 1));
    (matches!(dot, "." | ","), matches!(rating, [b'0'..=b'9'] | [b'0'..=b'9', b' ']))
}

fn read_number(line: &Line) -> Result<Placed<u16>, Fault> {
    line.field(NUMBER).and_then(Field::player).map_err(|fault| {
        // A number too wide for its columns says that there are too many players.
        let spilled = line.words(NUMBER.0 - 1).next().filter(|word| word.number().is_ok());
        spilled.and_then(|word| word.player().err()).unwrap_or(fault)
    })
}

fn read_cells(line: &Line) -> Result<Vec<Cell>, Fault> {
    let rounds = line.width().saturating_sub(PLACE.1).div_ceil(cell::STEP);
    let limit = usize::from(limits::ROUNDS);
    if rounds > limit {
        return Err(line
            .place(cell::column(limit))
            .too_large(msg!("trf-too-many-rounds", limit = limit)));
    }
    let mut cells = Vec::with_capacity(rounds);
    for round in 0..rounds {
        cells.push(Cell::read(line, round)?);
    }
    Ok(cells)
}

/// A year, or a date with the year first or last. Where the day and the month are unknown or could
/// be swapped, only the year is kept.
fn read_born(text: &str) -> Option<Born> {
    let parts: Vec<u32> =
        text.split(['/', '.', '-']).map(|part| part.trim().parse().unwrap_or(0)).collect();
    let (year, month, day) = match parts[..] {
        [year @ 1000..=9999, month, day] => (year, month, day),
        [day, month, year @ 1000..=9999] if text.contains('.') || day > 12 => (year, month, day),
        [year @ 1000..=9999, ..] | [.., year @ 1000..=9999] => (year, 0, 0),
        _ => return None,
    };
    Some(
        NaiveDate::from_ymd_opt(year as i32, month, day)
            .map_or(Born::Year(year as u16), Born::Date),
    )
}

/// A one-line value as it is stored, or `None` if nothing is left of it.
pub fn tidy_value(text: &str) -> Option<String> {
    let text = text.trim_ascii();
    let is_plain = text.len() <= limits::LINE
        && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && !text.as_bytes().windows(2).any(|pair| pair == b"  ");
    let value = if is_plain {
        text.to_owned()
    } else {
        tidy(&tidy(text).chars().take(limits::LINE).collect::<String>())
    };
    (!value.is_empty()).then_some(value)
}
