//! Countries, so that `KAZ`, `Казахстан` and `Kazachstán` are one.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{Language, fold};

const TABLE: &str = include_str!("countries.tsv");

/// Every code and name, folded.
static BY_SPELLING: LazyLock<FxHashMap<String, Country>> = LazyLock::new(|| {
    countries().flat_map(|country| country.cells().map(move |cell| (key(cell), country))).collect()
});

/// A country: its line of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Country(&'static str);

impl Country {
    /// The country with this code, or with this name in any of the six languages.
    pub fn find(text: &str) -> Option<Self> {
        BY_SPELLING.get(&key(text)).copied()
    }

    /// The three letters by which sport knows it, such as `KAZ` or `GER`.
    pub fn code(self) -> &'static str {
        self.cells().next().unwrap_or_default()
    }

    pub fn name(self, language: Language) -> &'static str {
        self.cells().nth(1 + language as usize).unwrap_or_default()
    }

    fn cells(self) -> impl Iterator<Item = &'static str> {
        self.0.split('\t')
    }
}

fn countries() -> impl Iterator<Item = Country> {
    TABLE.lines().filter(|line| !line.starts_with('#')).map(Country)
}

fn key(text: &str) -> String {
    fold::folded(text).replace(' ', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_codes_are_one_country() {
        let code = |text| Country::find(text).map(Country::code);
        for text in ["kaz", "KZ", "Қазақстан", "КАЗАХСТАН", "Kazachstán", "Kazakistan", "Р.К."]
        {
            assert_eq!(code(text), Some("KAZ"), "{text}");
        }
        assert_eq!(["DEU", "Německo", "Almanya"].map(code), [Some("GER"); 3]);
        assert_eq!(code("Алтай"), None);
        assert_eq!(Country::find("KGZ").unwrap().name(Language::Kazakh), "Қырғызстан");
    }

    #[test]
    fn no_spelling_belongs_to_two_countries() {
        let shared: Vec<_> = countries()
            .flat_map(|own| own.cells().filter(move |cell| Country::find(cell) != Some(own)))
            .collect();
        assert_eq!(shared, [""; 0]);
    }
}
