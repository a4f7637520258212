//! Before a round: pairing, explaining, moving by hand, holding back and printing.

use super::support::{Answer, Desk};
use crate::rounds::{add_tournament, boards, event, favourites_win, play_rounds};
use crate::support::Hall;

const PAIR: &str = "/tournament-1/pair";
const PAIRINGS: &str = "/tournament-1/pairings";

/// The first address on the page that holds this text.
#[track_caller]
fn link(page: &Answer, part: &str) -> String {
    let mut links = page.html.split("href=\"").filter_map(|rest| rest.split('"').next());
    let found = links.find(|link| link.contains(part)).unwrap_or_else(|| panic!("no link {part}"));
    found.replace("&amp;", "&").replace("&#x2F;", "/")
}

#[track_caller]
fn shows(page: &Answer, status: u16, words: &[&str]) {
    let text = page.text();
    assert_eq!(page.status, status, "{text}");
    words.iter().for_each(|words| assert!(text.contains(words), "no “{words}” in {text}"));
}

#[test]
fn a_round_is_paired_once_and_leads_on_to_its_papers() {
    for system in ["swiss --rounds 3", "round-robin", "knockout"] {
        let hall = event(&format!("--system {system}"), 6);
        let desk = Desk::start(&hall);
        shows(&desk.chief.get(PAIRINGS), 200, &["Pair round 1", "Aidos"]);
        let paired = desk.chief.submit(PAIR, &[("round", "1")]);
        shows(&paired, 200, &["Paired round 1 of Open", "Print the pairings"]);
        for paper in ["pairings", "names", "slips", "sheets"] {
            shows(&desk.chief.get(&link(&paired, &format!("what={paper}"))), 200, &["Dana"]);
        }
        favourites_win(&hall, "Open");
        shows(&desk.chief.post(PAIR, &[("round", "1")]), 409, &["round 1 is already paired"]);
    }
}

#[test]
fn those_who_may_not_be_there_are_named_before_the_round_is_paired() {
    let hall = event("--system swiss --rounds 3", 6);
    hall.ok("player check-in Aidos Bolat Dana Erlan");
    let desk = Desk::start(&hall);
    shows(&desk.chief.get(PAIRINGS), 200, &["are left out: Gulnar and Kanat", "Pair round 1"]);
    hall.ok("pair");
    hall.pipe("enter", "1 1-0f\n2 1-0\n");
    shows(&desk.chief.get(PAIRINGS), 200, &["forfeited round 1 is paired again: Dana"]);
}

#[test]
fn all_that_are_ready_or_those_ticked_are_paired_in_one_step() {
    let hall = Hall::new();
    for name in ["Men", "Women", "Boys"] {
        add_tournament(&hall, name, "--system swiss --rounds 3", 0);
        for player in ["Aidos", "Dana"] {
            hall.ok(&format!("-t {name} player add '{player} of {name}'"));
        }
    }
    add_tournament(&hall, "Girls", "--system swiss --rounds 3", 0);
    let rounds = || Vec::from_iter(hall.json("status").iter().map(|row| row["round"].clone()));
    let desk = Desk::start(&hall);
    assert_eq!(desk.chief.post("/pair-all", &[("by_ticks", "true")]).status, 422);
    let held = desk.chief.submit("/pair-all", &[("rounds[3]", "1"), ("orders[hold]", "true")]);
    shows(&held, 200, &["Boys Round 1 is held back"]);
    assert_eq!(rounds(), [0, 0, 1, 0]);

    let all = desk.chief.submit("/pair-all", &[]);
    assert_eq!(rounds(), [1, 1, 1, 0]);
    shows(&desk.chief.get(&link(&all, "what=pairings")), 200, &["Men", "Women", "Boys"]);
    hall.ok("undo");
    assert_eq!(rounds(), [0, 0, 1, 0]);
}

#[test]
fn a_move_by_hand_names_each_broken_rule_and_waits_for_a_yes() {
    let hall = event("--system swiss --rounds 3", 4);
    play_rounds(&hall, "Open", 1);
    hall.ok("pair");
    let desk = Desk::start(&hall);
    let seat = desk.chief.get(&link(&desk.chief.get(PAIRINGS), "pairings/2/1"));
    shows(&seat, 200, &["Aidos (1)", "Colours", "Change by hand"]);
    shows(&desk.chief.get("/tournament-1/pairings/2/1?against=3"), 200, &["would be a rematch"]);

    let (seen, before) = (seat.field("seen"), boards(&hall, "pairings"));
    let mut form = vec![("how", "pair"), ("player", "1"), ("other", "3"), ("seen", &seen)];
    let refused = desk.chief.post("/tournament-1/rearrange", &form);
    shows(&refused, 422, &["Aidos (1) and Dana (3)", "Bolat (2)", "do it all the same"]);
    assert_eq!(boards(&hall, "pairings"), before);
    form.push(("force", "true"));
    desk.chief.submit("/tournament-1/rearrange", &form);
    assert!(boards(&hall, "pairings").contains(":1-3"));
    assert_eq!(desk.chief.post("/tournament-1/unpair", &[("seen", &seen)]).status, 409);
}

#[test]
fn a_latecomer_is_offered_the_seat_against_the_bye() {
    let hall = event("--system swiss --rounds 3", 3);
    hall.ok("pair");
    hall.ok("player add Zere");
    let desk = Desk::start(&hall);
    shows(&desk.chief.get(PAIRINGS), 200, &["No seat in this round: Zere"]);
    shows(&desk.chief.get("/tournament-1/pairings/1/4"), 200, &["Seat against the player who has"]);
    desk.chief.submit("/tournament-1/rearrange", &[("how", "late"), ("player", "4")]);
    assert_eq!(hall.json("pairings").iter().filter(|row| row["board"].is_number()).count(), 2);
}

#[test]
fn a_dead_end_says_why_and_offers_the_way_through() {
    let hall = event("--system swiss --rounds 3", 4);
    let desk = Desk::start(&hall);
    let three = [("players[]", "1"), ("players[]", "2"), ("players[]", "3")];
    let group = [&[("who", "group"), ("name", "<Triplets>")], &three[..]].concat();
    desk.chief.submit("/tournament-1/apart", &group);
    let refused = desk.chief.post(PAIR, &[("round", "1"), ("_page", PAIRINGS), ("_form", "pair")]);
    shows(&refused, 422, &["Pair round 1", "pair with that breach"]);
    assert_eq!(refused.field("orders[allow_breach]"), "true");
    shows(&desk.chief.submit(PAIR, &[("orders[allow_breach]", "true")]), 200, &["1 breach"]);

    let apart = desk.chief.get("/tournament-1/pairings/apart");
    assert!(apart.html.contains("&lt;Triplets&gt;") && !apart.html.contains("<Triplets>"));
    let seen = apart.field("seen");
    desk.chief.submit("/tournament-1/apart/remove", &[("number", "1"), ("seen", &seen)]);
    assert_eq!(hall.json("apart list")[0]["last_round"], 1);
}

#[test]
fn a_held_round_reaches_the_hall_only_when_it_is_shown() {
    let hall = event("--system swiss --rounds 3", 4);
    let desk = Desk::start(&hall);
    let in_the_hall = || desk.anyone().get("/site/tournament-1/round-1.html").status;
    shows(&desk.chief.submit(PAIR, &[("orders[hold]", "true")]), 200, &["Show it to the hall"]);
    assert_eq!(in_the_hall(), 404);
    desk.chief.submit("/tournament-1/hold", &[("release", "true"), ("round", "1")]);
    assert_eq!(in_the_hall(), 200);
}

#[test]
fn taking_back_a_round_with_results_asks_first_and_says_how_many() {
    let hall = event("--system swiss --rounds 3", 4);
    play_rounds(&hall, "Open", 1);
    let desk = Desk::start(&hall);
    shows(&desk.chief.post("/tournament-1/unpair", &[("round", "1")]), 422, &["2 results"]);
    let again = desk.chief.submit("/tournament-1/unpair", &[("round", "1"), ("force", "true")]);
    shows(&again, 200, &["Pair round 1"]);
}

#[test]
fn lots_from_the_hall_give_the_numbers() {
    let hall = event("--system round-robin", 3);
    let desk = Desk::start(&hall);
    let page = ("_page", "/tournament-1/pairings/lots");
    let drawn =
        |last| [("drawn[1]", "3"), ("drawn[2]", "1"), ("drawn[3]", last), ("_form", "lots"), page];
    let twice = desk.chief.post("/tournament-1/lots", &drawn("1"));
    shows(&twice, 422, &["somebody else has number 1"]);
    assert_eq!(twice.field("drawn[1]"), "3");
    shows(&desk.chief.submit("/tournament-1/lots", &drawn("2")), 200, &["1 Bolat 2 Dana 3 Aidos"]);
}

#[test]
fn a_level_match_is_settled_on_the_bracket() {
    let hall = event("--system knockout", 4);
    hall.ok("pair");
    hall.ok("result 1 =");
    let desk = Desk::start(&hall);
    desk.chief.submit("/tournament-1/forfeit", &[("player", "3")]);
    let bracket = desk.chief.get(&link(&desk.chief.get(PAIRINGS), "bracket"));
    shows(&bracket, 200, &["Who goes on: Aidos or Erlan?"]);
    let on = desk.chief.submit("/tournament-1/advance", &[("winner", "4"), ("method", "lots")]);
    shows(&on, 200, &["Pair round 2"]);
    assert_eq!(hall.json("bracket")[0]["winner"], "Erlan");
}

#[test]
fn a_groups_rapid_waits_for_its_classic() {
    let hall = event("--system swiss --rounds 1", 4);
    hall.ok("tournament repeat Rapid --speed rapid");
    let rounds = || Vec::from_iter(hall.json("status").iter().map(|row| row["round"].clone()));
    let desk = Desk::start(&hall);
    desk.chief.submit("/pair-all", &[]);
    assert_eq!(rounds(), [1, 0]);
    favourites_win(&hall, "Open");
    desk.chief.submit("/pair-all", &[]);
    assert_eq!(rounds(), [1, 1]);
}

#[test]
fn a_game_left_behind_does_not_hide_the_round_in_play() {
    let hall = event("--system round-robin", 4);
    hall.ok("pair --all-rounds");
    for line in ["result 1 1-0 --round 1", "result 1 1-0 --round 2", "postpone 2 --round 2"] {
        hall.ok(line);
    }
    let desk = Desk::start(&hall);
    let open = ["round 1 waits for board 2", "round 3 waits for boards 1 and 2", "postponed"];
    shows(&desk.chief.get("/"), 200, &open);
    shows(&desk.chief.get("/tournament-1/results"), 200, &["Results of round 3"]);
}

#[test]
fn new_points_are_asked_about_though_no_place_changes() {
    let hall = event("--system swiss --rounds 1", 4);
    play_rounds(&hall, "Open", 1);
    let desk = Desk::start(&hall);
    let asked = desk.chief.post("/tournament-1/settings", &[("settings[points]", "2,1,0")]);
    shows(&asked, 422, &["scores the results anew (2)"]);
}
