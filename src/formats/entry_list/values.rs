//! Ratings, sexes, names and other values as people spell them, in a list or on the command line.

use unicode_normalization::UnicodeNormalization;

use super::dates::{self, DateOrder};
use super::national_id::{self, quotable};
use crate::text::{Message, fold, msg, tidy};
use crate::tournament::{Born, Rating, Sex, limits};

/// A value, or its absence, or what is wrong with the text.
pub type Reading<T> = Result<Option<T>, Message>;

// These words are folded: `ұл` is `ул`, `žena` is `zena`, and `без рейтинга` has и for й.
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
const NONE: [&str; 17] = [
    "unrated",
    "unr",
    "none",
    "n/a",
    "б/р",
    "б р",
    "бр",
    "без реитинга",
    "без разряда",
    "нет",
    "жок",
    "реитингсиз",
    "bez ratingu",
    "bez",
    "yok",
    "reytingsiz",
    "?",
];

/// Whether a cell says that there is no value: by a dash, or by a word such as `жоқ`.
pub fn says_none(text: &str) -> bool {
    let word = fold::folded(text);
    matches!(&*word, "" | "−") || NONE.contains(&&*word)
}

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

/// Reads `1871`, `1871.0`, `1871,00`, `1 871`, `1,871` or `1.871E+03`.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text: String = tidy(text).nfkc().collect();
    if text.contains(['e', 'E']) {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        return (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as u32);
    }
    let groups: Vec<&str> = text.trim_start_matches('\'').split(['.', ',', ' ']).collect();
    let is_nothing = |decimals: &str| decimals.bytes().all(|digit| digit == b'0');
    match groups[..] {
        [thousands, rest, ref decimals @ ..] if thousands.len() == 1 && rest.len() == 3 => {
            format!("{thousands}{rest}")
                .parse()
                .ok()
                .filter(|_| decimals.iter().copied().all(is_nothing))
        }
        [whole, decimals] if is_nothing(decimals) => whole.parse().ok(),
        [whole] => whole.parse().ok(),
        _ => None,
    }
}

/// `#REF!`, `#N/A`, `#ИМЯ?` and their like.
fn is_spreadsheet_error(text: &str) -> bool {
    text.starts_with('#') && !text.contains(|c: char| c.is_lowercase() || c == ' ')
}
