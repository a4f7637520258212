//! Who is who.

use super::{column, play, two_events};
use crate::support::Hall;

fn doubts(hall: &Hall) -> Vec<String> {
    let ids = column(hall, "archive doubts", "id");
    let names = column(hall, "archive doubts", "name");
    ids.iter().zip(names).map(|(id, name)| format!("{id} {name}")).collect()
}

fn listed_as(hall: &Hall, person: &str) -> Vec<String> {
    column(hall, &format!("archive person {person}"), "name")
}

fn both_imported() -> Hall {
    let hall = two_events();
    hall.ok("import spring.toguz");
    assert!(hall.ok("import autumn.toguz").stderr.contains("may be one person: 2"));
    hall
}

#[test]
fn sure_matches_are_joined_and_answers_are_remembered() {
    let hall = both_imported();
    assert_eq!(listed_as(&hall, "2"), ["Орозов Бакыт", "Orozov Bakyt"]);
    assert_eq!(column(&hall, "people list", "club")[2], "Brno");
    assert_eq!(doubts(&hall), ["1 Bekova Asel", "5 Асанова Әсел", "4 Asan Bek", "6 Asan Bek"]);
    hall.ok("archive same 5 1");
    hall.ok("archive different 4 6");
    assert!(hall.json("people duplicates").is_empty());
    hall.ok("undo");
    assert_eq!(doubts(&hall).len(), 2);
    hall.ok("redo");

    hall.ok("-f spring.toguz result 1 0-1 --correct");
    play(&hall, "winter", "2024-12-01", "Asel Bekova,2001-05-06,,1990,\nDana,,,,");
    hall.ok("import winter.toguz spring.toguz autumn.toguz --same-people");
    assert_eq!(doubts(&hall), [""; 0]);
    assert_eq!(listed_as(&hall, "5"), ["Асанова Әсел", "Bekova Asel", "Asel Bekova"]);
    assert_eq!([4, 6].map(|id| listed_as(&hall, &id.to_string()).len()), [1, 1]);
    assert!(hall.json("doctor").is_empty());
}

#[test]
fn a_wrong_merge_is_taken_apart_long_after_and_stays_so() {
    let hall = both_imported();
    hall.ok("archive same 1 5");
    play(&hall, "winter", "2026-01-10", "Bekova Asel,2001-05-06,,1990,\nDana,,,,");
    hall.ok("import winter.toguz");
    hall.refused_as("refused", "archive unmerge 3 03-21 10-05");
    hall.refused_as("not-found", "archive unmerge 3 2026");
    hall.ok("archive unmerge 1 2025-10-05");
    hall.ok("archive unmerge 3 2025-10-05");
    hall.ok("-f autumn.toguz result 1 0-1 --correct");
    hall.ok("import autumn.toguz");
    assert_eq!(listed_as(&hall, "1"), ["Bekova Asel"; 2]);
    assert_eq!(listed_as(&hall, "Асанова"), ["Асанова Әсел"]);
    assert_eq!(listed_as(&hall, "3"), ["Novák Petr"]);
    assert_eq!(column(&hall, "people list", "club")[2], "Praha");
    assert_eq!(doubts(&hall).len(), 2);
}

#[test]
fn a_merge_within_an_ordinary_event_can_be_taken_apart_too() {
    let hall = Hall::new();
    for (tournament, player) in
        [("Boys", "'Asan Bek' --club Otau"), ("Men", "'Bek Asan' --club Bel")]
    {
        hall.ok(&format!("new {tournament} --system round-robin"));
        hall.ok(&format!("-t {tournament} player add {player}"));
    }
    hall.ok("people merge 1 2");
    hall.ok("archive unmerge 1 Men");
    assert_eq!(column(&hall, "-t Men player list", "club"), ["Bel"]);
    assert_eq!(column(&hall, "-t Boys player list", "name"), ["Asan Bek"]);
}

#[test]
fn the_federations_number_outlasts_a_surname_and_its_own_list_has_the_last_word() {
    let hall = Hall::new();
    hall.write("members.csv", "name,club,federation_number\nБекова Әсел,Отау,17\nDana Li,,18");
    hall.ok("people import members.csv");
    play(&hall, "spring", "2025-03-21", "Asanova Asel,2001,Bel,2000,17\nDana Li,,,,19");
    hall.ok("import spring.toguz");
    assert_eq!(column(&hall, "people list", "name"), ["Бекова Әсел", "Dana Li", "Dana Li"]);
    assert_eq!(column(&hall, "people list", "born")[0], "2001");

    hall.ok("people edit 3 --club Corrected");
    play(&hall, "autumn", "2025-10-05", "Asanova Asel,,,,17\nDana Li,2010,Typo,,19");
    hall.ok("import autumn.toguz");
    assert_eq!(column(&hall, "people list", "club"), ["Отау", "null", "Corrected"]);
}

#[test]
fn a_later_record_can_join_two_people_or_part_one() {
    let hall = Hall::new();
    play(&hall, "a", "2023-01-01", "Bekova Asel,2001,,2000,\nAsan Bek,2011,Otau,1500,");
    play(&hall, "b", "2024-01-01", "Asanova Asel,,,2010,17\nAsan Bek,2011,,1510,");
    play(
        &hall,
        "c",
        "2025-01-01",
        "Bekova Asel,2001,,2020,17\nAsan Bek,2011,Bel,1200,\nAsan Bek,2011,Kazan,1100,\nDana,,,,",
    );
    hall.ok("import a.toguz b.toguz");
    hall.ok("rating apply --all");
    assert_eq!(listed_as(&hall, "'Asan Bek'").len(), 2);
    hall.ok("import c.toguz");
    assert_eq!(listed_as(&hall, "Asel").len(), 3);
    assert_eq!(
        column(&hall, "people list", "name").iter().filter(|it| *it == "Asan Bek").count(),
        4
    );
    hall.ok("rating apply --all");
    assert_eq!(hall.json("rating history Asel").len(), 3);
    assert!(hall.json("doctor").is_empty());
}

#[test]
fn a_corrected_year_of_birth_leaves_one_person_and_each_change_is_named() {
    let hall = two_events();
    hall.ok("import spring.toguz");
    hall.ok("people edit Orozov --federation-number 77");
    hall.ok("-f spring.toguz player edit Orozov --born 2010 --rating 1950");
    hall.ok("-f spring.toguz tournament set --unrated");
    insta::assert_snapshot!(hall.ok("import spring.toguz").stderr, @"
    Brought the event spring.toguz up to date
    Open: Orozov Bakyt: rating 1900 → 1950
    Open: Not rated no → yes
    Orozov Bakyt: birth date 2009 → 2010
    New people: 0. Known people with new details: 1.
    To bring the ratings up to date: toguz rating apply --all
    ");
    assert_eq!(hall.digest("people list Orozov", "born federation_number"), "2010 77");
}

#[test]
fn a_merge_taken_apart_gives_each_their_own_name_whichever_leaves() {
    for leaving in ["2025-03-21", "2025-10-05"] {
        let hall = two_events();
        hall.ok("import spring.toguz autumn.toguz");
        let before = column(&hall, "people list", "name");
        hall.ok("archive same Bekova Асанова");
        hall.ok(&format!("archive unmerge Bekova {leaving}"));
        let after = column(&hall, "people list", "name");
        assert!(before.iter().all(|name| after.contains(name)), "{after:?}");
    }
}

#[test]
fn a_player_with_no_game_starts_from_the_rating_of_the_start_list() {
    let hall = Hall::new();
    play(&hall, "cup", "2025-03-21", "Aida,,,2000,\nBolat,,,1900,\nDana,,,1800,");
    hall.ok("import cup.toguz");
    hall.ok("rating apply --all");
    assert_eq!(hall.digest("rating top", "name rating"), "Aida 2007; Bolat 1893; Dana 1800");
    hall.ok("-f cup.toguz player edit Dana --rating 1850");
    hall.ok("import cup.toguz");
    hall.ok("rating apply --all");
    assert_eq!(hall.digest("rating history Dana", "games rating"), "0 1850");
}
