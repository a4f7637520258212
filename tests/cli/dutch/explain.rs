//! `toguz explain pairing`.

use insta::assert_snapshot;
use serde_json::json;

use super::{play, swiss};
use crate::support::Hall;

fn nauryz_open() -> Hall {
    let hall = Hall::new();
    hall.write("open.trf", include_bytes!("../../../examples/nauryz-open.trf"));
    hall.ok("import open.trf");
    hall.ok("pair");
    hall
}

#[test]
fn a_downfloater_is_followed_through_each_bracket() {
    assert_snapshot!(nauryz_open().ok("explain pairing Novák"), @"
    Nauryz Open · Pairing of Novák, Petr (3) in round 4

    Novák, Petr (3) has White against Оспанов, Дәулет (9) on board 1.

    The bracket with a score of 3
                1 player has this score.
                1 player cannot be paired here, and must move down.
                So Novák, Petr (3) moves down.

    The bracket with a score of 2
                3 players have this score.
                Novák, Petr (3) has moved down from a higher score.
      C1        Ruled out: Sadykova, Aruzhan (1) and Asanov, Timur (2), because that
                would be a rematch.
                That leaves Оспанов, Дәулет (9).

    Colours
                Novák, Petr (3) had Black twice running, and must have White.
                Оспанов, Дәулет (9) had Black last, and mildly prefers White.
      colour 2  Novák, Petr (3) has the stronger claim, and gets White.
    ");
}

#[test]
fn against_names_the_criterion_that_the_other_pair_would_worsen() {
    let hall = nauryz_open();
    let rule = |arguments: &str| {
        hall.json(&format!("explain pairing {arguments}")).pop().unwrap()["rule"].clone()
    };
    assert_eq!(rule("3 --against 1"), "C1");
    assert_eq!(rule("7 --against 8"), "C4");
    assert_eq!(rule("3 --against 6"), "C6");
    assert_eq!(rule("1 --against 3 --round 2"), "C12");
    assert_eq!(rule("1 --against 6 --round 1"), "order");
    assert_eq!(rule("1 --against 2"), json!(null));
    assert_snapshot!(hall.refused("explain pairing 3 --against Petr"), @"error: Novák, Petr (3) is both the player and the opponent asked about");
}

#[test]
fn the_bye_and_an_absence_are_explained() {
    let hall = swiss(3);
    (0..2).for_each(|_| play(&hall, &["1-0"]));
    let last = hall.json("explain pairing Bolat").pop().unwrap();
    assert_eq!(
        last["reason"],
        "So Bolat (2) takes the bye. The lowest score that can have it is 0."
    );
    hall.ok("bye Cem --round 3");
    hall.ok("player add Dana");
    hall.ok("player add Emil");
    hall.ok("pair");
    let only_line =
        |arguments: &str| hall.json(&format!("explain pairing {arguments}"))[0]["reason"].clone();
    assert_eq!(only_line("Cem"), "Cem (3) was left out of the pairing, with a booked bye.");
    assert_eq!(only_line("Dana --round 1"), "Dana (4) had not yet entered.");
}

#[test]
fn a_board_made_by_hand_is_not_put_down_to_the_rules() {
    let hall = swiss(6);
    hall.ok("pair --board 1 2");
    let said = |arguments: &str| hall.ok(&format!("explain pairing {arguments}")).stdout;
    assert!(said("1").contains("by hand.\nThe rules would give Aida (1) White against Dana (4)"));
    assert!(said("3").contains("That leaves Emil (5)."));
    assert!(said("3 --against 1").contains("The arbiter placed Aida (1) by hand"));
}

#[test]
fn an_imported_round_that_rested_on_a_wrong_result_says_that_it_differs() {
    let hall = swiss(6);
    play(&hall, &["1-0", "0-1", "1-0"]);
    for line in ["pair", "trf export -o open.trf", "tournament delete --force", "import open.trf"] {
        hall.ok(line);
    }
    assert!(!hall.ok("explain pairing 1").stdout.contains("The rules do not give this now."));
    hall.ok("result 1 0-1 --round 1 --correct");
    assert!(hall.ok("explain pairing 1").stdout.contains("The rules do not give this now."));
}

#[test]
fn a_round_is_explained_from_the_facts_that_it_was_paired_on() {
    let hall = nauryz_open();
    let story = |player: u8| {
        let lines = hall.json(&format!("explain pairing {player}"));
        let (outcome, rest): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| line["topic"] == "outcome");
        (
            outcome
                .iter()
                .skip(1)
                .map(|line| line["reason"].as_str().unwrap())
                .collect::<Vec<_>>()
                .join("\n"),
            rest,
        )
    };
    let before: Vec<_> = (1..=8).map(|player| story(player).1).collect();
    let result = if hall.json("pairings --round 1")[2]["result"] == "1-0" { "0-1" } else { "1-0" };
    hall.ok(&format!("result 3 {result} --round 1 --correct"));
    hall.ok("tournament set --points 3,1,0");
    assert_eq!((1..=8).map(|player| story(player).1).collect::<Vec<_>>(), before);
    assert_snapshot!(story(3).0, @"
    Changed since this round was paired: board 3 of round 1.
    The start list, a bye, a penalty, a setting or who is kept apart has changed since this round was paired.
    What follows rests on the facts as they were then.
    ");
    hall.ok("tournament delete --force");
}
