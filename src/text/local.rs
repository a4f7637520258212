//! Decimals and dates as each language prints them. Commands and programs keep `4.5` and ISO dates.

use std::borrow::Cow;
use std::sync::OnceLock;

use chrono::{Datelike, NaiveDate};
use icu_datetime::DateTimeFormatter;
use icu_datetime::fieldsets::YMD;
use icu_datetime::input::Date;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::{Locale, locale};

use super::{Arg, Coded, Language, Message};

impl Language {
    /// Words a message for a page or for paper, with its decimals and dates in the language's way.
    pub fn write(self, message: &Message) -> String {
        let mut text = self.say(message);
        message.args.iter().for_each(|(_, arg)| self.localise(arg, &mut text));
        text
    }

    /// A text made of figures, such as `(0.5)` or `2.5–1.5`, with the language's decimal mark.
    pub fn figures(self, text: &str) -> Cow<'_, str> {
        let is_mark = |&(at, _): &(usize, &str)| {
            text[..at].ends_with(|c: char| c.is_ascii_digit())
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let mut local = Cow::from(text);
        for (at, _) in text.rmatch_indices('.').filter(is_mark) {
            local.to_mut().replace_range(at..=at, self.decimal_mark());
        }
        local
    }

    /// With its month in words.
    pub fn date(self, day: NaiveDate) -> String {
        let formatter = DateTimeFormatter::try_new(self.locale().into(), YMD::long());
        let date = Date::try_new_iso(day.year(), day.month() as u8, day.day() as u8);
        match (formatter, date) {
            (Ok(formatter), Ok(date)) => formatter.format(&date).to_string(),
            _ => day.to_string(),
        }
    }

    fn localise(self, arg: &Arg, text: &mut String) {
        match arg {
            Arg::Number(number) if number.fract() != 0.0 => {
                let plain = number.to_string();
                *text = text.replace(&plain, &self.figures(&plain));
            }
            Arg::Number(_) => {}
            Arg::Text(plain) => {
                if let Some(day) = plain.parse().ok().filter(|_| plain.len() == "2026-03-21".len())
                {
                    *text = text.replace(plain, &self.date(day));
                }
            }
            Arg::List(items) => items.iter().for_each(|item| self.localise(item, text)),
            Arg::Message(inner) => inner.args.iter().for_each(|(_, arg)| self.localise(arg, text)),
        }
    }

    fn decimal_mark(self) -> &'static str {
        static MARKS: [OnceLock<String>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        MARKS[self as usize].get_or_init(|| {
            let formatter = DecimalFormatter::try_new(self.locale().into(), Default::default());
            let mut half = Decimal::from(5);
            half.multiply_pow10(-1);
            let half = formatter.expect("every language is compiled in").format(&half).to_string();
            half.trim_matches(char::is_numeric).to_owned()
        })
    }

    fn locale(self) -> Locale {
        match self {
            Self::English => locale!("en-GB"),
            _ => self.code().parse().expect("a language's code is a locale"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::msg;
    use crate::tournament::Points;

    #[test]
    fn each_language_has_its_own_mark_and_months() {
        let figures = |language: &Language| language.figures("4.5. (0.25) 7.");
        let all: Vec<_> = Language::ALL.iter().map(figures).collect();
        assert_eq!(all[0], "4.5. (0.25) 7.");
        assert!(all[1..].iter().all(|text| text == "4,5. (0,25) 7."), "{all:?}");
        let day = NaiveDate::from_ymd_opt(2026, 3, 21).unwrap();
        assert_eq!(Language::English.date(day), "21 March 2026");
        assert!(Language::Kazakh.date(day).contains("21 наурыз"));
    }

    #[test]
    fn a_message_has_them_at_any_depth_and_names_stay_as_they_are() {
        let parts = vec![Arg::from(Points::HALF), "2026-03-21".into(), "Open 2.0".into()];
        let message = msg!("verbatim", text = msg!("verbatim", text = parts));
        assert_eq!(Language::Czech.write(&message), "0,5, 21. března 2026 a Open 2.0");
    }
}
