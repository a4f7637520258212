//! Text that speaks of the people and is not one: a section's label, a role, a total, a signature.

use super::spelling::{is_ditto, says_none};
use super::words::{Token, Word, Words};
use crate::tournament::Sex;

const STAFF: [Word; 2] = [Word::Coach, Word::Staff];
const SEXES: [Word; 3] = [Word::Male, Word::Female, Word::Lads];
const OF_SECTIONS: [Word; 6] =
    [Word::Age, Word::Group, Word::Birth, Word::Classic, Word::Rapid, Word::Blitz];

/// What a label says of the rows below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Players of this sex, or with `None` of both.
    Sex(Option<Sex>),
    /// Players, such as those under 14, of whichever sex the last label gave.
    Players,
    Staff,
}

/// A label made of known words and figures alone, which no name is.
pub fn evident(text: &str) -> Option<Label> {
    let words = Words::of(text);
    let is_known = |it: &Token| it.word.is_some() || it.is_figure || it.is_in_brackets;
    if !words.0.iter().all(is_known) || text.contains("___") || text.chars().count() < 2 {
        return None;
    }
    // `Основной состав` ends in a filler, as `Player A` does.
    let ends_in_word = text.rsplit(' ').next().is_some_and(|last| last.chars().count() > 4)
        && words.0.iter().all(|token| token.word.is_some());
    let is_of_players = (words.is_pure() || ends_in_word) && words.has_plain(&[Word::Player]);
    if words.has_plain(&STAFF) {
        // With a colon or a date, it is a line to sign.
        return (words.is_pure() && !words.has(Word::Closing)).then_some(Label::Staff);
    }
    // "Player 7" is somebody.
    let is_label = is_of_players || (!words.has(Word::Player) && words.has_plain(&OF_SECTIONS));
    let of_both = words.has_plain(&[Word::Open]).then_some(Label::Sex(None));
    of_sex(&words).or(of_both).or((is_label && !words.has(Word::Closing)).then_some(Label::Players))
}

/// What text says that is known to be no person, such as a title or a cell merged over the table.
pub fn of_title(text: &str) -> Option<Label> {
    let words = Words::of(text);
    if words.has_plain(&STAFF) || words.has(Word::Closing) {
        return None;
    }
    // A championship "среди юниоров" is for girls too.
    let is_doubtful = !words.has(Word::Male) && !words.has(Word::Female) && evident(text).is_none();
    of_sex(&words).map(|label| if is_doubtful { Label::Sex(None) } else { label })
}

/// What a cell says that stands over a part of the table. If no word of it is known, it may well
/// name the other sex, so the last label's no longer holds.
pub fn of_subtitle(text: &str) -> Option<Label> {
    let words = Words::of(text);
    let names_nobody =
        text.split_whitespace().skip(1).all(|word| word.starts_with(char::is_lowercase));
    if words.has_plain(&STAFF)
        && words.0[0].word.is_some()
        && names_nobody
        && !text.contains([':', '_'])
    {
        return Some(Label::Staff);
    }
    let is_unknown = words.0.iter().all(|token| token.word.is_none()) && !is_closing_line(text);
    of_title(text).or(is_unknown.then_some(Label::Sex(None)))
}

pub fn sex_in(text: &str) -> Option<Sex> {
    if let Label::Sex(sex) = of_title(text)? { sex } else { None }
}

/// A sheet may be called by one letter.
pub fn of_sheet(name: &str) -> Option<Label> {
    let letters: String = name.chars().filter(|c| c.is_alphabetic()).collect();
    match &*letters.to_lowercase() {
        "м" | "ю" | "m" => Some(Label::Sex(Some(Sex::Male))),
        "ж" | "д" | "f" | "w" => Some(Label::Sex(Some(Sex::Female))),
        _ => evident(name).or_else(|| of_title(name)),
    }
}

fn of_sex(words: &Words) -> Option<Label> {
    let said: Vec<_> = words.0.iter().map(|token| token.word).collect();
    let is_children = |at: usize| at > 0 && said[at - 1].is_some_and(|it| SEXES.contains(&it));
    let has_lads = (0..said.len()).any(|at| said[at] == Some(Word::Lads) && !is_children(at));
    match (words.has(Word::Male) || has_lads, words.has(Word::Female)) {
        (true, true) => Some(Label::Sex(None)),
        (true, false) => Some(Label::Sex(Some(Sex::Male))),
        (false, true) => Some(Label::Sex(Some(Sex::Female))),
        (false, false) => None,
    }
}

/// Whether a role is a player's, if its words tell. A playing coach plays.
pub fn plays(role: &str) -> Option<bool> {
    let words = Words::of(role);
    if words.has(Word::Player) { Some(true) } else { words.first_of(&STAFF).map(|_| false) }
}

/// Whether a role is in words that say nothing of playing, as a captain's or a board's do.
pub fn is_strange(role: &str) -> bool {
    let words = Words::of(role);
    let may_play = |it: &Token| it.is_figure || matches!(it.word, Some(Word::Other | Word::Board));
    !words.0.is_empty() && !says_none(role) && !is_ditto(role) && !words.0.iter().any(may_play)
}

/// Whether a cell that may hold anything says only that its row is a coach's or an official's.
pub fn marks_staff(cell: &str) -> bool {
    !cell.starts_with(|c: char| c.is_ascii_digit())
        && evident(cell) == Some(Label::Staff)
        && plays(cell) == Some(false)
}

/// `Бөкенов Болат (тренер)`, but not `Ким Ен (тренер Бөкенов)`.
pub fn names_staff(name: &str) -> bool {
    let remark = name.rsplit_once(['(', ',', '–', '—']).or_else(|| name.rsplit_once(" - "));
    remark.is_some_and(|(_, remark)| marks_staff(remark))
}

/// Whether text is a total or a line for a signature. No name holds a colon.
pub fn is_closing_line(text: &str) -> bool {
    let marks = [Word::Coach, Word::Staff, Word::Closing, Word::Date];
    text.contains("___")
        || text.contains(':')
        || Words::of(text).only(|token| !token.is_in_brackets).has_plain(&marks)
}

/// Whether a cell alone in its row heads a part of the list, as "Almaty region" or "Group B" does.
pub fn is_subtitle(text: &str) -> bool {
    let words = Words::of(text);
    // `Мальчиков Иван` is somebody.
    let has_capital = |word: &str| word.starts_with(char::is_uppercase);
    if matches!(words.0[..], [_, Token { word: None, .. }])
        && words.has_plain(&SEXES)
        && text.split_whitespace().all(has_capital)
    {
        return false;
    }
    let places = [Word::Region, Word::Club, Word::Team, Word::Group];
    let outside = words.only(|token| !token.is_in_brackets);
    let has_age = words.has_plain(&[Word::Age]) && words.0.iter().any(|token| token.is_figure);
    outside.has_plain(&places) || outside.has_plain(&STAFF) || outside.has_plain(&SEXES) || has_age
}
