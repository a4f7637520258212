//! Sheets of stored games: attaching, listing, mending, comparing and exporting.

use insta::assert_snapshot;

use super::{SHORTEST, checked, column, hall};
use crate::support::Hall;

/// Two rounds of two boards, with results and no sheets.
fn cup() -> Hall {
    let hall = hall();
    hall.ok("import club-cup.pgn");
    hall
}

fn statuses(hall: &Hall) -> Vec<String> {
    column(&hall.json("sheet list --verified"), "status")
}

fn exported_pits(hall: &Hall, options: &str) -> Vec<String> {
    column(&checked(hall, hall.ok(&format!("game export {options}")).stdout), "pits")
}

#[test]
fn a_bad_sheet_is_refused_then_mended_and_its_text_is_kept() {
    let hall = cup();
    assert_snapshot!(hall.refused("sheet attach 1 --round 1 --record slip.txt"), @r"
      --> slip.txt:10:5
       |
    10 | 10. 56 91
       |     ^^

               9   8   7   6   5   4   3   2   1
            ┌─────────────────────────────────────┐
      Black │  1  16  16  17   7   3   0   1   0  │ kazan 22
      White │  1   6   3  14  14   2   2   1   4  │ kazan 32, to move
            └─────────────────────────────────────┘
               1   2   3   4   5   6   7   8   9

    error: move 10, White: pit 5 holds 14 stones, so the last one falls in Black's pit 9, not 6
      repair 1: move 8, White: 68 was probably 58; the other 51 moves then replay
    hint: accept a repair by its number: --repair 1
    hint: --force keeps the text as it is, marked unverified
    ");
    assert!(
        hall.refused("sheet attach 1 --round 1 --record slip.txt --repair 4")
            .contains("there is no repair 4")
    );
    hall.ok("sheet attach 1 --round 1 --record slip.txt --repair 1");
    assert_eq!(statuses(&hall), ["mended", "missing", "missing", "missing"]);
    assert_eq!(hall.ok("sheet show 1 --round 1").stdout, hall.read("slip.txt"));
    assert_eq!(exported_pits(&hall, ""), column(&hall.json("check clean.txt"), "pits"));
}

#[test]
fn a_forced_sheet_is_listed_until_it_is_mended() {
    let hall = cup();
    hall.ok("sheet import round2");
    hall.ok("sheet attach 1 --round 1 --record slip.txt --force");
    assert_snapshot!(hall.ok("sheet list").stdout, @r"
    Club Cup · Score sheets

     Round   Board   White             Black          Result   Sheet        Problems
    ─────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────
         1       1   Asanova Aigerim   Bekov Timur      1–0    unverified   move 10, White: pit 5 holds 14 stones, so the last one falls in Black's pit 9, not 6
         1       2   Novák Jan         Yılmaz Deniz     1–0    missing

    Games with a verified or mended sheet: 2 of 4.
    ");
    assert!(hall.ok("sheet show 1 --round 1").stderr.contains("repair 1: move 8, White"));
    hall.ok("sheet mend 1 --round 1 --repair 1");
    assert_eq!(column(&hall.json("sheet list"), "board"), ["2"]);
    hall.ok("undo");
    assert_eq!(statuses(&hall)[0], "unverified");
}

#[test]
fn a_sheet_must_be_one_game_that_agrees_with_the_result() {
    let hall = cup();
    let refusal = |options: &str| {
        hall.refused(&format!("sheet attach 1 {options}")).lines().next().unwrap().to_owned()
    };
    let said = [
        refusal(&format!("--moves '{SHORTEST}'")),
        refusal("--moves '1. 76 98 1-0'"),
        refusal("--moves 'see the paper'"),
        refusal("--record club-cup.pgn"),
        refusal("--moves '[Variant \"bestemshe\"] 1. 54'"),
    ];
    assert_snapshot!(said.join("\n"), @r"
    error: the result is given as 0-1, but the game ends 1-0 on the board, 88–10
    error: the sheet gives the result as 1-0, not 0-1
    error: no game was found in this text
    error: this text holds more than one game; the second begins at line 9
    error: this is a game of bestemshe, but the tournament plays toguz
    ");
}

#[test]
fn a_sheet_gives_way_only_when_asked_and_outlives_a_corrected_result() {
    let hall = cup();
    hall.ok("sheet import round2");
    assert!(hall.refused("sheet attach 2 --moves 76").contains("--replace"));
    hall.ok("result 2 0-1 --correct");
    assert_eq!(statuses(&hall)[2..], ["verified", "unverified"]);
    hall.ok("sheet attach 2 --moves '1. 76 98' --replace");
    hall.ok("sheet remove 1");
    assert_eq!(statuses(&hall)[2..], ["missing", "unconfirmed"]);
}

#[test]
fn a_pile_is_sorted_by_its_tags() {
    let hall = cup();
    let games = [
        "[White \"novak\"] [Black \"Yilmaz\"] 1. 76",
        "[Round \"1.1\"] 1. 76 99",
        "[White \"Bekov\"] [Black \"Asanova\"] 1. 76",
        "[White \"Asanova\"] 1. 76",
        "[White \"Nobody\"] 1. 76",
        "[Round \"3\"] [Board \"1\"] 1. 76",
    ];
    hall.write("pile.pgn", games.join("\n"));
    assert_snapshot!(hall.ok("sheet import pile.pgn round2 clean.txt"), @r"
    Attached 3 sheets
    warning: pile.pgn, line 2 is not attached: move 1, Black: pit 9 holds 9 stones, so the last one falls in White's pit 8, not 9
    warning: pile.pgn, line 3 is not attached: these players met in round 1 on board 1, but with the other colours
    warning: pile.pgn, line 4 is not attached: its tags fit more than one board, so it needs a Round tag or --round
    warning: pile.pgn, line 5 is not attached: Club Cup has no player “Nobody”
    warning: pile.pgn, line 6 is not attached: no board agrees with all of its tags
    warning: clean.txt, line 1 is not attached: it has no White, Black or Board tag
    ");
    assert_eq!(statuses(&hall), ["missing", "unconfirmed", "verified", "verified"]);
    assert!(hall.ok("sheet import round2").stderr.contains("2 sheets were already there"));
    hall.refused_as("refused", "sheet import clean.txt");
}

#[test]
fn each_players_sheet_mends_the_other() {
    let hall = cup();
    hall.ok("sheet attach 2 --round 1 --by white --record white.txt --force");
    assert!(hall.refused("sheet compare 2 --round 1").contains("--by black"));
    hall.ok("sheet attach 2 --round 1 --by black --record black.txt --force");
    assert_snapshot!(hall.ok("sheet compare 2 --round 1 --mend"), @r"
    Mended both sheets of round 1, board 2 by the other player's
    Club Cup · Where the sheets differ

     Move             White's sheet   Black's sheet   Played
    ─────────────────────────────────────────────────────────
     move 5, Black    92              ??              92
     move 11, Black   —               56              56
     move 12, White   —               93              93
     move 12, Black   —               23              23
     move 13, White   —               34              34
     move 13, Black   —               23              23
     move 14, White   —               45              45
     move 18, White   91              19              91

    Together the sheets give one game of 48 plies.
    ");
    assert_eq!(statuses(&hall)[1], "mended");

    hall.ok("sheet compare white.txt black.txt --write game.tgk");
    assert_eq!(exported_pits(&hall, ""), column(&hall.json("check game.tgk"), "pits"));
    assert!(hall.refused("sheet compare white.txt clean.txt").contains("too little in common"));
}

#[test]
fn exported_games_read_back_the_same() {
    let hall = cup();
    assert!(hall.refused("game export").contains("--all-results"));
    hall.ok("sheet import round2");
    hall.ok("result 2 0-0f --round 1 --correct");
    let pits = column(&hall.json("check round2"), "pits");
    assert_eq!(exported_pits(&hall, "--player Bekov --format pgn"), pits[1..]);
    assert_eq!(exported_pits(&hall, "--round 2 --format tgk"), pits);
    for file in ["all.tgk", "all.pgn"] {
        hall.ok(&format!("game export --all-results -o {file}"));
        hall.ok(&format!("-f {file}.toguz import {file}"));
        assert_eq!(hall.json(&format!("-f {file}.toguz standings")), hall.json("standings"));
        assert_eq!(
            hall.ok(&format!("-f {file}.toguz game export")).stdout,
            hall.ok("game export").stdout
        );
    }
}

#[test]
fn a_bestemshe_tournament_keeps_its_own_rules() {
    let hall = Hall::new();
    hall.write(
        "kids.pgn",
        "[Round \"1\"] [White \"Aru\"] [Black \"Erik\"] 1. 54 22 2. 43 45 3. 51 1-0",
    );
    hall.ok("import kids.pgn");
    assert_eq!(statuses(&hall), ["verified"]);
    assert_snapshot!(hall.ok("game show 1 --move 2").stdout, @r"
    Aru – Erik  1-0
    After move 2, Black: 45 (ply 4 of 5)

               5   4   3   2   1
            ┌─────────────────────┐
      Black │  7   0   0   2   7  │ kazan 6
      White │  6   0   5   1   2  │ kazan 14, to move
            └─────────────────────┘
               1   2   3   4   5
    ");
    assert_eq!(exported_pits(&hall, ""), ["52445"]);
}
