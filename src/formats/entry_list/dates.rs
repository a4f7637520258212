//! Dates and years of birth as people and spreadsheets write them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Local, NaiveDate};
use unicode_normalization::UnicodeNormalization;

use super::national_id::quotable;
use super::spelling::{Reading, says_none, whole_number};
use crate::formats::written_date::Part::{Month, Short, Year};
use crate::formats::written_date::{self, YEARS};
use crate::text::{msg, tidy};
use crate::tournament::Born;

/// A spreadsheet counts days from here. Five digits cover the years 1927 to 2099.
const DAY_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).expect("the date exists");
const SERIALS: RangeInclusive<u32> = 10_000..=73_050;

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
            match (listed(cell, Self::DayFirst), listed(cell, Self::MonthFirst)) {
                (Ok(_), Err(_)) => return Self::DayFirst,
                (Err(_), Ok(_)) => month_first += 1,
                _ => {}
            }
        }
        if month_first >= 2 { Self::MonthFirst } else { Self::DayFirst }
    }
}

/// A date or a year as it is typed, with all four digits of the year.
pub fn born(cell: &str, order: DateOrder) -> Reading<Born> {
    read(cell, order, None)
}

/// As a list may have it, where a year of two digits is the latest that is not in the future.
pub fn listed(cell: &str, order: DateOrder) -> Reading<Born> {
    read(cell, order, Some(today))
}

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

fn read(cell: &str, order: DateOrder, today: Option<fn() -> NaiveDate>) -> Reading<Born> {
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
    let mut parts = written_date::parts(without_time(&text)).ok_or_else(not_date)?;
    if let [month @ Short(_), day @ Short(_), Short(_) | Year(_)] = &mut parts[..]
        && order == DateOrder::MonthFirst
        && text.contains('/')
    {
        std::mem::swap(month, day);
    }
    let of = |parts: &[_]| match *parts {
        [Year(year)] => Some(Born::Year(year as u16)),
        _ => written_date::day(parts).map(year_or_date),
    };
    let ([Short(digits)] | [Short(_), Short(_) | Month(_), Short(digits)]) = parts[..] else {
        return of(&parts).map(Some).ok_or_else(not_date);
    };
    let today = today.ok_or_else(|| msg!("value-short-year", text = quotable(cell)))?();
    let in_century = |century| of(&[&parts[..parts.len() - 1], &[Year(century + digits)]].concat());
    let century = today.year() as u32 / 100 * 100;
    let born =
        [century, century - 100].into_iter().filter_map(in_century).find(|it| !it.is_after(today));
    born.map(Some).ok_or_else(not_date)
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
