//! What goes through `trf export` and `import`, and what a warning says does not.

use insta::assert_snapshot;

use super::{OPEN, hall};
use crate::support::Hall;

/// A Swiss of three rounds and four players, made with these flags.
fn open(flags: &str) -> Hall {
    let hall = Hall::new();
    hall.ok(&format!("new Open --system swiss --rounds 3 {flags}"));
    hall.write("list.csv", "Name,Rating\nAsel,1900\nBolat,1800\nCem,1700\nDana,1600\n");
    hall.ok("player import list.csv");
    hall
}

/// The exported records of these kinds.
fn records(hall: &Hall, codes: &str) -> String {
    let text = hall.ok("trf export").stdout;
    let lines = text.lines().filter(|line| codes.contains(&line[..3]));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn points_are_written_without_the_letter_that_an_engine_refuses() {
    assert_eq!(records(&open("--points 2,1,0"), "162"), "162  W 2.0    D 1.0    L 0.0    P 2.0");
    let hall = Hall::new();
    let scored = OPEN.replace("142 5", "142 5\n162  W 1.0    D 0.5    L 0.0    A 0.2    P 0.5");
    assert_eq!(hall.pipe("import -", scored).code, 0);
    assert_eq!(records(&hall, "162"), "162  W 1.0    D 0.5    L 0.0    Z 0.2    P 0.5");
    assert!(hall.ok("trf export").stderr.contains("Gacrux does not read this tournament’s points"));
}

#[test]
fn a_warning_says_where_an_engine_cannot_follow() {
    assert_eq!(open("").ok("trf export").stderr, "");
    let hall = open("--rules kazakhstan");
    hall.ok("player add Әлия --club Altai");
    hall.ok("pair");
    hall.ok("penalty Cem 0.5 --reason phone");
    assert_snapshot!(hall.ok("trf export").stderr, @"
    warning: TRF cannot state this tournament’s colour rule, so an engine may give other colours
    warning: TRF has no place for these: clubs
    warning: bbpPairings refuses a file with a penalty or bonus (record 299); Gacrux reads it
    warning: Gacrux cannot pair a round while a score is below zero
    warning: Gacrux misreads DE/A and BH/CS, so it may give other places; the pairing is the same
    warning: the file has letters outside ASCII, so Gacrux reads it only when told “-b utf-8”
    ");
}

#[test]
fn the_events_dates_are_written_in_the_standards_form_or_not_at_all() {
    let hall = open("");
    for (words, first, last) in [
        ("21.03.2026 - 22.03.2026", "03/21", "03/22"),
        ("21–22 March 2026", "03/21", "03/22"),
        ("March 21st, 2026", "03/21", "03/21"),
        ("2026 жылғы 21-22 наурыз", "03/21", "03/22"),
        ("с 28 февраля по 2 марта 2026 г.", "02/28", "03/02"),
        ("21.–22. 3. 2026", "03/21", "03/22"),
    ] {
        hall.ok(&format!("event --dates '{words}'"));
        assert_eq!(records(&hall, "042 052"), format!("042 2026/{first}\n052 2026/{last}"));
    }
    for words in ["Spring 2026", "22.03.2026 - 21.03.2026", "21-22 March"] {
        hall.ok(&format!("event --dates '{words}'"));
        assert_eq!(records(&hall, "042 052"), "", "{words}");
    }
}

#[test]
fn round_dates_become_the_timetable_and_go_with_their_rounds() {
    let line = |days: &str| format!("{:91}{days}", "132");
    for days in [
        "26/03/21            26/03/22  26/03/23  26/03/24",
        "21.03.26            22.03.26  23.03.26  24.03.26",
    ] {
        let hall = Hall::new();
        assert_eq!(
            hall.pipe("import -", format!("{OPEN}{}", line(days))).stderr.lines().count(),
            1
        );
        assert_eq!(records(&hall, "132"), line("26/03/21            26/03/22  26/03/23  26/03/24"));
        hall.ok("tournament set --rounds 4");
        assert_eq!(records(&hall, "132"), line("26/03/21            26/03/22  26/03/23"));
    }
    let run = Hall::new().pipe("import -", format!("{OPEN}{}", line("26/13/41")));
    assert!(run.stderr.contains("“26/13/41” is not the date of a round"), "{run}");
}

#[test]
fn ids_and_countries_come_back_and_whoever_had_no_place_is_named() {
    let hall = open("");
    hall.ok("player edit Asel --fide-id 13700123 --federation Казахстан");
    ["Asel", "Bolat", "Cem"]
        .iter()
        .for_each(|name| _ = hall.ok(&format!("player check-in {name}")));
    hall.ok("pair");
    let warnings = hall.ok("trf export -o open.trf").stderr;
    assert!(warnings.contains("whoever reads the file will rank them: Dana\n"), "{warnings}");
    hall.ok("-f again.toguz import open.trf");
    let asel = &hall.json("-f again.toguz people list")[0];
    assert_eq!([&asel["fide_id"], &asel["federation"]], ["13700123", "KAZ"]);
}

#[test]
fn rulings_on_played_games_are_exchanged_and_paired_on() {
    let hall = open("--first-colour white");
    ["pair", "result 1 1/2-0", "result 2 0-0"].iter().for_each(|line| _ = hall.ok(line));
    hall.ok("trf export -o open.trf");
    let cells: Vec<_> = records(&hall, "001").lines().map(|line| line[94..].to_owned()).collect();
    assert_eq!(cells, ["3 w =", "4 b 0", "1 b 0", "2 w 0"]);
    hall.ok("-f again.toguz import open.trf");
    assert_eq!(hall.json("-f again.toguz pairings"), hall.json("pairings"));
    assert_eq!(super::paired(&hall), hall.ok("trf pair open.trf").stdout);
}

#[test]
fn a_points_field_that_disagrees_costs_the_import_only_a_warning() {
    let hall = hall();
    hall.write("wrong.trf", OPEN.replace("  3.0 ", "  2.5 "));
    assert_snapshot!(hall.ok("import wrong.trf"), @"
    Imported Nauryz Open: 9 players, 3 rounds paired
    warning: line 12, column 81: the points of player 3 are given as 2.5, but the rounds add up to 3; the rounds are what counts
    ");
    assert_eq!(hall.json("standings")[0]["points"], 3);
    assert_eq!(hall.run("--dutch wrong.trf -p").code, 3);
}

#[test]
fn virtual_points_in_both_fields_count_as_game_points() {
    let next = |record: &str| hall().pipe("trf pair -", format!("{OPEN}{record}")).stdout;
    let games = next("250       1.0   4   4    5    6");
    assert_eq!(next("250  2.0  1.0   4   4    5    6"), games);
    assert!(games.starts_with("4\n") && games != next(""));
}

#[test]
fn played_rounds_keep_their_virtual_points_when_rounds_are_added() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 5 --acceleration baku --first-colour white");
    hall.write(
        "list.txt",
        ('A'..='P').map(|letter| format!("Player {letter}\n")).collect::<String>(),
    );
    hall.ok("player import list.txt");
    for _ in 1..=4 {
        hall.ok("pair");
        (1..=8).for_each(|board| {
            _ = hall.ok(&format!("result {board} {}", ["1-0", "0-1", "="][board % 3]))
        });
    }
    hall.ok("tournament set --rounds 9");
    hall.ok("trf export -o open.trf");
    hall.ok("trf check open.trf");
}

#[test]
fn a_round_robin_begun_by_another_table_is_played_out() {
    let game = |(round, white, black)| {
        format!(
            "[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"1-0\"]\n\n1-0\n\n"
        )
    };
    let hall = Hall::new();
    hall.write(
        "club.pgn",
        [(1, "A", "B"), (1, "C", "D"), (2, "A", "C"), (2, "D", "B")].map(game).concat(),
    );
    hall.ok("import club.pgn --system round-robin");
    hall.ok("trf export -o club.trf");
    assert_eq!(super::paired(&hall), "2\n4 1\n2 3\n");
    assert_eq!(hall.ok("trf pair club.trf").stdout, "2\n4 1\n2 3\n");
}
