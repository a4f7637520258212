//! How people spell a number, and the lack of a value.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Message, fold, tidy};

/// A value, or its absence, or what is wrong with the text.
pub type Reading<T> = Result<Option<T>, Message>;

/// No value is longer, however it is padded.
pub const LONGEST_BYTES: usize = 2_000;
/// Stands in a grid for a formula that was saved without its value.
pub const UNCOMPUTED: &str = "#FORMULA!";

/// Words for "as above", folded.
const DITTOS: [&str; 9] =
    ["ditto", "same", "то же", "тоже", "сондаи", "сол", "ошол эле", "dtto", "ayni"];

// These words are folded: `без рейтинга` has и for й.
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

/// `#N/A`, `#ИМЯ?`, `Err:502` and their like, where a spreadsheet has no value to show.
pub fn is_unshown(cell: &str) -> bool {
    let is_code = |code: &str| {
        code.len() < 30
            && code.contains(|c: char| c.is_alphabetic() || c == '#')
            && !code.contains(|c: char| c.is_lowercase() || c == ' ')
    };
    cell.strip_prefix('#').is_some_and(is_code)
        || cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

/// `-//-`, `"`, `〃` or a word that means "as above".
pub fn is_ditto(cell: &str) -> bool {
    let marks = cell.trim_matches(|c: char| c.is_whitespace() || "-–—_".contains(c));
    let is_mark = |c: char| "/\\|\"'«»“”„‟‘’″〃,".contains(c);
    let is_word =
        || marks.starts_with(char::is_alphabetic) && DITTOS.contains(&&*fold::folded(marks));
    !marks.is_empty() && marks.len() < 16 && (marks.chars().all(is_mark) || is_word())
}

pub fn is_row_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['№', '#']).trim_end_matches(['.', ')']);
    cell.len() < 30 && digits.contains(char::is_numeric) && whole_number(digits).is_some()
}

/// Reads `1871`, `1871.0`, `1871,00`, `1 871`, `1,871` or `1.871E+03`.
pub fn whole_number(text: &str) -> Option<u32> {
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
