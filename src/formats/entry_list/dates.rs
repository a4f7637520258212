//! Dates and years of birth as people and spreadsheets write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, NaiveDate};
use unicode_normalization::UnicodeNormalization;

use super::national_id::quotable;
use super::spelling::{Reading, says_none, whole_number};
use crate::text::{fold, msg, tidy};
use crate::tournament::Born;

const YEARS: RangeInclusive<u32> = 1900..=2100;
/// A spreadsheet counts days from here. Five digits cover the years 1927 to 2099.
const DAY_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).expect("the date exists");
const SERIALS: RangeInclusive<u32> = 10_000..=73_050;

/// What may follow a date or a year, folded: `г.р.`, `ж.`, `жылы`.
const YEAR_WORDS: [&str; 13] =
    ["г", "р", "гр", "год", "года", "рождения", "ж", "т", "жил", "жили", "жилги", "r", "rok"];

/// How each month's name begins, folded, in English, Russian and Kyrgyz, Kazakh, Czech and Turkish.
const MONTHS: [&[&str]; 12] = [
    &["jan", "янв", "кантар", "led", "oca"],
    &["feb", "фев", "акпан", "unor", "sub"],
    &["mar", "мар", "науриз", "brez"],
    &["apr", "апр", "сауир", "dub", "nis"],
    &["may", "маи", "мая", "мамир", "kvet"],
    &["jun", "июн", "маусим", "cervn", "cerven", "haz"],
    &["jul", "июл", "шилде", "cervenc", "cervenec", "tem"],
    &["aug", "авг", "тамиз", "srp", "agu"],
    &["sep", "сен", "киркуиек", "zari", "eyl"],
    &["oct", "окт", "казан", "rij", "eki"],
    &["nov", "ноя", "караша", "list", "kas"],
    &["dec", "дек", "желтоксан", "pros", "ara"],
];

/// How to read `03/04/2011`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// The day comes first, unless a column shows that an American spreadsheet saved it: two dates
    /// or more with slashes can only begin with the month, and none can only begin with the day.
    pub fn of_column<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut month_first = 0;
        for cell in cells.filter(|cell| cell.contains('/')) {
            match (born(cell, Self::DayFirst), born(cell, Self::MonthFirst)) {
                (Ok(_), Err(_)) => return Self::DayFirst,
                (Err(_), Ok(_)) => month_first += 1,
                _ => {}
            }
        }
        if month_first >= 2 { Self::MonthFirst } else { Self::DayFirst }
    }
}

/// One piece of a written date.
#[derive(Clone, Copy)]
enum Part {
    /// One or two digits.
    Short(u32),
    Year(u32),
    Month(u32),
}

pub fn born(cell: &str, order: DateOrder) -> Reading<Born> {
    use Part::{Month, Short, Year};

    let text: String = tidy(cell).nfkc().collect();
    let not_date = || msg!("value-not-date", text = quotable(cell));
    match whole_number(&text) {
        Some(0) => return Ok(None),
        Some(year) if YEARS.contains(&year) => return Ok(Some(Born::Year(year as u16))),
        Some(serial) if SERIALS.contains(&serial) => {
            return Ok(Some(Born::Date(DAY_ZERO + Days::new(serial.into()))));
        }
        None if says_none(&text) => return Ok(None),
        _ => {}
    }
    let is_month_first = order == DateOrder::MonthFirst && text.contains('/');
    let (year, month, day) = match parts(without_time(&text)).ok_or_else(not_date)?[..] {
        [Year(year)] => return Ok(Some(Born::Year(year as u16))),
        [Short(month), Short(day), Year(year)] if is_month_first => (year, month, day),
        [Year(year), Short(month) | Month(month), Short(day)]
        | [Year(year), Short(day), Month(month)]
        | [Short(day), Short(month) | Month(month), Year(year)]
        | [Month(month), Short(day), Year(year)] => (year, month, day),
        [Short(_)] | [Short(_), Short(_) | Month(_), Short(_)] => {
            return Err(msg!("value-short-year", text = quotable(cell)));
        }
        _ => return Err(not_date()),
    };
    NaiveDate::from_ymd_opt(year as i32, month, day)
        .map(|date| Some(year_or_date(date)))
        .ok_or_else(not_date)
}

/// A year typed into a column of dates turns into that many days after day zero: a day in 1905.
fn year_or_date(date: NaiveDate) -> Born {
    match u32::try_from(date.num_days_from_ce() - DAY_ZERO.num_days_from_ce()) {
        Ok(serial) if YEARS.contains(&serial) => Born::Year(serial as u16),
        _ => Born::Date(date),
    }
}

/// Cuts off ` 00:00:00` or `T00:00`.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    before.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix([' ', 'T']).unwrap_or(text)
}

fn parts(text: &str) -> Option<Vec<Part>> {
    let folded = fold::folded(text);
    let mut parts = Vec::new();
    for word in folded.split([' ', '/']).filter(|word| !word.is_empty()) {
        let (digits, letters) =
            word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
        match digits.len() {
            0 => {}
            1 | 2 => parts.push(Part::Short(digits.parse().ok()?)),
            _ => parts.push(Part::Year(digits.parse().ok().filter(|year| YEARS.contains(year))?)),
        }
        if !letters.is_empty() && !YEAR_WORDS.contains(&letters) {
            parts.push(Part::Month(month(letters)?));
        }
    }
    Some(parts)
}

/// The last month that fits, since the Czech for July begins with the Czech for June.
fn month(word: &str) -> Option<u32> {
    let index =
        MONTHS.iter().rposition(|starts| starts.iter().any(|start| word.starts_with(start)))?;
    Some(index as u32 + 1)
}
