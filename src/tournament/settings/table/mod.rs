//! The table of settings. Flags, forms, help and `tournament show` are all drawn from it.
//!
//! A new setting is a field of [`Settings`], a row in one of the files here, and two messages.

mod entry;
mod general;
mod matches;
mod pairing;
mod ranking;
mod row;
mod value;

use super::Settings;
use std::sync::LazyLock;

pub use self::row::Setting;
pub use self::value::Form;
use crate::text::{Message, msg};

/// Settings that are shown together.
pub struct Topic {
    pub name: Message,
    pub settings: Vec<Setting>,
}

/// Every setting, in the order in which they are shown and written.
pub static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    vec![
        Topic { name: msg!("column-tournament"), settings: general::rows() },
        Topic { name: msg!("topic-entries"), settings: entry::rows() },
        Topic { name: msg!("topic-pairing"), settings: pairing::rows() },
        Topic { name: msg!("topic-matches"), settings: matches::rows() },
        Topic { name: msg!("topic-ranking"), settings: ranking::rows() },
    ]
});

impl Setting {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TOPICS.iter().flat_map(|topic| &topic.settings)
    }

    /// Those that have another value after than before.
    pub fn differing(before: &Settings, after: &Settings) -> Vec<&'static Self> {
        Self::all().filter(|setting| setting.read(before) != setting.read(after)).collect()
    }

    pub fn find(flag: &str) -> Option<&'static Self> {
        Self::all().find(|setting| setting.flag == flag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Kind;
    use crate::tournament::Rules;
    use crate::tournament::settings::Changes;

    #[test]
    fn every_value_that_is_shown_or_offered_reads_back_the_same() {
        let mut kazakh = Settings::default();
        kazakh.adopt(Rules::Kazakhstan);
        for setting in Setting::all() {
            let mut texts = Vec::from_iter(setting.read(&kazakh));
            if let Form::Choice(choices) = setting.form() {
                texts.extend(choices.iter().map(|(code, _)| code.to_string()));
            }
            for text in texts {
                let mut settings = Settings::default();
                setting.write(&mut settings, &text).unwrap();
                assert_eq!(setting.read(&settings).unwrap_or("none".into()), text);
            }
        }
    }

    #[test]
    fn a_bad_value_names_its_setting() {
        for (flag, text) in [("rounds", "0"), ("speed", "slow"), ("timetable", "2=15:00")] {
            let changes = Changes::from_iter([(flag, text)]);
            let error = changes.apply(&mut Settings::default()).unwrap_err();
            assert_eq!((error.kind(), error.field()), (Kind::Invalid, Some(flag)));
        }
    }
}
