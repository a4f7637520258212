mod text;
mod values;
mod workbooks;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::text::{Language, Message};

/// One line a person, as the corpus writes them: name, rating, club, born and sex.
fn lines(list: &EntryList, separator: &str) -> Vec<String> {
    fn shown(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let line = |Listed { person, .. }: &Listed| {
        [
            person.name.clone(),
            shown(person.ratings.0[0]),
            shown(person.club.as_ref()),
            shown(person.born),
            shown(person.sex),
        ]
        .join(separator)
    };
    list.people.iter().map(line).collect()
}

fn said<'a>(messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
    messages.into_iter().map(|message| Language::English.say(message)).collect()
}

/// The people and the warnings, or the refusal.
fn outcome_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    match read(bytes.as_ref(), options) {
        Ok(list) => [lines(&list, "|"), said(&list.warnings)].concat().join("\n"),
        Err(error) => said([error.message()].into_iter().chain(error.details())).join("\n"),
    }
}

fn outcome(bytes: impl AsRef<[u8]>) -> String {
    outcome_with(bytes, &ReadOptions::default())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_makes_the_reader_panic_or_keep_an_id(
        pieces in prop::collection::vec(
            prop::sample::select(&[
                "Name", "№", "Born", "Elo", "ЖСН", ",", ";", "\t", "\n", "\r", "\"", " ", "Әділ", "1", "2011", "/", ".",
                ":", "110327501234", "\0", "\u{feff}", "```", "-",
            ][..]),
            0..60,
        )
    ) {
        prop_assert!(!outcome(pieces.concat()).contains("110327501234"));
    }
}
