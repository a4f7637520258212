//! Who plays on which board.

use super::{enter, league, rows};
use crate::support::Hall;

const SWISS: &str = "--system swiss --rounds 3 --boards 3";

fn almaty(hall: &Hall) -> String {
    rows(hall, "lineup Almaty", "name")
}

#[test]
fn a_team_that_names_nobody_plays_its_first_players_who_are_there_and_fit() {
    for (settings, expected) in [
        ("", "A2 A3 A4"),
        ("--reserves take-board", "A4 A2 A3"),
        ("--women-boards 1,2", "A2 A4 A3"),
    ] {
        let hall = league(&format!("{SWISS} {settings}"), 2, 4);
        hall.ok("player withdraw A1");
        hall.ok("pair");
        assert_eq!(almaty(&hall), expected, "{settings}");
    }
}

#[test]
fn boards_are_numbered_through_the_matches_with_their_colours() {
    let hall = league("--system swiss --rounds 3 --boards 3 --board-colours WBB", 4, 3);
    hall.ok("lineup Dubai D1 - D3");
    hall.ok("pair");
    assert_eq!(
        rows(&hall, "pairings", "board match match_board white black result"),
        "1:1:1:A1:C1:- 2:1:2:C2:A2:- 3:1:3:C3:A3:- 4:2:1:D1:B1:- 5:2:2:B2:-:1-0f 6:2:3:B3:D3:-"
    );
    assert!(hall.json("pairings")[4]["black_number"].is_null());
    assert!(hall.refused("result 5 1-0").contains("empty seat"));
    hall.ok("lineup Dubai --usual");
    hall.ok("result 5 0-1");
}

#[test]
fn a_stranger_a_double_and_a_man_on_a_womens_board_are_refused() {
    let hall = league(&format!("{SWISS} --women-boards 2"), 2, 4);
    hall.ok("player withdraw A4");
    for (players, why) in [
        ("A1 B2", "not in the squad"),
        ("A1 A2 A1", "two boards"),
        ("A1 A3", "only women"),
        ("A1 A4", "withdrawn"),
        ("A1 A2 A3 -", "4 places"),
        ("A1 A2 --round 4", "round 4"),
    ] {
        let said = hall.refused(&format!("lineup Almaty {players}"));
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_line_up_out_of_board_order_is_taken_with_a_warning() {
    let hall = league(SWISS, 2, 4);
    assert!(!hall.ok("lineup Almaty A1 A3 A4").stderr.contains("board order"));
    assert!(hall.ok("lineup Almaty A3 A1 A4").stderr.contains("A3 sits above A1"));
    hall.ok("pair");
    assert_eq!(almaty(&hall), "A3 A1 A4");
    assert_eq!(rows(&hall, "lineup Almaty --round 2", "name"), "A1 A2 A3");
}

#[test]
fn a_board_with_a_result_changes_only_by_a_correction() {
    let hall = league(SWISS, 2, 4);
    hall.ok("pair");
    enter(&hall, "1-0 0-1");
    hall.ok("lineup Almaty A1 A2 A4");
    hall.ok("sheet attach 2 --moves '1. 7 7'");
    assert!(hall.refused("lineup Almaty A1 A3 A4").contains("--correct"));
    hall.ok("lineup Almaty A1 A3 A4 --correct");
    let boards = || rows(&hall, "pairings", "white black result");
    assert_eq!(boards(), "A1:B1:1-0 B2:A3:0-1 A4:B3:-");
    assert_eq!(hall.json("sheet list").len(), 1);
    hall.ok("undo");
    assert_eq!(boards(), "A1:B1:1-0 B2:A2:0-1 A4:B3:-");
}

#[test]
fn the_rounds_ahead_of_an_open_schedule_follow_the_squad() {
    let hall = league("--system round-robin --boards 2", 4, 3);
    hall.ok("pair --all-rounds");
    let rounds =
        || [1, 2, 3].map(|round| rows(&hall, &format!("lineup Almaty --round {round}"), "name"));
    hall.ok("lineup Almaty A1 A3 --round 3");
    for (command, expected) in [
        ("team edit Almaty A2 A1 A3", ["A1 A2", "A2 A1", "A1 A3"]),
        ("player withdraw A2", ["A1 A2", "A1 A3", "A1 A3"]),
        ("player rejoin A2", ["A1 A2", "A2 A1", "A1 A3"]),
        ("team withdraw Almaty", ["A1 A2", "- -", "- -"]),
        ("team rejoin Almaty", ["A1 A2", "A2 A1", "A1 A3"]),
        ("team ineligible A2 --reason age", ["A1 A2", "A1 A3", "A1 A3"]),
    ] {
        hall.ok(command);
        assert_eq!(rounds(), expected, "{command}");
    }
    assert_eq!(rows(&hall, "pairings --round 1", "result"), "- 1-0f - -");
}
