use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::support::corpus;

const SENT: &str = "Көктем кубогы;;;;;
№;Ф.И.О.;Рейтинг;Дата рождения;ИИН;Тренер
1;Жусанбаев Әділ;1850;27.03.2011;110327501234;Қияқбекова М.
2;Сағымбаева Әсем;б/р;2012 г.р.;120101601234;Қияқбекова М.
3;АДИЛ Жусанбаев;1850;;110327501234;
;Главный судья;;;;
";

#[test]
fn an_import_says_how_it_read_and_keeps_no_national_id() {
    let hall = Hall::new();
    hall.write("sent.csv", SENT);
    hall.ok("new Open --system swiss");
    assert_snapshot!(hall.ok("player import sent.csv"), @r#"
    Imported the entry list: 3 players added, 0 changed
    Read as UTF-8 text with semicolons between the cells.
    The header is row 2. 1 row above it was left out as a title.
    Columns read: number from A (№), name from B (Ф.И.О.), rating from C (Рейтинг) and birth date from D (Дата рождения).
    Columns not read: F (Тренер).
    Dropped, because national IDs are never stored: E (ИИН).
    warning: row 6 is not a player and was left out: “Главный судья”
    warning: Жусанбаев Әділ (2011) and АДИЛ Жусанбаев may be one person; if so: toguz player merge "Жусанбаев Әділ" "АДИЛ Жусанбаев"
    "#);
    let file = fs::read(hall.path("event.toguz")).unwrap();
    assert!(!file.windows(9).any(|bytes| bytes == b"110327501"));
    hall.ok("undo");
    assert_eq!(shown(&hall, "people list", &["name"]), "");
}

#[test]
fn a_dry_run_changes_nothing_and_needs_no_event() {
    let hall = Hall::new();
    hall.write("field.csv", FIELD);
    assert_snapshot!(hall.ok("player import field.csv --dry-run --map club=none,sex=none"), @"
    Nothing was imported. The list would add 4 and change 0.
    Read as UTF-8 text with commas between the cells.
    The header is row 1.
    Columns read: name from A (name), rating from B (rating) and birth date from D (born).
    Columns not read: C (club) and E (sex).
    The list as it was read

     Name    Rating   Born
    ─────────────────────────────
     Asan      2000   2011
     Bolat     1900   2012
     Dana      1800   2011-03-27
     Erlan     1700   2015
    ");
    assert!(!hall.path("event.toguz").exists());
    hall.refused_as("gone", "player import field.csv");
    hall.ok("new Open --system swiss");
    hall.ok("player import field.csv --dry-run");
    assert_eq!(start_list(&hall), "");
}

#[test]
fn an_updated_list_shows_what_changed_and_adds_nobody_twice() {
    let hall = swiss();
    assert!(hall.ok("player import field.csv").stderr.starts_with("The list holds nothing new"));
    hall.write("field.csv", "name,rating,club,born\nAsan,2000,Bel,2011\nDANA,2050,,2011\nErlan,1700,,\nErlan,,Otau,1990");
    assert_snapshot!(hall.ok("player import field.csv"), @"
    Imported the entry list: 1 player added, 2 changed
      Asan: club Otau → Bel
      Dana: name Dana → DANA and rating 1800 → 2050
      new: Erlan (Otau, 1990)
    Read as UTF-8 text with commas between the cells.
    The header is row 1.
    Columns read: name from A (name), rating from B (rating), club from C (club) and birth date from D (born).
    warning: Bolat is not on this list, and stays until you remove or withdraw them
    ");
    assert_snapshot!(shown(&hall, "player list", &["name", "club", "born"]), @"DANA Kazan 2011-03-27, Asan Bel 2011, Bolat Otau 2012, Erlan Kazan 2015, Erlan Otau 1990");
}

#[test]
fn a_list_brings_known_people_into_a_second_tournament() {
    let hall = swiss();
    hall.ok("new Rapid --system swiss --speed rapid");
    let run = hall.pipe("-t Rapid player import -", "1. Asan\n2. Dana\n3. Gaukhar\n");
    assert_snapshot!(run, @"
    Imported the entry list: 3 players added, 0 changed
    2 of them are people whom the event already has.
    Read as UTF-8 text with one name on each line.
    ");
    assert_eq!(hall.json("people list").len(), 5);
}

#[test]
fn bad_rows_refuse_the_whole_list() {
    let hall = swiss();
    hall.write("bad.csv", "Name;Elo;Born\nGaukhar;1500;2011\nIlyas;15oo;2011\nMoldir;1500;2091");
    assert_snapshot!(hall.refused("player import bad.csv"), @"
    error: bad.csv: the list has 2 bad rows, so nothing was imported
      row 3, column B (Elo): “15oo” is not a rating; give a whole number up to 9999, or 0 for unrated
      row 4, column C (Born): the birth date 2091 is in the future
    hint: mend the list and import it again, or leave a whole column out, as in --map born=none
    ");
}

#[test]
fn an_encoding_can_be_named_in_its_usual_spellings() {
    let hall = Hall::new();
    hall.write("names.txt", b"\xa3\xe4\xb3\xeb");
    for (encoding, name) in [("cp1251", "Јділ"), ("KZ1048", "Әділ")] {
        assert_eq!(
            shown(
                &hall,
                &format!("player import names.txt --dry-run --encoding {encoding}"),
                &["name"]
            ),
            name
        );
    }
}

#[test]
fn the_event_takes_more_people_than_one_tournament() {
    let hall = Hall::new();
    hall.write("many.txt", (0..20_001).map(|number| format!("P{number}\n")).collect::<String>());
    hall.ok("new Open --system swiss");
    assert_snapshot!(hall.refused("player import many.txt"), @"
    error: Open would have more than 20000 players, the limit for one tournament
    hint: import the list with “toguz people import”, and divide it with “toguz people split”
    ");
    assert!(
        hall.ok("people import many.txt --dry-run --format csv").stderr.contains("would add 20001")
    );
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_lists_import_once_however_often_they_are_sent() {
    for list in corpus::files("entries", "")
        .iter()
        .filter(|path| path.with_extension("expected.tsv").exists())
    {
        let hall = Hall::new();
        hall.bring(list, "list");
        hall.ok("new Open --system swiss");
        hall.ok("player import list");
        assert!(hall.ok("player import list").stderr.starts_with("The list holds nothing new"));
        let expected = fs::read_to_string(list.with_extension("expected.tsv")).unwrap();
        assert_eq!(
            hall.json("player list").len(),
            expected.lines().count() - 1,
            "{}",
            list.display()
        );
    }
}
