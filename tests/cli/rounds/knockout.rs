//! Knockouts and plain matches.

use insta::assert_snapshot;

use super::{boards, event, favourites_win, play_rounds};

#[test]
fn a_knockout_runs_from_its_byes_to_its_medals() {
    let hall = event("--system knockout", 6);
    assert_eq!(boards(&hall, "pair"), "1:4-5 2:3-6 1:free 2:free");
    hall.ok("result 1 1/2-1/2");
    hall.ok("postpone 2");
    assert!(hall.refused("pair").contains("no result on board 2"));
    hall.ok("result 2 1-0");
    assert_snapshot!(hall.refused("pair") + &hall.refused("advance Dana"), @"
    error: 1 match is level, and needs a play-off
      Erlan – Gulnar
    hint: name the winner: toguz advance 4
    error: Dana has no match that waits for a play-off
    hint: toguz bracket
    ");
    hall.ok("advance Gulnar --note 'blitz 2-0'");
    play_rounds(&hall, "Open", 1);
    assert_snapshot!(hall.ok("pair"), @"
    Paired round 3 of Open on 2 boards
    Open · Round 3 · Final

     Board   No.   White   No.   Black    Result
    ─────────────────────────────────────────────
         1     1   Aidos     2   Bolat
         2     3   Dana      5   Gulnar

    Board 2 is the match for third place.
    ");
    favourites_win(&hall, "Open");
    assert_snapshot!(hall.ok("bracket"), @"
    Open · Bracket

     Stage            No.   Name      Score    No.   Name     Winner   Remark     Note
    ────────────────────────────────────────────────────────────────────────────────────────
     Quarter-finals     1   Aidos                             Aidos    bye
     Quarter-finals     4   Erlan    0.5–0.5     5   Gulnar   Gulnar   play-off   blitz 2-0
     Quarter-finals     2   Bolat                             Bolat    bye
     Quarter-finals     3   Dana       1–0       6   Kanat    Dana
     Semi-finals        1   Aidos      1–0       5   Gulnar   Aidos
     Semi-finals        2   Bolat      1–0       3   Dana     Bolat
     Final              1   Aidos      1–0       2   Bolat    Aidos
     Third place        5   Gulnar     0–1       3   Dana     Dana

    Aidos has won the tournament.
    ");
    hall.refused_as("refused", "pair");
}

#[test]
fn a_match_stops_once_it_is_decided() {
    let hall = event("--system knockout --match-games 4", 2);
    play_rounds(&hall, "Open", 3);
    assert_snapshot!(hall.ok("pair"), @"Closed Open: every match is decided, and the remaining games are not played");
    assert_eq!(hall.json("status")[0]["state"], "finished");
    assert_snapshot!(hall.ok("pairings"), @"
    Open · Round 3 · Final, game 3 of 4

     Board   No.   White   No.   Black   Result
    ────────────────────────────────────────────
         1     1   Aidos     2   Bolat     1–0
    ");
}

#[test]
fn a_stage_that_ends_early_skips_its_last_round() {
    let hall = event("--system knockout --match-games 3", 4);
    play_rounds(&hall, "Open", 2);
    assert_eq!(hall.json("pair")[0]["round"], 4);
    hall.ok("unpair");
    assert_eq!(hall.json("pair")[0]["round"], 4);
}

#[test]
fn a_level_final_asks_for_its_play_off() {
    let hall = event("--system knockout", 2);
    hall.ok("pair");
    hall.ok("result 1 1/2-1/2");
    assert!(hall.refused("pair").contains("toguz advance"));
    hall.ok("advance Aidos");
    assert!(hall.refused("advance Bolat").contains("Aidos is already named"));
    hall.ok("advance Bolat --by lots --correct");
    assert_snapshot!(hall.ok("bracket --format json").stdout, @r#"
    [
      {"stage":1,"third_place":false,"upper_number":1,"upper":"Aidos","upper_points":0.5,"lower_number":2,"lower":"Bolat","lower_points":0.5,"winner_number":2,"winner":"Bolat","status":"lots","note":null}
    ]
    "#);
}

#[test]
fn someone_who_leaves_forfeits_the_next_match() {
    let hall = event("--system knockout", 4);
    play_rounds(&hall, "Open", 1);
    hall.ok("player withdraw Aidos");
    assert_eq!(boards(&hall, "pair"), "1:2-1=1-0f 2:3-4");
}

#[test]
fn nobody_takes_bronze_if_neither_comes_to_play_for_it() {
    let hall = event("--system knockout", 4);
    super::play_rounds(&hall, "Open", 1);
    hall.ok("pair");
    hall.pipe("enter", "1 1-0\n2 0-0f\n");
    assert_eq!(hall.json("status")[0]["state"], "finished");
    let medals = hall.json("medals --by club");
    let count = |metal: &str| medals.iter().map(|row| row[metal].as_u64().unwrap()).sum::<u64>();
    assert_eq!(["gold", "silver", "bronze"].map(count), [1, 1, 0]);
    assert!(!hall.ok("print diplomas").stdout.contains("Dana"));
}
