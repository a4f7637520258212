//! Every list that toguz writes, it reads back the same.

use serde_json::Value;

use crate::support::Hall;

/// Text that a spreadsheet would take for a date, a formula or a number, or that looks like its guard.
const CLUBS: [&str; 10] =
    ["5-11", "1/2", "=Otau", "+7", "@club", "'5-11", "'Otau'", "007", "a;b,\"c\"", "Клуб"];
const FILES: [&str; 3] = ["list.csv", "list.csv --separator ';'", "list.xlsx"];

fn written() -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss");
    for (number, club) in (1..).zip(CLUBS) {
        let name = format!("Бекова Әсел-{}", char::from(b'a' + number));
        let added = hall
            .command("player add")
            .args([&name, "--club", club, "--region", club])
            .output()
            .unwrap();
        assert!(added.status.success(), "{club}");
    }
    hall.ok("player edit 1 --rating 1800 --born 2011-03-27 --sex f --title КМС --federation KAZ");
    hall.ok("people edit 1 --patronymic Серікқызы --fide-id 13700001 --federation-number 0042");
    hall.ok("people edit 1 --speed rapid --rating 1700 --plays classic,blitz");
    hall.ok(
        "people edit 2 --speed blitz --rating 1600 --born 2012 --sex m --federation-number 3-17",
    );
    hall
}

fn facts(hall: &Hall, line: &str) -> Vec<Value> {
    let mut rows = hall.json(line);
    rows.iter_mut().for_each(|row| drop(row.as_object_mut().unwrap().remove("tournaments")));
    rows
}

#[test]
fn the_list_of_people_comes_back_with_every_rating_and_number() {
    let hall = written();
    let people = facts(&hall, "people list");
    for (copy, language) in ["en", "kk", "ru", "ky", "cs", "tr"].iter().enumerate() {
        // Only a workbook has its headings in the language.
        for (kind, file) in FILES.iter().enumerate().skip(if copy == 0 { 0 } else { 2 }) {
            let (event, name) =
                (format!("-f {copy}-{kind}.toguz"), &file[..file.find(' ').unwrap_or(file.len())]);
            hall.ok(&format!("--lang {language} people list -o {file}"));
            hall.ok(&format!("{event} people import {name}"));
            assert_eq!(facts(&hall, &format!("{event} people list")), people, "{language} {file}");
        }
    }
    assert!(hall.ok("people import list.xlsx").stderr.starts_with("The list holds nothing new"));
}

#[test]
fn a_start_list_comes_back_the_same() {
    let hall = written();
    for (kind, file) in FILES.iter().enumerate() {
        let (event, name) =
            (format!("-f {kind}.toguz"), &file[..file.find(' ').unwrap_or(file.len())]);
        hall.ok(&format!("player list -o {file}"));
        hall.ok(&format!("{event} new Open --system swiss"));
        hall.ok(&format!("{event} player import {name}"));
        assert_eq!(hall.json(&format!("{event} player list")), hall.json("player list"), "{file}");
    }
}
