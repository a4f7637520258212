//! Pairing teams, in every system and by hand.

use super::{TEAMS, add_tournament, enter, league, matches, play_rounds, rows};
use crate::support::Hall;

const SWISS: &str = "--system swiss --boards 2 --rounds 4";

#[test]
fn a_swiss_gives_the_odd_team_a_drawn_match() {
    let hall = league(SWISS, 5, 2);
    hall.ok("pair");
    let keys = "round match white_number white black_number black white_points black_points";
    assert_eq!(
        rows(&hall, "matches", keys),
        "1:1:1:Almaty:3:Cheb:0:0 1:2:4:Dubai:2:Bishkek:0:0 1:-:5:Erzurum:-:-:1:-"
    );
    hall.refused_as("refused", "pair");
}

#[test]
fn a_round_robin_follows_the_berger_tables_and_a_team_that_leaves_forfeits() {
    let hall = league("--system double-round-robin --boards 2", 4, 2);
    play_rounds(&hall, "League", 1);
    assert_eq!(matches(&hall), "1:4 2:3");
    hall.refused_as("refused", "team add Late L1 L2");
    hall.ok("team withdraw Almaty");
    hall.ok("pair --all-rounds");
    let round = |round| rows(&hall, &format!("matches --round {round}"), "white black result");
    assert_eq!(round(2), "Bishkek:Dubai:- Cheb:Almaty:1-0f");
    hall.ok("team forfeit Dubai --onwards");
    assert_eq!(round(2), "Bishkek:Dubai:1-0f Cheb:Almaty:1-0f");
    assert!(!round(6).contains(":-"), "{}", round(6));
}

#[test]
fn a_drawn_match_of_a_knockout_goes_to_board_count_top_boards_and_the_arbiter() {
    // Almaty has White on the odd boards.
    for (results, winner) in [
        ("0-1 0-1 1-0 0-1", Some("Almaty")),
        ("0-1 0-1 1-0 1-0", Some("Bishkek")),
        ("1/2-1/2 1-0 1-0 1/2-1/2", Some("Bishkek")),
        ("1-0 1-0 0-1 0-1", Some("Almaty")),
        ("1/2-1/2 1/2-1/2 1/2-1/2 1/2-1/2", None),
    ] {
        let hall = league("--system knockout --boards 4", 2, 4);
        hall.ok("pair");
        enter(&hall, results);
        match winner {
            Some(_) => hall.refused_as("refused", "advance Almaty"),
            None => drop(hall.ok("advance Bishkek --by lots")),
        }
        let first = &hall.json("standings")[0];
        assert_eq!(first["name"], winner.unwrap_or("Bishkek"), "{results}");
    }
}

#[test]
fn groups_send_their_best_teams_to_a_final_with_their_squads() {
    let hall = Hall::new();
    let settings = "--system round-robin --boards 2 --match-points 3,1,0";
    for (group, teams) in [("North", &TEAMS[..3]), ("South", &TEAMS[3..6])] {
        add_tournament(&hall, group, settings, teams, 3);
        play_rounds(&hall, group, 3);
    }
    hall.ok("-t North team edit Almaty --coach Serik");
    hall.ok("qualify Final --best 2 --from North --from South --system knockout");
    assert_eq!(
        rows(&hall, "-t Final team list", "name players coach"),
        "Almaty:A1,A2,A3:Serik Dubai:D1,D2,D3:- Bishkek:B1,B2,B3:- Erzurum:E1,E2,E3:-"
    );
    play_rounds(&hall, "Final", 2);
    assert_eq!(rows(&hall, "-t Final standings", "name").split(' ').next(), Some("Almaty"));
    assert_eq!(hall.json("people list").len(), 18);
    hall.refused_as("refused", "qualify Solo --best 2 --from North --system swiss --boards none");
}

#[test]
fn matches_are_changed_by_hand_and_teams_kept_apart() {
    let hall = league(SWISS, 6, 2);
    hall.ok("apart add --group Twins Almaty Dubai");
    hall.ok("pair");
    assert_eq!(matches(&hall), "1:5 4:2 3:6");
    hall.refused_as("refused", "seat swap Erzurum Dubai");
    hall.ok("seat swap Erzurum Fethiye");
    assert_eq!(matches(&hall), "1:6 4:2 3:5");
    assert_eq!(rows(&hall, "pairings", "white black"), "A1:F1 F2:A2 D1:B1 B2:D2 C1:E1 E2:C2");
    hall.ok("unpair");
    hall.ok("pair --board Bishkek Almaty");
    assert!(matches(&hall).starts_with("2:1"));
}

#[test]
fn a_dead_end_names_the_teams_and_has_a_way_out() {
    let hall = league(SWISS, 4, 2);
    play_rounds(&hall, "League", 3);
    let said = hall.refused("pair");
    assert!(said.contains("Almaty (1)") && said.contains("--allow-breach"), "{said}");
    assert!(hall.ok("pair --allow-breach").to_string().contains("already played each other"));
}

#[test]
fn a_pairing_is_explained_by_the_rules_for_teams() {
    let hall = league(SWISS, 7, 2);
    play_rounds(&hall, "League", 1);
    let rules = |asked: &str| rows(&hall, &format!("explain pairing {asked}"), "rule players");
    assert!(rules("Almaty").contains("order:2,3,5,6 "), "{}", rules("Almaty"));
    assert!(rules("Almaty").ends_with("colour 1:"));
    assert!(rules("Gent").ends_with("bye:"));
    hall.ok("pair");
    assert!(rules("Almaty --against Dubai").ends_with("C1:4"));
    assert!(
        hall.ok("explain pairing Gent").stdout.contains("Taken up from a lower score: Gent (7)")
    );
    for language in ["kk", "ru", "ky", "cs", "tr"] {
        let told = hall.ok(&format!("--lang {language} explain pairing Gent")).stdout;
        assert!(told.contains("Gent (7)") && !told.contains("team-") && !told.contains("because"));
    }
}
