//! From the boards to the matches, the standings and the ratings.

use super::{enter, league, play_rounds, rows};
use crate::support::Hall;

const SWISS: &str = "--system swiss --boards 2 --rounds 3";

fn scores(hall: &Hall) -> String {
    rows(hall, "standings", "name points match_points game_points")
}

#[test]
fn a_match_has_no_winner_while_a_board_is_out() {
    let hall = league("--system round-robin --boards 3", 2, 3);
    hall.ok("pair");
    hall.ok("result 1 1-0");
    let told = hall.ok("result 2 0-1").to_string();
    assert!(
        told.contains("A2 (Almaty)") && told.contains("so far: Almaty – Bishkek 2–0"),
        "{told}"
    );
    assert_eq!(rows(&hall, "matches", "result white_points black_points"), "-:2:0");
    assert!(hall.ok("result 3 1/2-1/2").to_string().contains("won by Almaty"));
    assert_eq!(scores(&hall), "Almaty:2:2:2.5 Bishkek:0:0:0.5");
    hall.ok("tournament set --primary game --match-points 3,1,0");
    assert_eq!(scores(&hall), "Almaty:2.5:3:2.5 Bishkek:0.5:0:0.5");
}

#[test]
fn swapped_colours_and_a_postponed_game_leave_the_match_right() {
    let hall = league(SWISS, 4, 2);
    hall.ok("pair");
    enter(&hall, "1-0 0-1 0-1");
    hall.ok("swap-colours 1");
    assert!(rows(&hall, "pairings", "white white_team result").starts_with("C1:Cheb:0-1"));
    hall.ok("postpone 4");
    hall.ok("pair");
    hall.ok("result 4 0-1 --round 1");
    assert_eq!(rows(&hall, "matches --round 1", "white_points black_points"), "2:0 1:1");
    hall.ok("doctor");
}

#[test]
fn one_action_forfeits_a_match() {
    let hall = league(SWISS, 4, 2);
    hall.ok("pair");
    hall.ok("team forfeit Dubai");
    hall.refused_as("refused", "team forfeit Dubai");
    hall.ok("result 1 1-0");
    assert!(hall.refused("team forfeit Almaty").contains("--force"));
    hall.ok("team forfeit Almaty --force");
    assert_eq!(rows(&hall, "pairings", "result"), "0-1f 1-0f 0-1f 1-0f");
    assert!(hall.ok("pair").stderr.contains("forfeited round 1"));
    assert!(hall.ok("log").stdout.contains("Dubai forfeits its match in round 1"));
}

#[test]
fn an_ineligible_players_games_become_forfeits() {
    let hall = league("--system round-robin --boards 2", 4, 3);
    play_rounds(&hall, "League", 2);
    let before = scores(&hall);
    hall.ok("team ineligible A1 --reason 'over age'");
    assert!(scores(&hall).contains("Almaty:2:2:2"));
    assert_eq!(rows(&hall, "lineup Almaty", "name"), "A2 A3");
    hall.ok("undo");
    assert_eq!(scores(&hall), before);
}

#[test]
fn a_penalty_takes_match_points_or_game_points() {
    let hall = league("--system round-robin --boards 2", 2, 2);
    play_rounds(&hall, "League", 1);
    hall.ok("penalty Almaty 1 --reason late");
    hall.ok("penalty Almaty 0.5 --game-points --reason phone");
    assert_eq!(scores(&hall), "Almaty:1:1:1.5 Bishkek:0:0:0");
}

#[test]
fn the_kazakh_rules_rank_by_direct_encounter_and_then_the_boards_from_the_top() {
    let hall = league("--system round-robin --boards 2 --rules kazakhstan", 2, 2);
    hall.ok("pair");
    enter(&hall, "0-1 0-1");
    assert_eq!(rows(&hall, "standings", "place name"), "1:Bishkek 2:Almaty");
    assert!(hall.ok("explain place Bishkek Almaty").stdout.contains("TBR"));
}

#[test]
fn games_count_for_board_prizes_and_ratings() {
    let hall = league("--system round-robin --boards 2", 3, 2);
    play_rounds(&hall, "League", 3);
    assert_eq!(
        rows(&hall, "standings --board 2", "name points games percentage"),
        "A2:2:2:100 B2:1:2:50 C2:0:2:0"
    );
    let changes = hall.json("rating list");
    let change = |name| changes.iter().find(|row| row["name"] == name).unwrap()["change"].as_f64();
    assert!(change("A1") > Some(0.0) && change("C2") < Some(0.0));
}

#[test]
fn every_language_has_words_for_teams() {
    let hall = league(SWISS, 3, 2);
    play_rounds(&hall, "League", 1);
    for (language, word) in
        [("kk", "Матч"), ("ru", "Матч"), ("ky", "Матч"), ("cs", "Zápas"), ("tr", "Maç")]
    {
        assert!(hall.ok(&format!("--lang {language} matches")).stdout.contains(word));
        let log = hall.ok(&format!("--lang {language} log")).stdout;
        assert!(!log.contains("log-") && !log.contains("teams"), "{log}");
    }
}
