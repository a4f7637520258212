//! The roll, of one tournament and of the whole event.

use super::support::Desk;
use crate::players::{games, play_round, points, shown, swiss};
use crate::support::Hall;

fn statuses(hall: &Hall, tournament: &str) -> String {
    shown(hall, &format!("-t '{tournament}' player list"), &["name", "status"])
}

#[test]
fn an_assistant_ticks_players_off_and_can_do_no_more() {
    let hall = swiss();
    let desk = Desk::start(&hall);
    let dana = desk.assistant("Dana", &[]);
    dana.submit("/tournament-1/check-in", &[("players[]", "1"), ("players[]", "2")]);
    let missing = dana.get("/tournament-1/check-in?missing=true");
    assert!(missing.text().contains("Kazan Dana Erlan") && !missing.text().contains("Asan"));
    assert!(!dana.page("/tournament-1/check-in").contains("formaction"));
    for path in ["check-in/out", "check-in/roll", "byes", "withdraw", "players"] {
        assert_eq!(dana.post(&format!("/tournament-1/{path}"), &[]).status, 403, "{path}");
    }
    hall.ok("pair");
    dana.submit("/tournament-1/check-in", &[("players[]", "3"), ("late_points", "full")]);
    assert!(points(&hall).contains("Dana 0"), "{}", points(&hall));
}

#[test]
fn not_today_is_one_round_and_has_left_is_for_good() {
    let hall = swiss();
    play_round(&hall);
    let desk = Desk::start(&hall);
    assert_eq!(desk.chief.post("/tournament-1/check-in/roll", &[("round", "1")]).status, 409);
    desk.chief.submit("/tournament-1/check-in/roll", &[("round", "2")]);
    desk.chief.submit("/tournament-1/check-in", &[("players[]", "1"), ("players[]", "2")]);
    desk.chief.submit("/tournament-1/byes", &[("players[]", "3"), ("round", "2")]);
    desk.chief.submit("/tournament-1/withdraw", &[("player", "4"), ("from", "2")]);
    let page = desk.chief.page("/tournament-1/check-in");
    assert!(
        page.contains("id=\"called-3\" class=\"not-today\"")
            && page.contains("id=\"called-4\" class=\"left\"")
    );

    play_round(&hall);
    assert_eq!(games(&hall, "pairings").matches(',').count(), 1, "one game, and the bye of Dana");
    let page = desk.chief.page("/tournament-1/check-in");
    assert!(
        !page.contains("class=\"not-today\"") && page.contains("id=\"called-4\" class=\"left\"")
    );
    desk.chief.submit("/tournament-1/rejoin", &[("player", "4")]);
    assert!(!desk.chief.page("/tournament-1/check-in").contains("class=\"left\""));
}

#[test]
fn the_absent_sit_out_together_or_are_removed() {
    let hall = swiss();
    let desk = Desk::start(&hall);
    desk.chief.submit(
        "/tournament-1/check-in",
        &[("players[]", "1"), ("players[]", "2"), ("players[]", "3")],
    );
    desk.chief.submit("/tournament-1/check-in/out", &[("players[]", "3")]);
    let absent = [("players[]", "3"), ("players[]", "4"), ("round", "1"), ("points", "half")];
    assert!(
        desk.chief
            .submit("/tournament-1/byes", &absent)
            .text()
            .contains("Dana and Erlan each have")
    );
    desk.chief.submit("/tournament-1/byes/cancel", &[("player", "3"), ("round", "1")]);
    desk.chief.submit("/tournament-1/remove-absent", &[]);
    assert_eq!(statuses(&hall, "Open"), "Asan playing, Bolat playing, Erlan absent");
}

#[test]
fn a_delegation_and_a_latecomer_arrive_in_every_tournament_of_theirs() {
    let hall = Hall::new();
    hall.write(
        "all.csv",
        "name,region,born,sex\nAsan,North,2016,m\nBolat,North,2016,m\nErlan,South,2016,m\n",
    );
    hall.ok("people import all.csv");
    hall.ok("people split --ages 12 --year 2026 --speeds classic,blitz --system swiss --rounds 3");
    let desk = Desk::start(&hall);
    let of_one = desk.assistant("Dana", &[("tournaments[]", "1")]);
    assert_eq!(of_one.post("/check-in", &[("people[]", "1")]).status, 422);

    assert!(desk.chief.get("/check-in").text().contains("North 0/2"));
    desk.chief.submit("/check-in", &[("people[]", "1"), ("people[]", "2"), ("people[]", "3")]);
    desk.chief.submit("/check-in/out", &[("people[]", "3")]);
    desk.chief.submit("/check-in/withdraw", &[("people[]", "2")]);
    let latecomer =
        [("facts[name]", "Gani"), ("facts[born]", "2015"), ("facts[sex]", "m"), ("enter", "true")];
    desk.chief.submit("/people", &latecomer);
    assert!(desk.chief.page("/people/2").contains("action=\"/check-in/rejoin\""));
    desk.chief.submit("/check-in/rejoin", &[("people[]", "2")]);
    desk.chief.submit("/check-in/withdraw", &[("people[]", "2")]);
    for tournament in ["U12 classic", "U12 blitz"] {
        assert_eq!(
            statuses(&hall, tournament),
            "Asan playing, Bolat withdrawn, Erlan absent, Gani playing"
        );
    }
}
