//! Record `132`: the day of each round, in the columns of its cells.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime};

use super::cell;
use super::line::Field;
use crate::formats::written_date::{self, Part};
use crate::text::{Message, msg};
use crate::tournament::{Round, limits};

/// The timetable. TRF gives no hour, so each round starts at midnight, which stands for its day.
pub fn timetable(
    words: &[Field],
    first_day: &str,
    last_round: Option<Round>,
    warnings: &mut Vec<Message>,
) -> BTreeMap<Round, NaiveDateTime> {
    let year = written_date::span(first_day).map(|[first, _]| first.year() as u32);
    let start = cell::column(0) - cell::STEP / 2;
    let is_aligned = words.first().is_some_and(|word| word.place.column >= start);
    let (mut timetable, mut unread) = (BTreeMap::new(), None);
    for (position, word) in words.iter().enumerate() {
        let index = if is_aligned { (word.place.column - start) / cell::STEP } else { position };
        if index >= last_round.map_or(limits::ROUNDS, |last| last.0).into() {
            break;
        }
        match day(word.value, year) {
            Some(day) => {
                _ = timetable.insert(Round::from_index(index), day.and_time(NaiveTime::MIN))
            }
            None if word.value.contains(|c| matches!(c, '1'..='9')) => {
                unread = unread.or(Some(word))
            }
            None => {}
        }
    }
    warnings.extend(
        unread.map(|word| word.place.say(msg!("trf-round-date-unread", found = word.shown()))),
    );
    timetable
}

/// The standard is `YY/MM/DD`. The year comes last where the event's own shows that, or dots do.
fn day(text: &str, year: Option<u32>) -> Option<NaiveDate> {
    let parts = written_date::parts(text)?;
    let [Part::Short(first), Part::Short(month), Part::Short(last)] = parts[..] else {
        return written_date::day(&parts);
    };
    let is_the_year = |digits| year.is_some_and(|year| year % 100 == digits);
    let ends_with_year = !is_the_year(first) && (is_the_year(last) || text.contains('.'));
    let (digits, day) = if ends_with_year { (last, first) } else { (first, last) };
    let century = if digits < 70 { 2000 } else { 1900 };
    NaiveDate::from_ymd_opt((century + digits) as i32, month, day)
}
