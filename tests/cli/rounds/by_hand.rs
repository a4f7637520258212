//! The arbiter's hand: `pair --board`, `seat` and `unpair`.

use insta::assert_snapshot;
use serde_json::Value;

use super::{boards, event, play_rounds};
use crate::support::Hall;

/// Round 1 is `1:1-4 2:5-2 3:3-6 7:pairing`.
fn paired() -> Hall {
    let hall = event("--system swiss --rounds 3", 7);
    assert_eq!(boards(&hall, "pair"), "1:1-4 2:5-2 3:3-6 7:pairing");
    hall
}

#[test]
fn the_engine_pairs_around_fixed_boards() {
    let hall = event("--system swiss --rounds 3", 7);
    assert_snapshot!(boards(&hall, "pair --board Kanat Bolat --bye Aidos"), @"1:6-2 2:3-5 3:7-4 1:pairing");
    let rows = hall.json("pairings");
    let by_hand = rows.iter().filter(|row| row["by_hand"] == true).map(|row| &row["white"]);
    assert_eq!(by_hand.collect::<Vec<_>>(), ["Kanat"]);
}

#[test]
fn a_fixed_board_that_breaks_a_rule_needs_force() {
    let hall = event("--system swiss --rounds 3", 7);
    play_rounds(&hall, "Open", 1);
    assert_snapshot!(hall.refused("pair --board 4 1 --bye 7"), @"
    error: this breaks 2 rules of pairing
      Erlan (4) and Aidos (1) have already played each other, in round 1 (C1)
      Madina (7) has already had the bye or a win without playing, in round 1 (C2)
    hint: add --force to do it all the same; the log will say so
    ");
    assert_snapshot!(hall.refused("pair --board 1 2 --board 3 1"), @"
    error: Aidos is named twice
    hint: name each player once
    ");
    assert_snapshot!(hall.ok("pair --board 4 1 --force").stderr, @"Paired round 2 of Open on 3 boards, with 1 breach: Erlan (4) and Aidos (1) have already played each other, in round 1 (C1)");
}

#[test]
fn every_board_can_be_fixed() {
    let hall = event("--system swiss --rounds 3", 4);
    hall.refused_as("refused", "pair --bye 1");
    assert_eq!(boards(&hall, "pair --board 4 3 --board 2 1"), "1:2-1 2:4-3");
}

#[test]
fn each_change_leaves_everyone_a_seat() {
    let hall = paired();
    let changes =
        ["swap 1 3", "swap 7 2", "pair 6 1", "pair 4 1", "pair 7 3", "bye 5", "out 1", "out 7"];
    let outcomes = changes.map(|change| {
        hall.ok(&format!("seat {change}"));
        let seats = boards(&hall, "pairings");
        hall.ok("undo");
        format!("{change:8} {seats}")
    });
    assert_snapshot!(outcomes.join("\n"), @"
    swap 1 3 1:4-3 2:5-2 3:1-6 7:pairing
    swap 7 2 1:1-4 2:7-5 3:3-6 2:pairing
    pair 6 1 1:4-3 2:5-2 3:6-1 7:pairing
    pair 4 1 1:4-1 2:5-2 3:3-6 7:pairing
    pair 7 3 1:1-4 2:5-2 3:7-3 6:pairing
    bye 5    1:1-4 2:7-2 3:3-6 5:pairing
    out 1    1:4-7 2:5-2 3:3-6 1:zero
    out 7    1:1-4 2:5-2 3:3-6 7:zero
    ");
}

#[test]
fn a_latecomer_plays_the_one_with_the_bye() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("player add Zere");
    assert_snapshot!(hall.ok("seat late Zere"), @"Changed round 1 by hand: Madina – Zere at board 4");
    assert_eq!(boards(&hall, "pairings"), "1:1-4=1-0 2:5-2 3:3-6 4:7-8");
    hall.ok("player add Zhanna");
    assert_snapshot!(hall.refused("seat late Zhanna"), @"
    error: nobody has the bye in round 1
    hint: toguz seat pair 9 OTHER seats two latecomers together, and toguz seat bye 9 gives this one the bye
    ");
    hall.ok("seat bye Zhanna");
    assert!(boards(&hall, "pairings").ends_with("9:pairing"));
}

#[test]
fn a_change_that_makes_no_sense_is_refused() {
    let hall = paired();
    let changes = ["swap 1 4", "swap 1 1", "pair 1 4", "bye 7", "late 1"];
    assert_snapshot!(changes.map(|change| hall.refused(&format!("seat {change}"))).concat(), @"
    error: both players are at board 1
    hint: toguz swap-colours 1 --round 1
    error: Aidos is named twice
    hint: name each player once
    error: Aidos is already at board 1
    hint: toguz pairings
    error: Madina already has the bye
    hint: toguz pairings
    error: Aidos is already at board 1
    hint: toguz pairings
    ");
}

#[test]
fn a_broken_rule_or_a_lost_result_is_named_and_logged() {
    let hall = event("--system swiss --rounds 3", 7);
    play_rounds(&hall, "Open", 2);
    assert_snapshot!(hall.refused("seat pair 4 1"), @"
    error: this breaks 3 rules of pairing
      the result of board 3 (1-0) is thrown away
      the result of board 1 (0-1) is thrown away
      Erlan (4) and Aidos (1) have already played each other, in round 1 (C1)
    hint: add --force to do it all the same; the log will say so
    ");
    assert_snapshot!(hall.refused("seat swap 1 3 --round 1"), @"
    error: this breaks 3 rules of pairing
      later rounds were paired from round 1 as it stood
      the result of board 1 (1-0) is thrown away
      the result of board 3 (1-0) is thrown away
    hint: add --force to do it all the same; the log will say so
    ");
    hall.ok("seat pair 4 1 --force");
    assert!(hall.ok("log").stdout.contains("have already played each other, in round 1"));
}

#[test]
fn random_changes_lose_nobody_and_touch_no_other_board() {
    let (hall, mut random) = (event("--system swiss --rounds 3", 9), fastrand::Rng::with_seed(4));
    let players = |row: &Value| ["white_number", "black_number"].map(|key| row[key].as_u64());
    let mut before = hall.json("pair");
    for _ in 0..40 {
        let (a, b) = (random.u64(1..=9), random.u64(1..=9));
        let change = match ["swap", "pair", "bye", "late", "out"][random.usize(..5)] {
            two @ ("swap" | "pair") => format!("seat {two} {a} {b}"),
            one => format!("seat {one} {a}"),
        };
        assert!(hall.run(&change).code <= 1, "{change}");
        let after = hall.json("pairings");
        let mut seated: Vec<u64> = after.iter().flat_map(players).flatten().collect();
        seated.sort_unstable();
        assert_eq!(seated, Vec::from_iter(1..=9), "{change}");
        assert!(after.iter().filter(|row| row["bye"] == "pairing").count() <= 1, "{change}");
        for row in before.iter().filter(|row| row["board"].is_number()) {
            let is_touched =
                players(row).iter().any(|&player| player == Some(a) || player == Some(b));
            assert!(is_touched || after.contains(row), "{change} moved {row}");
        }
        before = after;
    }
}

#[test]
fn unpairing_takes_in_what_has_happened_since() {
    let hall = paired();
    hall.ok("player add Zere --rating 2500");
    hall.ok("player withdraw Dana");
    hall.ok("result 1 1-0");
    assert_snapshot!(hall.refused("unpair"), @"
    error: taking back round 1 would throw away 1 result
    hint: add --force to do it all the same; in a Swiss, toguz seat changes single boards
    ");
    assert_snapshot!(hall.ok("unpair --force"), @"
    Took back round 1 of Open
    Now in time for round 1: Zere
    Now withdrawn from round 1 on: Dana
    warning: 1 result was thrown away; toguz undo brings it back
    ");
    assert_eq!(boards(&hall, "pair"), "1:1-5 2:6-2 3:3-7 8:pairing");
}

#[test]
fn an_unpaired_round_is_paired_the_same_again() {
    let hall = event("--system swiss --rounds 3", 8);
    hall.refused_as("not-found", "unpair");
    play_rounds(&hall, "Open", 1);
    hall.ok("bye Dana --round 2 --points half");
    let first = boards(&hall, "pair");
    hall.ok("unpair");
    assert_eq!(boards(&hall, "pair --round 2"), first);
}
