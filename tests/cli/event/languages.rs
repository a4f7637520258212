use insta::assert_snapshot;

use super::{column, paired};
use crate::support::Hall;

const LANGUAGES: [&str; 6] = ["en", "kk", "ru", "ky", "cs", "tr"];

#[test]
fn one_log_is_worded_in_each_readers_language() {
    let hall = paired();
    hall.ok("result 1 1-0");
    let last_line = |language| {
        column(&hall.json(&format!("--lang {language} log")), "description").pop().unwrap()
    };
    assert_snapshot!(LANGUAGES.map(last_line).join("\n"), @"
    Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim
    1-тур, 1-тақта: Aigerim – Dana 1-0, Aigerim жеңді
    Тур 1, доска 1: Aigerim – Dana 1-0, побеждает Aigerim
    1-тур, 1-такта: Aigerim – Dana 1-0, Aigerim жеңди
    Kolo 1, stůl 1: Aigerim – Dana 1-0, vyhrává Aigerim
    1. tur, 1. masa: Aigerim – Dana 1-0, Aigerim kazandı
    ");
}

#[test]
fn keys_and_codes_do_not_change_with_the_language() {
    let hall = paired();
    hall.pipe("enter", "1+\n2/\n3--\n");
    for listing in
        ["player list", "pairings", "standings", "crosstable", "status", "tournament show"]
    {
        let rows = LANGUAGES.map(|language| hall.json(&format!("{listing} --lang {language}")));
        assert!(rows.iter().all(|other| *other == rows[0]), "{listing}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_comes_from_the_flag_then_the_variable_then_the_locale() {
    let first_word = |flag: &str, variable: &str| {
        let hall = Hall::new();
        let output = hall
            .command(&format!("status {flag}"))
            .env("TOGUZ_LANG", variable)
            .env("LANGUAGE", "tr")
            .env("LANG", "en_US.UTF-8")
            .output();
        String::from_utf8(output.unwrap().stderr).unwrap().split(':').next().unwrap().to_owned()
    };
    assert_eq!(
        [first_word("--lang cs", "ru"), first_word("", "ru"), first_word("", "")],
        ["chyba", "ошибка", "hata"]
    );
}

#[test]
fn a_russian_count_takes_its_plural() {
    let waiting = |players| {
        let hall = super::crowd(players);
        hall.ok("pair");
        hall.ok("result 1 1-0 --lang ru").stderr.lines().last().unwrap().to_owned()
    };
    assert_snapshot!([44, 46, 52].map(waiting).join("\n"), @"
    Ещё нет результата на 21 доске
    Ещё нет результата на 22 досках
    Ещё нет результата на 25 досках
    ");
}
