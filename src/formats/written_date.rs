//! Dates as people write them, in six languages.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use crate::text::fold;

pub const YEARS: RangeInclusive<u32> = 1900..=2100;

/// What may stand about a date or a year, folded: `г.р.`, `ж.`, `жылы`, `с … по …`.
const FILLERS: &str = "г р гр год года рождения ж т жил жили жилги жилдин r rok \
    st nd rd th of from to с по до od do az";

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

/// One piece of a written date.
#[derive(Clone, Copy)]
pub enum Part {
    /// One or two digits.
    Short(u32),
    Year(u32),
    Month(u32),
}

use Part::{Month, Short, Year};

/// `None` if the text holds anything that is no piece of a date.
pub fn parts(text: &str) -> Option<Vec<Part>> {
    let folded = fold::folded(text);
    let mut parts = Vec::new();
    for word in folded.split([' ', '/']).filter(|word| !word.is_empty()) {
        let (digits, letters) =
            word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
        match digits.len() {
            0 => {}
            1 | 2 => parts.push(Short(digits.parse().ok()?)),
            _ => parts.push(Year(digits.parse().ok().filter(|year| YEARS.contains(year))?)),
        }
        if !letters.is_empty() && !FILLERS.split(' ').any(|filler| filler == letters) {
            parts.push(Month(month(letters)?));
        }
    }
    Some(parts)
}

/// The date that three parts make. Unless the year leads or the month is named, the day is first.
pub fn day(parts: &[Part]) -> Option<NaiveDate> {
    match *parts {
        [Year(year), Short(month) | Month(month), Short(day)]
        | [Year(year), Short(day), Month(month)]
        | [Short(day), Short(month) | Month(month), Year(year)]
        | [Month(month), Short(day), Year(year)] => {
            NaiveDate::from_ymd_opt(year as i32, month, day)
        }
        _ => None,
    }
}

/// The first and the last day of `21.03.2026`, `21–22 March 2026` or `28.02 – 02.03.2026`.
pub fn span(text: &str) -> Option<[NaiveDate; 2]> {
    let [first, last] = match parts(text)?[..] {
        [a, b, c] => [[a, b, c]; 2],
        [a, b, c, d, e, f] => [[a, b, c], [d, e, f]],
        [month @ Month(_), first, last, year] => [[month, first, year], [month, last, year]],
        [year @ Year(_), first, last, month @ Month(_)] => {
            [[year, first, month], [year, last, month]]
        }
        [year @ Year(_), month, first, last] => [[year, month, first], [year, month, last]],
        [first, last, month, year] => [[first, month, year], [last, month, year]],
        [year @ Year(_), a, b, c, d] => [[year, a, b], [year, c, d]],
        [a, b, c, d, year] => [[a, b, year], [c, d, year]],
        _ => return None,
    };
    Some([day(&first)?, day(&last)?]).filter(|[first, last]| first <= last)
}

/// The last month that fits, since the Czech for July begins with the Czech for June.
fn month(word: &str) -> Option<u32> {
    let index =
        MONTHS.iter().rposition(|starts| starts.iter().any(|start| word.starts_with(start)))?;
    Some(index as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_organisers_dates_give_the_first_and_the_last_day() {
        let read = |words| span(words).map(|[first, last]| format!("{first} {last}"));
        for words in ["21–23 March 2026", "21-23 марта 2026 г.", "2026 жылғы 21–23 наурыз"]
        {
            assert_eq!(read(words).unwrap(), "2026-03-21 2026-03-23");
        }
        assert_eq!(read("01.09.2025 – 31.05.2026").unwrap(), "2025-09-01 2026-05-31");
        assert_eq!(read("Spring 2026"), None);
    }
}
