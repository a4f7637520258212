//! Game records as other programs write them.

use insta::assert_snapshot;

use crate::support::Hall;

fn game(round: u8, white: &str, black: &str, rest: &str) -> String {
    format!(
        "[Event \"Cup\"]\n[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n{rest}\n\n"
    )
}

fn imported(games: &[String]) -> Hall {
    let hall = Hall::new();
    hall.write("cup.pgn", games.concat());
    hall.ok("import cup.pgn");
    hall
}

#[test]
fn unplayed_games_rulings_and_byes_are_imported_as_what_they_are() {
    let hall = imported(&[
        game(1, "Asel", "Bolat", "[Result \"1-0\"]\n[Termination \"Unplayed\"]\n\n1-0"),
        game(1, "Cem", "Dana", "[Result \"0-0\"]\n\n0-0"),
        game(1, "Emre", "BYE", "[Result \"1-0\"]\n\n1-0"),
        game(2, "Asel", "Cem", "[Result \"1/2-0\"]\n\n1. 76 98 1/2-0"),
        game(2, "Bolat", "BYE", "[Result \"1/2-1/2\"]"),
        game(2, "bye", "Dana", "[Result \"0-1\"]"),
    ]);
    assert_snapshot!(hall.ok("pairings --all-rounds"), @"
    Cup · Round 1

     Board   No.   White   No.   Black   Result
    ────────────────────────────────────────────
         1     1   Asel      2   Bolat    1–0f
         2     3   Cem       4   Dana     0–0f
               5   Emre          bye        1

    Cup · Round 2

     Board   No.   White   Pts   No.   Black            Pts   Result
    ─────────────────────────────────────────────────────────────────
         1     1   Asel      1     3   Cem                0     ½–0
               4   Dana      0         bye                       1
               2   Bolat     0         half-point bye           0.5
               5   Emre      1         zero-point bye            0
    ");
    assert_eq!(hall.json("player list").len(), 5);
    assert_eq!(hall.json("sheet list").len(), 0);
}

#[test]
fn an_unrated_game_and_a_ruling_come_back_from_an_export() {
    let hall = imported(&[
        game(1, "Asel", "Bolat", "[Result \"*\"]"),
        game(1, "Cem", "Dana", "[Result \"*\"]"),
    ]);
    hall.ok("result 1 1-0 --unrated");
    hall.ok("result 2 0-0");
    for name in ["games.tgk", "games.pgn"] {
        hall.ok(&format!("game export --all-results -o {name}"));
        hall.ok(&format!("-f {name}.toguz import {name}"));
        assert_eq!(hall.json(&format!("-f {name}.toguz pairings")), hall.json("pairings"));
        let again = hall.ok(&format!("-f {name}.toguz game export --all-results")).stdout;
        assert_eq!(again.matches("[Rated \"no\"]").count(), 1);
    }
}

#[test]
fn players_in_the_tags_p1_and_p2_find_their_board() {
    let hall = imported(&[game(1, "Asel Nur", "Bolat", "[Result \"1-0\"]")]);
    hall.write("online.pgn", "[P1 \"Nur\"]\n[P2 \"Bolat\"]\n[Result \"1-0\"]\n\n1. g1d2 1-0\n");
    assert_snapshot!(hall.ok("sheet import online.pgn"), @"Attached 1 sheet");
}

#[test]
fn a_position_drawn_between_rows_is_passed_over() {
    let hall = Hall::new();
    let drawn = "0\n\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n\n0";
    hall.write("page.txt", format!("1. 98 22\n2. 87 12\n\n{drawn}\n\n3. 76 25\n\n{drawn}\n"));
    let games = hall.json("check page.txt");
    assert_eq!((games.len(), &games[0]["pits"]), (1, &"928172".into()));
}

#[test]
fn a_short_sheet_of_pits_says_which_of_two_readings_was_taken() {
    let hall = Hall::new();
    let read = |text: &str| {
        hall.write("short.txt", text);
        let game = hall.json("check short.txt").remove(0);
        format!("{}: {}", game["pits"], game["problems"][0]["message"])
    };
    assert_snapshot!(["1 7 9\n2 6 8\n", "1 7 9 2 6 8\n", "1. 7 9\n2. 6 8\n"].map(read).join("\n"), @r#"
    "7968": "every third figure was read as a row number (moves: 4), but all of them could be moves; write row numbers with a dot"
    "179268": "every figure was read as a move (moves: 6), but every third could be a row number; write row numbers with a dot"
    "7968": null
    "#);
}
