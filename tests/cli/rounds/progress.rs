//! What `status` says comes next, and rounds that are held back.

use insta::assert_snapshot;

use super::{event, favourites_win, play_rounds};
use crate::support::Hall;

fn state(hall: &Hall) -> String {
    let status = &hall.json("status")[0];
    format!("{}: {}", status["state"].as_str().unwrap(), status["next"].as_str().unwrap())
}

#[test]
fn a_knockout_waits_for_a_postponed_game_and_a_swiss_only_lists_it() {
    let [knockout, swiss] = ["--system knockout", "--system swiss --rounds 3"].map(|settings| {
        let hall = event(settings, 4);
        for command in ["pair", "result 1 1-0", "postpone 2"] {
            hall.ok(command);
        }
        hall
    });
    assert_eq!(state(&knockout), "playing: toguz enter");
    assert_eq!(state(&swiss), "ready: toguz pair");
    swiss.ok("pair");
    assert_snapshot!(swiss.ok("status").stdout.lines().last().unwrap(), @"Open: Round 1, board 2 is postponed: Erlan – Bolat.");
}

#[test]
fn a_final_that_is_won_early_finishes_the_tournament() {
    let hall = event("--system knockout --match-games 3", 2);
    play_rounds(&hall, "Open", 2);
    assert_eq!(state(&hall), "finished: toguz publish site");
}

#[test]
fn a_round_that_nobody_would_play_is_not_called_ready() {
    let hall = event("--system swiss --rounds 3", 2);
    hall.ok("player withdraw Aidos");
    assert_eq!(state(&hall), "entry: toguz player list");
}

#[test]
fn a_held_round_reaches_the_site_when_it_is_released_or_begun() {
    let hall = event("--system swiss --rounds 3", 6);
    let is_published = |round: u8| {
        hall.ok("publish site");
        hall.path(format!("site/tournament-1/round-{round}.html")).exists()
    };
    assert!(hall.ok("pair --hold").stderr.contains("To show it: toguz hold --release"));
    assert!(!is_published(1));
    hall.ok("hold --release");
    assert!(is_published(1));
    favourites_win(&hall, "Open");
    hall.refused_as("refused", "hold");

    hall.ok("pair");
    hall.ok("hold");
    assert_eq!(hall.json("status")[0]["held_round"], 2);
    assert!(is_published(1) && !is_published(2));
    hall.ok("result 1 1-0");
    assert!(is_published(2));
}
