//! What a heading means, by its words.

use super::field::Field;
use super::words::{Word, Words};
use crate::text::tidy;
use crate::tournament::Speed;

/// What a heading stands over. Some leave a choice, which the column's cells settle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Of(Field),
    /// Names, unless another column is headed as those.
    Player,
    Rating(Option<Speed>),
    /// A rating, or a tick for those who play it.
    Speed(Speed),
    /// A rating or an id.
    Fide,
    /// The day, the month or the year, and whether it is said to be that of birth.
    Part(Word, bool),
    /// Somebody who does not play.
    Staff,
    /// Never read, stored or quoted.
    NationalId,
    Unused,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heading {
    pub meaning: Meaning,
    /// It can hardly be a title or a value that happens to hold a known word.
    pub is_sure: bool,
}

impl Meaning {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Player) || matches!(self, Self::Of(field) if field.is_name())
    }
}

pub fn recognise(cell: &str) -> Option<Heading> {
    if cell.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let words = Words::of(cell);
    // Brackets hold a hint, such as `(ДД.ММ.ГГГГ)`, unless they say whose name or which rating.
    let is_of_players = words.only(|token| !token.is_in_brackets).has(Word::Player);
    let main = words.only(|token| match token.word {
        _ if !token.is_in_brackets => true,
        Some(Word::Coach | Word::Staff) => !is_of_players,
        word => matches!(word, Some(Word::Classic | Word::Rapid | Word::Blitz | Word::Fide)),
    });
    let is_either = is_of_players && cell.contains(['/', ',']);
    let meaning = meaning(&main, is_either).or_else(|| meaning(&words, is_either))?;
    let names_somebody = words.has_plain(&[Word::Whole, Word::Surname]);
    Some(Heading {
        meaning,
        is_sure: names_somebody || words.is_pure() || is_graded_rating(&words),
    })
}

pub fn is_sure(cell: &str) -> bool {
    recognise(cell).is_some_and(|heading| heading.is_sure)
}

/// `RtgI` and `EloInt`.
fn is_graded_rating(words: &Words) -> bool {
    words.has(Word::Rating) && words.0.iter().all(|token| token.word.is_some())
}

/// The rules go from the words that decide most to those that decide least. `is_either` marks a
/// heading such as "Player / coach".
fn meaning(words: &Words, is_either: bool) -> Option<Meaning> {
    use Word::*;
    let has = |word| words.has(word);
    let has_any = |some: &[Word]| words.first_of(some).is_some();
    let of = |field| Some(Meaning::Of(field));
    let (is_numbered, speed) = (has_any(&[Number, Id]), speed(words));
    if has_any(&[Coach, Staff]) && !is_either {
        return Some(if has(Secret) { Meaning::NationalId } else { Meaning::Staff });
    }
    if has_any(&[Whole, Surname]) || (has_any(&[First, Last]) && has_any(&[Name, Given])) {
        return of(part_of_name(words));
    }
    if has(Secret) || (has(National) && is_numbered && !has(Rating)) {
        return Some(Meaning::NationalId);
    }
    if has(Birth) && !has_any(&[Place, Region, Country]) {
        return Some(part_of_date(words, true).unwrap_or(Meaning::Of(Field::Born)));
    }
    if has_any(&[Other, Birth]) || (has(Rating) && has_any(&[Closing, Date, Place, Title])) {
        return Some(Meaning::Unused);
    }
    match words.first_of(&[Rating, Sex, Title, Role, Club, Team, Region, Country, Federation]) {
        _ if has(Rating) => Some(Meaning::Rating(speed)),
        _ if has(Fide) && is_numbered => of(Field::FideId),
        _ if has(Licence) || (has(Federation) && is_numbered) => of(Field::FederationNumber),
        _ if has(Board) => of(Field::Board),
        Some(Sex) => of(Field::Sex),
        Some(Title) => of(Field::Title),
        Some(Role) => of(Field::Role),
        Some(Club | Team) => of(Field::Club),
        Some(Region) => of(Field::Region),
        Some(_) => of(Field::Federation),
        None if has(Fide) => Some(Meaning::Fide),
        None if speed.is_some() => speed.map(Meaning::Speed),
        None if has_any(&[Speeds, Classic, Rapid]) => of(Field::Speeds),
        None if has(Group) => of(Field::Group),
        None if has_any(&[Name, Given, Patronymic]) => of(part_of_name(words)),
        None if has(Number) => of(Field::Number),
        None if has_any(&[Id, Age, Place, Closing]) => Some(Meaning::Unused),
        None if is_either && has_any(&[Coach, Staff]) => of(Field::Role),
        None => part_of_date(words, false).or(has(Player).then_some(Meaning::Player)),
    }
}

/// The one speed that the words name.
fn speed(words: &Words) -> Option<Speed> {
    let mut speeds = speeds(words);
    speeds.next().filter(|_| speeds.next().is_none())
}

pub fn speeds(words: &Words) -> impl Iterator<Item = Speed> {
    let all =
        [(Word::Classic, Speed::Classic), (Word::Rapid, Speed::Rapid), (Word::Blitz, Speed::Blitz)];
    all.into_iter().filter(|&(word, _)| words.has(word)).map(|(_, speed)| speed)
}

fn part_of_name(words: &Words) -> Field {
    use Word::*;
    let has = |word| words.has(word);
    // "Last name" and "Baba adı" use up their word for a name. One that is left is the given name.
    let spare = (words.count(Name) + words.count(Given)) > words.count(Last) + words.count(Father);
    let (has_surname, has_patronymic) = (has(Surname) || has(Last), has(Father) || has(Patronymic));
    match (has_surname, spare || has(First)) {
        _ if has(Whole) => Field::Name,
        (true, true) => Field::Name,
        (true, false) => Field::Surname,
        (false, false) if has_patronymic => Field::Patronymic,
        (false, _) if has(Given) || has(First) => Field::GivenName,
        (false, _) => Field::Name,
    }
}

fn part_of_date(words: &Words, is_of_birth: bool) -> Option<Meaning> {
    let mut parts = [Word::Day, Word::Month, Word::Year].into_iter().filter(|&it| words.has(it));
    let only = parts.next().filter(|_| parts.next().is_none() && !words.has(Word::Date));
    only.map(|part| Meaning::Part(part, is_of_birth))
}

/// What a column means that has one heading over a group of columns, and another of its own.
pub fn under(group: Option<Meaning>, own: Option<Meaning>, both: &str) -> Option<Meaning> {
    use Meaning::*;
    match (group, own) {
        (Some(Staff | NationalId), _) => group,
        (Some(Rating(_)), Some(Speed(speed))) | (Some(Speed(speed)), Some(Rating(None))) => {
            Some(Rating(Some(speed)))
        }
        (Some(Rating(_)), Some(Fide | Player) | None) => group,
        (Some(Of(Field::Born) | Part(_, true)), Some(Part(part, _))) => Some(Part(part, true)),
        (Some(Fide | Of(Field::Federation)), Some(Unused | Of(Field::Number)))
        | (Some(Of(Field::Club | Field::Region)), Some(Of(Field::Name | Field::GivenName)))
        | (Some(_), None) => recognise(both).map(|heading| heading.meaning).or(group),
        _ => own,
    }
}

/// Whether a group's heading that is not merged, as in CSV, also stands over this next column.
pub fn reaches(group: Meaning, own: Meaning) -> bool {
    match own {
        Meaning::Speed(_) | Meaning::Fide => matches!(group, Meaning::Rating(_)),
        Meaning::Part(..) => matches!(group, Meaning::Of(Field::Born) | Meaning::Part(..)),
        _ => group == Meaning::Staff && (own.is_name() || own == Meaning::Of(Field::Patronymic)),
    }
}

/// A heading without what does not matter: case, dots, colons, hyphens, spaces, and the dot on an i.
pub fn key(cell: &str) -> String {
    let matters =
        |c: &char| !matches!(c, ' ' | '.' | ':' | '-' | '‐'..='—' | '_' | '*' | '\u{307}');
    let lower = tidy(cell).to_lowercase();
    lower.chars().filter(matters).map(|c| if c == 'ı' { 'i' } else { c }).collect()
}
