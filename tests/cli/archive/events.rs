//! Taking events in.

use std::fs;

use insta::assert_snapshot;

use super::{AUTUMN, SPRING, bytes, column, play, two_events};
use crate::support::Hall;

/// Every listing of a tournament that does not name an id or a rating list.
fn contents(hall: &Hall, of: &str) -> Vec<String> {
    let asked = ["crosstable", "pairings --round 1", "sheet list", "apart list", "standings"];
    asked.map(|line| hall.ok(&format!("{of} {line} --format json")).stdout).into()
}

#[test]
fn a_locked_file_of_format_1_comes_in_whole_and_stays_as_it_is() {
    let (hall, fixture) = (Hall::new(), include_bytes!("../../fixtures/format-1.toguz"));
    hall.write("stick/old.toguz", fixture);
    let mut locked = fs::metadata(hall.path("stick/old.toguz")).unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(hall.path("stick/old.toguz"), locked).unwrap();
    let said = hall.ok("import stick/old.toguz").stderr;
    assert!(said.contains("Open is not finished"), "{said}");
    assert!(bytes(&hall, "stick/old.toguz") == fixture);
    assert_eq!(fs::read_dir(hall.path("stick")).unwrap().count(), 1);

    hall.write("upgraded.bin", fixture);
    for name in ["Open", "Final"] {
        assert_eq!(
            contents(&hall, &format!("-t {name}")),
            contents(&hall, &format!("-f upgraded.bin -t {name}"))
        );
    }
    assert!(hall.ok("import upgraded.bin").stderr.contains("has all of this already"));
    hall.ok("-f upgraded.bin -t Open result 2 1-0");
    assert!(hall.ok("import upgraded.bin").stderr.contains("Sadykova, Aruzhan: was —, is 1-0"));
    assert_eq!(hall.json("archive events").len(), 1);
    assert!(hall.json("doctor").is_empty());
}

#[test]
fn teams_come_in_with_their_matches_and_sheets() {
    let hall = Hall::new();
    hall.write("cup.toguz", include_bytes!("../../fixtures/format-2.toguz"));
    play(&hall, "autumn", "2025-10-05", AUTUMN);
    hall.ok("import autumn.toguz");
    for line in ["-t Cup redo", "-t Cup pair"] {
        hall.ok(&format!("-f cup.toguz {line}"));
        hall.ok("import cup.toguz");
        for asked in ["standings", "matches --round 1", "sheet show 1 --round 1"] {
            let [here, there] =
                ["", "-f cup.toguz"].map(|file| hall.ok(&format!("{file} -t Cup {asked}")));
            assert_eq!(here.stdout, there.stdout);
        }
    }
    assert!(hall.json("doctor").is_empty());
}

#[test]
fn a_corrected_file_replaces_the_earlier_one_and_says_what_changed() {
    let hall = two_events();
    hall.ok("import spring.toguz");
    hall.bring(hall.path("spring.toguz"), "final version.toguz");
    let before = bytes(&hall, "event.toguz");
    hall.ok("import 'final version.toguz' spring.toguz");
    assert!(bytes(&hall, "event.toguz") == before);

    for line in [
        "result 1 0-1 --correct",
        "player edit Asan --club Otau",
        "new Blitz --system swiss --rounds 1 --date 2025-03-21",
    ] {
        hall.ok(&format!("-f 'final version.toguz' {line}"));
    }
    assert_snapshot!(hall.ok("import 'final version.toguz'").stderr, @"
    Brought the event final version.toguz up to date
    New tournament: Blitz
    Open: round 1, Bekova Asel – Novák Petr: was 1-0, is 0-1
    Asan Bek: club – → Otau
    New people: 0. Known people with new details: 1.
    To bring the ratings up to date: toguz rating apply --all
    warning: Blitz is not finished, so it is not rated; import its file again when it is
    ");
    let results = || column(&hall, "-t Open pairings", "result");
    assert!(hall.ok("import spring.toguz").stderr.contains("earlier state"));
    assert_eq!(results(), ["0-1", "1-0"]);
    assert!(hall.ok("import spring.toguz --force").stderr.contains("no longer has it: Blitz"));
    assert_eq!(results(), ["1-0", "1-0"]);
    hall.ok("undo");
    assert_eq!(results(), ["0-1", "1-0"]);
    assert_eq!(column(&hall, "people list", "id"), ["1", "2", "3", "4"]);
}

#[test]
fn tournaments_of_one_name_take_their_dates_unless_renamed() {
    let hall = two_events();
    let names = || column(&hall, "tournament list", "name");
    hall.ok("import autumn.toguz");
    hall.ok("import spring.toguz");
    assert_eq!(names(), ["Open (2025-10-05)", "Open (2025-03-21)"]);
    hall.ok("undo");
    assert_eq!((names(), hall.json("people list").len()), (vec!["Open".to_owned()], 4));
    hall.ok("tournament rename Harvest");
    hall.ok("import spring.toguz autumn.toguz");
    assert_eq!(names(), ["Harvest", "Open"]);
    hall.ok("-t Harvest tournament delete --force");
    assert_eq!(column(&hall, "archive events", "date"), ["2025-03-21"]);
    hall.ok("import autumn.toguz");
    assert_eq!(hall.json("archive events").len(), 2);
}

#[test]
fn events_made_from_one_file_are_told_apart() {
    let hall = Hall::new();
    hall.write("staff.csv", "name\nDana Li");
    hall.ok("-f north.toguz people import staff.csv");
    hall.bring(hall.path("north.toguz"), "south.toguz");
    play(&hall, "north", "2025-03-21", SPRING);
    play(&hall, "south", "2025-03-21", AUTUMN);
    hall.bring(hall.path("north.toguz"), "next-year.toguz");
    hall.ok("-f next-year.toguz tournament delete --force");
    play(&hall, "next-year", "2026-03-21", SPRING);
    hall.ok("import north.toguz");
    hall.ok("import south.toguz next-year.toguz");
    let names = column(&hall, "tournament list", "name");
    assert_eq!(names.len(), 3);
    assert!(names.contains(&"Open (2025-03-21) 2".to_owned()), "{names:?}");
}

#[test]
fn an_event_that_comes_inside_another_archive_is_still_one() {
    let hall = two_events();
    hall.ok("-f region.toguz import autumn.toguz spring.toguz");
    hall.ok("import spring.toguz autumn.toguz");
    assert!(hall.ok("import region.toguz").stderr.contains("has all of this already"));
    hall.bring(hall.path("spring.toguz"), "copy.toguz");
    hall.refused_as("refused", "-f copy.toguz import spring.toguz");
}

#[test]
fn a_damaged_foreign_or_newer_source_is_refused_by_name() {
    let hall = two_events();
    let sound = bytes(&hall, "autumn.toguz");
    let mut newer = sound.clone();
    newer[63] = 99;
    let mut torn = sound.clone();
    torn[8192..sound.len() / 2].fill(0x55);
    let sources = [
        ("newer", "newer.toguz", newer),
        ("damaged", "torn.toguz", torn),
        ("damaged", "cut.toguz", sound[..sound.len() / 2].to_vec()),
        ("foreign", "list.toguz", b"name,rating\n".to_vec()),
        ("foreign", "empty.toguz", Vec::new()),
    ];
    for has_archive in [false, true] {
        for (kind, name, content) in &sources {
            hall.write(name, content);
            let line = format!("import autumn.toguz {name}");
            hall.refused_as(kind, &line);
            let said = hall.refused(&line);
            assert!(said.contains(name) && !said.contains("restore"), "{said}");
            assert!(bytes(&hall, name) == *content);
        }
        assert_eq!(hall.path("event.toguz").exists(), has_archive);
        hall.ok("import spring.toguz");
    }
    hall.refused_as("gone", "import absent.toguz");
    hall.refused_as("invalid", "import autumn.toguz players.csv");
    hall.refused_as("invalid", "import autumn.toguz --speed blitz");
}
