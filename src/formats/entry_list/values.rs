//! Ratings, sexes, names and other values as people spell them, in a list or on the command line.

use super::dates::{self, DateOrder};
use super::national_id::{self, quotable};
pub use super::spelling::{Reading, says_none};
use super::spelling::{is_unshown, whole_number};
use super::words::{Word, Words};
use super::{headings, labels};
use crate::people::Speeds;
use crate::text::{Coded, Message, fold, msg, tidy};
use crate::tournament::{Born, Rating, Sex, Speed, limits};

// These words are folded: `ұл` is `ул`, and `žena` is `zena`. The plurals are in the vocabulary.
const MALE: &str = "m male man boy b м муж мужскои мужчина мальчик мал юноша юн ю ер е ул у еркек \
    жигит эркек э бала улан muz chlapec ch hoch h kluk e erkek bay";
const FEMALE: &str = "f female w woman girl g ж жен женскии женщина девочка девушка дев д аиел киз к \
    аял а z zena divka d devce holka k kadin kiz bayan";
const YES: &str = "+ x х v ✓ ✔ √ * • 1 y yes true иа ия да д есть ооба ano a evet var";
const NO: &str = "0 n no false н ne hayir";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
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
        word if is_among(MALE, word) => Ok(Some(Sex::Male)),
        word if is_among(FEMALE, word) => Ok(Some(Sex::Female)),
        word if says_none(word) => Ok(None),
        _ => labels::sex_in(text)
            .map(Some)
            .ok_or_else(|| msg!("value-not-sex", text = quotable(text))),
    }
}

/// A date of birth or a year. The day comes first, except in the ISO form.
pub fn born(text: &str) -> Reading<Born> {
    dates::born(text, DateOrder::DayFirst)
}

/// Refuses a birth that is still to come.
pub fn past(born: Option<Born>) -> Reading<Born> {
    // Asking for the date costs more than the rest of a row, and most births need no asking.
    match born.filter(|born| born.year() > 2020 && born.is_after(dates::today())) {
        Some(born) => Err(msg!("fact-born-in-future", text = born.to_string())),
        None => Ok(born),
    }
}

/// Speeds by their names in any language or by their initials, a word for all, or `none`.
pub fn speeds(text: &str) -> Reading<Speeds> {
    let (words, folded) = (Words::of(text), fold::folded(text));
    let initial = |word: &str| ["c k к", "r р", "b б"].iter().position(|it| is_among(it, word));
    let initials = folded.split([' ', '/', '+']).filter(|word| !word.is_empty());
    let initials: Option<Speeds> = initials.map(|word| Some(Speed::ALL[initial(word)?])).collect();
    let named: Speeds = headings::speeds(&words).collect();
    match initials {
        _ if folded == "none" => Ok(Some(Speeds::default())),
        _ if says_none(text) => Ok(None),
        _ if named != Speeds::default() => Ok(Some(named)),
        None if words.has(Word::All) => Ok(Some(Speed::ALL.iter().copied().collect())),
        None => Err(msg!("fact-not-speeds", text = quotable(text))),
        initials => Ok(initials),
    }
}

/// Whether a cell has a mark for yes.
pub fn tick(text: &str) -> Result<bool, Message> {
    let word = fold::folded(&tidy(text).replace('\u{fe0f}', ""));
    let takes_part = || {
        Words::of(text).has(Word::Player)
            || word.starts_with("участв")
            || word.starts_with("катисад")
    };
    match &*word {
        word if is_among(NO, word) || says_none(word) => Ok(false),
        word if is_among(YES, word) || takes_part() => Ok(true),
        _ => Err(msg!("value-not-tick", text = quotable(text))),
    }
}

/// FIDE's ids reach nine digits, which anywhere else would be taken for a national ID.
pub fn fide_id(text: &str) -> Reading<String> {
    match whole_number(text) {
        Some(0) => Ok(None),
        Some(id @ ..1_000_000_000) if !text.trim().starts_with('0') => Ok(Some(id.to_string())),
        _ => optional_line(text),
    }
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

/// As [`line`], where a dash or a word such as `нет` says that there is none.
pub fn optional_line(text: &str) -> Reading<String> {
    Ok(line(text)?.filter(|text| !says_none(text)))
}

/// A name is not a number, a date or a telephone number, and not signs alone.
pub fn name(text: &str) -> Result<String, Message> {
    let is_of_a_number = |c: char| c.is_numeric() || " .,:/()+-–—#№".contains(c);
    let is_wordlike =
        |name: &str| name.contains(char::is_alphanumeric) && !name.chars().all(is_of_a_number);
    match line(text)? {
        None => Err(msg!("value-no-name")),
        Some(name) if is_wordlike(&name) && !is_unshown(&name) => Ok(name),
        Some(name) => Err(msg!("value-not-name", text = quotable(&name))),
    }
}
