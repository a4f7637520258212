//! The one rule for what the facts of two records say of their being one person.

use super::{Affiliation, Born, Person};
use crate::text::fold;

/// What makes a patronymic of a father's name, folded. A longer ending stands before its own end.
const PATRONYMIC_ENDINGS: [&str; 20] = [
    "ович",
    "евич",
    "овна",
    "евна",
    "инична",
    "ична",
    "ич",
    "уулу",
    "ули",
    "кизи",
    "огли",
    "ovich",
    "evich",
    "ovna",
    "evna",
    "uulu",
    "uly",
    "kyzy",
    "qyzy",
    "oglu",
];

/// How alike two records are, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The year of birth, the patronymic or a number differs.
    Different,
    /// The birthday, the sex or the federation differs, which may be a slip.
    Conflicting,
    /// Only the club or the region differs.
    Moved,
    /// So many of the year of birth, the patronymic and the club agree, and nothing conflicts.
    Agreeing(u8),
    SameBirthday,
    /// The same FIDE id or federation's number, which outlasts a change of name.
    SameNumber,
}

/// Weighs everything but the names, which the caller has matched as closely as it needs.
pub fn likeness(a: &Person, b: &Person) -> Likeness {
    let year = agrees(a.born.map(Born::year), b.born.map(Born::year));
    let date = agrees(a.born.and_then(Born::date), b.born.and_then(Born::date));
    let father = a.patronymic.as_deref().zip(b.patronymic.as_deref()).map(have_one_father);
    let federation = Affiliation::Federation.is_shared(a, b);
    let club = Affiliation::Club.is_shared(a, b);
    // Each federation numbers its own people.
    let national = agrees(a.federation_number.as_ref(), b.federation_number.as_ref())
        .filter(|_| federation != Some(false));
    let number = agrees(a.fide_id.as_ref(), b.fide_id.as_ref()).or(national);
    let is_mistyped = || year == Some(false) && fold::key(&a.name) != fold::key(&b.name);

    if number == Some(true) && !is_mistyped() {
        Likeness::SameNumber
    } else if [year, father, number].contains(&Some(false)) {
        Likeness::Different
    } else if date == Some(true) {
        Likeness::SameBirthday
    } else if [date, agrees(a.sex, b.sex), federation].contains(&Some(false)) {
        Likeness::Conflicting
    } else if club.or_else(|| Affiliation::Region.is_shared(a, b)) == Some(false) {
        Likeness::Moved
    } else {
        Likeness::Agreeing([year, father, club].iter().flatten().map(|_| 1).sum())
    }
}

/// A name without the patronymic that it holds, and that patronymic. Of three words and more, it is
/// the last with such an ending, and never the first.
pub(super) fn split_off_patronymic(name: &str) -> (String, Option<String>) {
    let mut words: Vec<&str> = name.split(' ').collect();
    let length = |word: &str| {
        let word = fold::folded(word);
        let stem = PATRONYMIC_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending))?;
        Some(if stem.is_empty() { 2 } else { 1 })
    };
    let mut last_words = (1..words.len()).rev().filter(|_| words.len() > 2);
    let found = last_words.find_map(|at| Some(at + 1 - length(words[at])?..at + 1));
    let found = found.filter(|span| words.len() - span.len() >= 2);
    let patronymic = found.map(|span| words.drain(span).collect::<Vec<_>>().join(" "));
    (words.join(" "), patronymic)
}

fn agrees<T: PartialEq>(a: Option<T>, b: Option<T>) -> Option<bool> {
    Some(a? == b?)
}

/// `Серікұлы`, `Серикович` and `С.` all name one father.
fn have_one_father((a, b): (&str, &str)) -> bool {
    let [a, b] = [a, b].map(|patronymic| {
        let word = fold::folded(patronymic).replace(' ', "");
        let stem = PATRONYMIC_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
        // The Russian ending swallows the last letter of a name such as Абай or Мұса.
        stem.unwrap_or(&word).trim_end_matches(['а', 'и', 'ь']).to_owned()
    });
    let is_initial = |short: &str, long: &str| short.chars().count() < 2 && long.starts_with(short);
    a == b || is_initial(&a, &b) || is_initial(&b, &a) || a.is_ascii() != b.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::PersonId;

    #[test]
    fn a_patronymic_tells_namesakes_apart_in_any_of_its_forms() {
        let fathers = |a, b| have_one_father((a, b));
        assert!(fathers("Серікұлы", "Серикович") && fathers("Серікұлы", "С."));
        assert!(fathers("Абайқызы", "Абаевна") && fathers("Арчабек уулу", "Арчабекович"));
        assert!(!fathers("Серікұлы", "Берікұлы") && !fathers("Серікұлы", "Серікболұлы"));
    }

    #[test]
    fn a_number_outweighs_a_name_and_a_country_is_one_in_any_language() {
        let person = |name, federation: &str, number: &str| Person {
            federation: Some(federation.into()),
            federation_number: Some(number.into()),
            ..Person::named(PersonId(0), name)
        };
        let asel = person("Bekova Asel", "KAZ", "17");
        assert_eq!(
            likeness(&asel, &person("Асанова Әсел", "Казахстан", "17")),
            Likeness::SameNumber
        );
        assert_eq!(likeness(&asel, &person("Bekova Asel", "KAZ", "18")), Likeness::Different);
        assert_eq!(likeness(&asel, &person("Bekova Asel", "KGZ", "17")), Likeness::Conflicting);
    }
}
