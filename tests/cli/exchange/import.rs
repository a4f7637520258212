//! `import` and `trf export`.

use insta::assert_snapshot;

use super::{OPEN, hall, paired};
use crate::support::Hall;

#[test]
fn a_file_is_known_by_its_content_and_named_by_its_heading() {
    let hall = Hall::new();
    hall.write("open.pgn", OPEN);
    hall.write("Juniors.txt", OPEN.replace("012 Nauryz Open", "").replace("/0", "/1"));
    assert_snapshot!(hall.ok("import open.pgn"), @"Imported Nauryz Open: 9 players, 3 rounds paired");
    assert_snapshot!(hall.refused("import open.pgn"), @"
    error: this event already has a tournament called Nauryz Open
    hint: give the imported one another name with --name
    ");
    assert!(hall.ok("import Juniors.txt").stderr.starts_with("Imported Juniors:"));
    assert!(hall.pipe("import - --name Blitz", OPEN).stderr.starts_with("Imported Blitz:"));
}

#[test]
fn a_refused_import_leaves_no_file() {
    let hall = hall();
    hall.write("wrong.trf", OPEN.replace("3 b 0  0000", "3 b =  0000"));
    hall.write("list.csv", "name,rating\nAidos Serikov,1900\n");
    let refusals = ["wrong.trf", "list.csv", "open.trf --rounds 2"]
        .map(|rest| hall.refused(&format!("import {rest}")));
    assert_snapshot!(refusals.concat(), @"
    error: wrong.trf: line 12, column 99: the result “1” in round 1 does not fit the opponent’s “=” on line 16
    error: list.csv: this is neither a TRF file nor game records
    hint: a list of players goes into a tournament with “toguz player import”
    error: this tournament cannot have 2 rounds
    hint: give --rounds from 3 to 99
    ");
    assert_eq!(hall.path("").read_dir().unwrap().count(), 3);
}

#[test]
fn an_unfinished_file_goes_on_as_the_engine_would_pair_it() {
    let records = [
        "",
        "XXA    6  0.0  0.0  0.0  2.0",
        "XXZ 2\n260   4   4    3    9",
        "192 FIDE_DUTCH\n299           1.0    2    6",
    ];
    for records in records {
        let hall = hall();
        hall.write("open.trf", format!("{}{records}", OPEN.replace("  0.5 ", "      ")));
        // The second tournament of a file has other ids than the file's numbers.
        hall.ok("import open.trf --name Earlier");
        hall.ok("import open.trf");
        hall.ok("-t Earlier tournament delete --force");
        assert_eq!(paired(&hall), hall.ok("trf pair open.trf").stdout, "{records}");
    }
}

#[test]
fn an_exported_event_is_paired_as_it_pairs_itself() {
    for system in ["swiss --rounds 6 --acceleration baku --points 2,1,0", "double-round-robin"] {
        let hall = Hall::new();
        hall.ok(&format!("new Open --system {system}"));
        for player in 1..=13 {
            hall.ok(&format!(
                "player add P{player} --rating {} --club C{}",
                2000 - player,
                player % 4
            ));
        }
        let changes = [
            "apart add --clubs",
            "bye 2 --round 2 --points half",
            "player withdraw 5",
            "player add Late --rating 1995",
        ];
        for (round, change) in changes.into_iter().enumerate() {
            if system.starts_with("swiss") {
                hall.ok(change);
            }
            hall.ok("trf export -o open.trf");
            assert_eq!(paired(&hall), hall.ok("trf pair open.trf").stdout, "{system}, {change}");
            for board in hall.json("pairings").iter().filter_map(|board| board["board"].as_u64()) {
                let result = ["1-0", "1/2-1/2", "0-1", "1-0", "0-1f"][(board as usize + round) % 5];
                hall.ok(&format!("result {board} {result}"));
            }
        }
        hall.ok("trf export -o open.trf");
        hall.ok("-f again.toguz import open.trf");
        let ranking = |line| {
            let keys = ["place", "number", "name", "points", "tiebreaks"];
            hall.json(line).iter().map(|row| keys.map(|key| row[key].clone())).collect::<Vec<_>>()
        };
        assert_eq!(ranking("-f again.toguz standings"), ranking("standings"));
    }
}

#[test]
fn a_file_with_no_number_of_rounds_is_taken_as_finished() {
    let hall = Hall::new();
    let bare = OPEN
        .replace("142 5", "")
        .replace("0 w 0  0000 - H", "0 w 0")
        .replace("9 w 0  0000 - H", "9 w 0")
        .replace("  1.5 ", "      ");
    assert_snapshot!(hall.pipe("import -", &bare), @"
    Imported Nauryz Open: 9 players, 3 rounds paired
    warning: the file does not give the number of rounds, so round 3 is taken as the last; to go on, use “toguz tournament set --rounds N”
    ");
    hall.refused_as("refused", "pair");
    assert_eq!(hall.pipe("-f longer.toguz import - --rounds 5", &bare).code, 0);
    hall.ok("-f longer.toguz pair");
}

#[test]
fn a_tiebreak_of_another_system_does_not_stop_the_import() {
    let hall = Hall::new();
    let run = hall.pipe("import -", format!("{OPEN}202 KS,SB"));
    assert!(run.stderr.contains("warning: the tie-break “KS” does not apply"), "{run}");
    assert_eq!(
        Vec::from_iter(hall.json("standings")[0]["tiebreaks"].as_object().unwrap().keys()),
        ["SB"]
    );
}

#[test]
fn game_records_become_a_tournament_with_its_sheets() {
    let game = |round, white, black, result| {
        format!(
            "[Event \"Club\"]\n[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n1. 76 98 {result}\n\n"
        )
    };
    let games = [
        game(1, "Bolat", "Cem", "1-0"),
        game(2, "Asel", "Bolat", "1/2-1/2"),
        game(3, "Cem", "Asel", "0-1"),
    ];
    let hall = Hall::new();
    hall.write("games.trf", games.concat());
    hall.write("more.pgn", games.concat() + &game(4, "Asel", "Cem", "1-0"));
    assert_snapshot!(hall.refused("import more.pgn --system round-robin"), @"error: the file has more rounds (4) than this system (round robin) gives 3 players");
    assert_snapshot!(hall.ok("import games.trf --system round-robin"), @"Imported Club: 3 players, 3 rounds paired");
    assert_snapshot!(hall.ok("standings --format csv").stdout, @"
    place,number,name,title,rating,club,region,points,DE,WIN,SB,decided_by
    1,1,Asel,,,,,1.5,,1,0.75,
    1,2,Bolat,,,,,1.5,,1,0.75,
    3,3,Cem,,,,,0,,0,0,
    ");
    assert_eq!(hall.json("pairings --round 1")[1]["bye"], "free");
    assert_eq!(hall.ok("game export").stdout.matches("1. 76").count(), 3);
}

/// Imports a file of these names and births into a new tournament.
fn bring(hall: &Hall, flags: &str, people: &[(&str, &str)]) -> String {
    let lines = (1..)
        .zip(people)
        .map(|(number, (name, born))| format!("001 {number:>4}      {name:<55}{born}\n"));
    hall.pipe(&format!("import - {flags}"), format!("142 1\n152 W\n{}", lines.collect::<String>()))
        .stderr
}

#[test]
fn a_name_alone_never_joins_two_people() {
    let hall = Hall::new();
    let first = [
        ("Novák, Jan", "2010/01/05"),
        ("Asanov, Timur", "2009"),
        ("Demir, Elif", ""),
        ("Kim, Anna", "2012"),
    ];
    bring(&hall, "--name Classic", &first);
    let second = [
        ("Jan Novak", "2010"),
        ("Asanov, Timur", "2011"),
        ("Demir, Elif", ""),
        ("Kim, Anna", "2012"),
        ("Kim, Anna", "2012"),
    ];
    assert_snapshot!(bring(&hall, "--name Blitz", &second), @"
    Imported Blitz: 5 players, 0 rounds paired
    1 player was already in the event file: Jan Novak
    warning: 3 players have namesakes in the event file, but were added as new people (“toguz people merge” joins two people): Demir, Elif; Kim, Anna; Kim, Anna
    ");
    hall.ok("-t Blitz undo");
    assert_snapshot!(bring(&hall, "--name Blitz --same-people", &second), @"
    Imported Blitz: 5 players, 0 rounds paired
    2 players were already in the event file: Jan Novak; Demir, Elif
    warning: 2 players have namesakes in the event file, but were added as new people (“toguz people merge” joins two people): Kim, Anna; Kim, Anna
    ");
    assert_eq!(hall.json("-t Blitz player list")[0]["name"], "Novák, Jan");
}

#[test]
fn return_games_have_the_other_colours_whatever_table_was_used() {
    let hall = Hall::new();
    let game = |(round, white, black)| {
        format!(
            "[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"1-0\"]\n\n1-0\n\n"
        )
    };
    let games = [(1, "A", "B"), (1, "C", "D"), (2, "A", "C"), (2, "D", "B")];
    hall.write("club.pgn", games.map(game).concat());
    hall.ok("import club.pgn --system double-round-robin");
    hall.ok("pair --all-rounds");
    let games = hall.digest("pairings --all-rounds", "white black");
    assert_eq!(std::collections::BTreeSet::from_iter(games.split("; ")).len(), 12);
}
