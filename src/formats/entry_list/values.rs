//! Ratings, sexes, names and other values as people spell them, in a list or on the command line.

use super::dates::{self, DateOrder};
use super::national_id::{self, quotable};
use super::spelling::whole_number;
pub use super::spelling::{Reading, says_none};
use crate::text::{Message, fold, msg, tidy};
use crate::tournament::{Born, Rating, Sex, limits};

// These words are folded: `ұл` is `ул`, and `žena` is `zena`.
const MALE: [&str; 20] = [
    "m",
    "male",
    "man",
    "boy",
    "м",
    "муж",
    "мужскои",
    "мужчина",
    "мальчик",
    "ер",
    "е",
    "ул",
    "у",
    "еркек",
    "эркек",
    "э",
    "muz",
    "chlapec",
    "e",
    "erkek",
];
const FEMALE: [&str; 22] = [
    "f",
    "female",
    "w",
    "woman",
    "girl",
    "ж",
    "жен",
    "женскии",
    "женщина",
    "девочка",
    "аиел",
    "киз",
    "к",
    "аял",
    "а",
    "z",
    "zena",
    "divka",
    "k",
    "kadin",
    "kiz",
    "bayan",
];
pub fn rating(text: &str) -> Reading<Rating> {
    match whole_number(text) {
        Some(0) => Ok(None),
        Some(number) if number <= limits::RATING.into() => Ok(Some(Rating(number as u16))),
        None if says_none(&tidy(text)) => Ok(None),
        _ => Err(msg!("value-not-rating", text = quotable(text), limit = limits::RATING)),
    }
}

pub fn sex(text: &str) -> Reading<Sex> {
    let word = fold::folded(&tidy(text));
    match &*word {
        word if MALE.contains(&word) => Ok(Some(Sex::Male)),
        word if FEMALE.contains(&word) => Ok(Some(Sex::Female)),
        word if says_none(word) => Ok(None),
        _ => Err(msg!("value-not-sex", text = quotable(text))),
    }
}

/// A date of birth or a year. The day comes first, except in the ISO form.
pub fn born(text: &str) -> Reading<Born> {
    dates::born(text, DateOrder::DayFirst)
}

/// A club, a region or any other value of one line.
pub fn line(text: &str) -> Reading<String> {
    let text = tidy(text);
    if national_id::is_in(&text) {
        Err(msg!("value-holds-id"))
    } else if text.chars().count() > limits::LINE {
        Err(msg!("value-too-long", text = quotable(&text), limit = limits::LINE))
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(msg!("value-undecodable", text = quotable(&text)))
    } else {
        Ok((!text.is_empty()).then_some(text))
    }
}

pub fn title(text: &str) -> Reading<String> {
    Ok(line(text)?.filter(|title| !says_none(title)))
}

/// A name is not a number, a date or a telephone number, and not signs alone.
pub fn name(text: &str) -> Result<String, Message> {
    let is_of_a_number = |c: char| c.is_numeric() || " .,:/()+-–—#№".contains(c);
    let is_wordlike =
        |name: &str| name.contains(char::is_alphanumeric) && !name.chars().all(is_of_a_number);
    match line(text)? {
        None => Err(msg!("value-no-name")),
        Some(name) if is_wordlike(&name) && !is_spreadsheet_error(&name) => Ok(name),
        Some(name) => Err(msg!("value-not-name", text = quotable(&name))),
    }
}

/// `#REF!`, `#N/A`, `#ИМЯ?` and their like.
fn is_spreadsheet_error(text: &str) -> bool {
    text.starts_with('#') && !text.contains(|c: char| c.is_lowercase() || c == ' ')
}
