//! The order of names in each language.

use std::cmp::Ordering;

use icu_collator::CollatorBorrowed;
use icu_locale_core::Locale;

use super::{Coded, Language};

/// Compares names as a dictionary of one language does.
pub struct Alphabet(CollatorBorrowed<'static>);

impl Alphabet {
    pub fn of(language: Language) -> Self {
        let locale = language.code().parse().unwrap_or(Locale::UNKNOWN);
        let collator = CollatorBorrowed::try_new(locale.into(), Default::default());
        Self(collator.expect("the collation data is compiled in"))
    }

    pub fn compare(&self, a: &str, b: &str) -> Ordering {
        self.0.compare(a, b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_alphabet_has_its_own_order() {
        let orders = [
            (Language::Czech, ["Cyril", "Čapek", "Hora", "Chalupa"]),
            (Language::Kazakh, ["Асан", "Әділ", "Ұлан", "Үміт"]),
            (Language::Kyrgyz, ["Орозов", "Өмүров", "Усенов", "Үсөнов"]),
            (Language::Turkish, ["Cüneyt", "Çelik", "Işık", "İnan"]),
        ];
        for (language, names) in orders {
            let alphabet = Alphabet::of(language);
            assert!(names.is_sorted_by(|a, b| alphabet.compare(a, b).is_lt()), "{language}");
        }
    }
}
