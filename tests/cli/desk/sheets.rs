//! Score sheets: the drawn board, repairs, both players' copies, and files of many.

use super::results::{SWISS, assert_says, board, open};
use super::support::{Answer, Desk};
use crate::support::Hall;

/// White wins it.
const SHORTEST: &str = "1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54";
const SLIPPED: &str = "1. 98 22 2. 78 12 3. 76 25 4. 65 13 5. 93 25 6. 54";

fn ask(desk: &Desk, what: &str, fields: &[(&str, &str)]) -> Answer {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    desk.chief.get(&format!("{}/{what}?{query}", board(1, 1)))
}

fn edited(answer: &Answer) -> Option<&str> {
    answer.html.split_once("id=\"edited\" value=\"")?.1.split('"').next()
}

fn status(hall: &Hall) -> String {
    hall.json("sheet list --verified")[0]["status"].as_str().unwrap().to_owned()
}

#[test]
fn a_game_is_played_on_the_board_by_legal_moves_only() {
    let hall = open(2, SWISS);
    let desk = Desk::start(&hall);
    let mut text = String::new();
    for pit in "92817261925".split_inclusive(|_| true) {
        text = edited(&ask(&desk, "position", &[("text", &text), ("sow", pit)])).unwrap().into();
    }
    assert_eq!(text.replace('\n', " "), SHORTEST);
    let over = ask(&desk, "position", &[("text", &text), ("sow", "1")]);
    assert_says(&over, 200, "The game ends by majority");
    assert!(edited(&over).is_none() && !over.html.contains("data-sow"));

    // White has just emptied Black's pit 6.
    let second = ask(&desk, "position", &[("text", "1. 76"), ("sow", "6")]);
    assert!(edited(&second).is_none() && !second.html.contains("data-sow=\"6\""));
    assert_eq!(second.html.matches("data-sow").count(), 8);
}

#[test]
fn the_board_changes_one_move_and_leaves_the_rest_as_typed() {
    let hall = open(2, SWISS);
    let desk = Desk::start(&hall);
    for (text, field, value, expected) in [
        (SLIPPED, "sow", "8", SHORTEST),
        ("1. 98 {fast} 22 *", "sow", "8", "1. 98 {fast} 22\n2. 87 *"),
        ("1. 98 22\n2. 87", "take_back", "true", "1. 98 22"),
        ("1. 98 22\n2. 78", "take_back", "true", "1. 98 22"),
        ("1. 98", "take_back", "true", ""),
    ] {
        assert_eq!(
            edited(&ask(&desk, "position", &[("text", text), (field, value)])),
            Some(expected)
        );
    }
    let pits = ask(&desk, "position", &[("text", "92817261"), ("sow", "9")]);
    assert_says(
        &ask(&desk, "position", &[("text", edited(&pits).unwrap())]),
        200,
        "93 (ply 9 of 9)",
    );
    assert_says(
        &ask(&desk, "position", &[("text", SHORTEST), ("caret", "8")]),
        200,
        "22 (ply 2 of 11)",
    );
}

#[test]
fn a_bad_move_is_marked_and_its_repair_taken() {
    let hall = open(2, SWISS);
    hall.ok("result 1 1-0");
    let desk = Desk::start(&hall);
    let marked = ask(&desk, "position", &[("text", &format!("{{ақ}} {SLIPPED}"))]);
    assert_says(&marked, 200, "move 2, White");
    assert!(
        marked.html.contains("data-from=\"17\" data-to=\"19\"")
            && marked.html.contains("<mark>78<")
    );
    assert_says(&ask(&desk, "repairs", &[("text", SLIPPED)]), 200, "78 was probably 87");

    let (page, path) = (board(1, 1), board(1, 1) + "/sheet");
    let save = |more: &[(&str, &str)]| {
        let form = [("sheet[typed]", SLIPPED), ("_form", "sheet"), ("_page", &*page)];
        desk.chief.post(&path, &[&form, more].concat())
    };
    let refused = save(&[]);
    assert_says(&refused, 422, "marked unverified");
    assert_says(&refused, 422, SLIPPED);
    assert_eq!((save(&[("sheet[force]", "true")]).status, &*status(&hall)), (303, "unverified"));
    assert_eq!(save(&[("sheet[repair]", "1"), ("was", "1. 76")]).status, 409);
    let mended = desk.chief.follow(&save(&[("sheet[repair]", "1"), ("was", SLIPPED)]));
    assert_says(&mended, 200, &format!("The sheet as it was typed {SLIPPED}"));
    assert_eq!(status(&hall), "mended");

    let other = [("sheet[typed]", SHORTEST), ("was", SLIPPED)];
    let dana = desk.assistant("Dana", &[]);
    assert_says(&dana.post(&path, &other), 422, "only the chief");
    let repair = [("sheet[typed]", SLIPPED), ("was", SLIPPED), ("sheet[repair]", "1")];
    assert_says(&dana.post(&path, &repair), 422, "only the chief");
    assert_eq!(desk.chief.post(&(path.clone() + "/remove"), &[("seen", "2")]).status, 409);
    desk.chief.submit(&(path + "/remove"), &[("seen", "1")]);
    assert_eq!(status(&hall), "missing");
}

#[test]
fn the_signed_result_is_recorded_whatever_the_sheet_says() {
    let hall = open(2, SWISS);
    let desk = Desk::start(&hall);
    let dana = desk.assistant("Dana", &[]);
    for (typed, was) in [("1. 98 22", ""), (SHORTEST, "1. 98 22")] {
        dana.submit(&(board(1, 1) + "/sheet"), &[("sheet[typed]", typed), ("was", was)]);
    }
    let done = dana.submit(&(board(1, 1) + "/result"), &[("result", "0-1")]);
    assert_says(&done, 200, "is kept unverified");
    assert_eq!(hall.json("pairings")[0]["result"], "0-1");
}

#[test]
fn both_players_sheets_are_compared_and_mend_each_other() {
    let hall = open(2, SWISS);
    hall.ok("result 1 1-0");
    let desk = Desk::start(&hall);
    for (writer, text) in [("white", SLIPPED), ("black", &SHORTEST.replace("13", "??"))] {
        let form = [("writer", writer), ("sheet[typed]", text), ("sheet[force]", "true")];
        desk.chief.submit(&(board(1, 1) + "/sheet"), &form);
    }
    assert_says(&desk.chief.get(&(board(1, 1) + "?writer=black")), 200, "65 ?? 5.");
    assert_says(&desk.chief.get(&(board(1, 1) + "?compare=true")), 200, "move 2, White 78 87 87");
    assert_says(&desk.chief.submit(&(board(1, 1) + "/sheet/mend-both"), &[]), 200, "Mended both");
    assert_eq!(status(&hall), "mended");
}

#[test]
fn files_of_games_find_their_boards() {
    let hall = open(4, SWISS);
    hall.ok("result 1 1-0");
    let desk = Desk::start(&hall);
    let path = "/tournament-1/results/sheets";
    let upload = |files: &[(&str, &str, &[u8])]| {
        desk.chief.upload(path, &[("round", "1"), ("_page", path)], files)
    };
    assert_says(
        &upload(&[("files", "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")]),
        422,
        "photo.png",
    );
    let game = format!("[White \"Player 001\"]\n\n{SHORTEST}");
    let done = desk.chief.follow(&upload(&[
        ("files", "a.tgk", game.as_bytes()),
        ("files", "b.txt", SHORTEST.as_bytes()),
    ]));
    assert_says(&done, 200, "b.txt, line 1 is not attached");
    assert_says(&done, 200, "1–0 verified");
}
