//! `pair` and `pairings` in a Swiss.

use insta::assert_snapshot;

use super::{boards, event, favourites_win, play_rounds};

#[test]
fn a_round_is_listed_by_board_by_name_and_for_programs() {
    let hall = event("--system swiss --rounds 3 --timetable '2=2026-03-21 15:00'", 6);
    play_rounds(&hall, "Open", 1);
    hall.ok("bye Bolat --round 2 --points half");
    assert_snapshot!(hall.ok("pair"), @"
    Paired round 2 of Open on 2 boards
    Open · Round 2 · 2026-03-21 at 15:00

     Board   No.   White   Pts   No.   Black            Pts   Result
    ─────────────────────────────────────────────────────────────────
         1     3   Dana      1     1   Aidos              1
         2     4   Erlan     0     5   Gulnar             0
               6   Kanat     0         bye                       1
               2   Bolat     1         half-point bye           0.5
    ");
    assert_snapshot!(hall.ok("pairings --by-name"), @"
    Open · Round 2, by name · 2026-03-21 at 15:00

     Name     No.   Club    Board   Colour   Opponent
    ──────────────────────────────────────────────────────────────
     Aidos      1   North       1   Black    Dana
     Bolat      2   South                    half-point bye (0.5)
     Dana       3   North       1   White    Aidos
     Erlan      4   South       2   White    Gulnar
     Gulnar     5   North       2   Black    Erlan
     Kanat      6   South                    bye (1)
    ");
    assert_snapshot!(hall.ok("pairings --round 1 --format json"), @r#"
    [
      {"round":1,"board":1,"white_number":1,"white":"Aidos","black_number":4,"black":"Erlan","result":"1-0","postponed":false,"by_hand":false,"bye":null,"bye_points":null},
      {"round":1,"board":2,"white_number":5,"white":"Gulnar","black_number":2,"black":"Bolat","result":"0-1","postponed":false,"by_hand":false,"bye":null,"bye_points":null},
      {"round":1,"board":3,"white_number":3,"white":"Dana","black_number":6,"black":"Kanat","result":"1-0","postponed":false,"by_hand":false,"bye":null,"bye_points":null}
    ]
    "#);
}

#[test]
fn a_round_needs_two_players() {
    let hall = event("--system swiss --rounds 1", 0);
    let mut refusals = hall.refused("pair");
    for step in ["add Aidos", "add Bolat", "withdraw Aidos", "withdraw Bolat"] {
        hall.ok(&format!("player {step}"));
        if step != "add Bolat" {
            refusals += &hall.refused("pair");
        }
    }
    assert_snapshot!(refusals, @r#"
    error: Open has no players
    hint: toguz player add "Aidos Serikov"
    error: Open has only one player, and a round needs two
    hint: toguz player add "Aidos Serikov"
    error: only one player is present for round 1, and a round needs two
    hint: toguz player list shows who has withdrawn, has a bye or has not checked in
    error: every player is absent from round 1
    hint: toguz player list shows who has withdrawn, has a bye or has not checked in
    "#);
}

#[test]
fn a_round_is_paired_only_in_its_turn() {
    let hall = event("--system swiss --rounds 2", 8);
    assert_snapshot!(hall.refused("pair --round 2") + &hall.refused("pair --all-rounds"), @"
    error: round 2 cannot be paired yet: the next round is 1
    hint: toguz pair --round 1
    error: only a round robin can open all its rounds at once: here each round depends on the results before it
    hint: toguz pair
    ");
    hall.ok("pair --round 1");
    hall.ok("result 2 1-0");
    assert_snapshot!(hall.refused("pair") + &hall.refused("pair --round 1"), @"
    error: round 1 still has no result on boards 1, 3 and 4
    hint: toguz result 1 1-0
    error: round 1 is already paired
    hint: toguz pairings --round 1
    ");
    favourites_win(&hall, "Open");
    play_rounds(&hall, "Open", 1);
    assert_snapshot!(hall.refused("pair"), @"
    error: every round is paired: round 2 is the last
    hint: toguz standings shows the places, and toguz tournament set --rounds 3 adds a round
    ");
}

#[test]
fn a_dry_run_shows_the_round_and_stores_nothing() {
    let hall = event("--system swiss", 7);
    let file = || std::fs::read(hall.path("event.toguz")).unwrap();
    let (before, foreseen) = (file(), boards(&hall, "pair --dry-run"));
    assert!(file() == before);
    assert_eq!(boards(&hall, "pair"), foreseen);
}

#[test]
fn a_swiss_without_rounds_gets_a_number_that_suits_its_field() {
    let hall = event("--system swiss", 10);
    assert_snapshot!(hall.ok("pair").stderr, @"
    Paired round 1 of Open on 5 boards
    No number of rounds was set, so toguz takes 5 for a field of 10. To change it: toguz tournament set --rounds N
    ");
    assert_eq!(hall.json("tournament list")[0]["rounds"], 5);
}

#[test]
fn doubtful_numbers_of_rounds_are_pointed_out() {
    let hall = event("--system swiss --rounds 7", 6);
    let commands = [
        "pair",
        "tournament set --rounds 5",
        "new Long --system swiss --rounds 15",
        "new Even --system swiss --rounds 6 --rules kazakhstan",
    ];
    assert_snapshot!(commands.map(|command| hall.ok(command).stderr).concat(), @"
    Paired round 1 of Open on 3 boards
    warning: too many rounds (7) for the players (6): after round 5 everyone has met everyone; change it with toguz tournament set --rounds N
    Changed the settings of Open: --rounds 5
    warning: so many rounds (5) for so few players (6) may leave a late round with no legal pairing; play at most 4, or a round robin
    Created Long (Swiss system)
    warning: so many rounds (15) need a field of at least 27, or a late round may have no legal pairing
    Created Even (Swiss system)
    warning: the Kazakh rules ask for an odd number of rounds, and 6 is even
    ");
}

#[test]
fn those_who_may_not_be_there_are_named() {
    let hall = event("--system swiss --rounds 3 --check-in yes", 6);
    hall.ok("player check-in 1 2 3 4");
    assert_snapshot!(hall.ok("pair").stderr, @"
    Paired round 1 of Open on 2 boards
    warning: 2 players have not checked in, and are left out: Gulnar and Kanat
    ");
    hall.ok("result 1 1-0f");
    hall.ok("result 2 1-0");
    hall.ok("player check-in 5 6");
    assert_snapshot!(hall.ok("pair").stderr, @"
    Paired round 2 of Open on 3 boards
    warning: 1 player who forfeited round 1 is paired again: Dana; if anyone has gone home, use toguz unpair and toguz player withdraw, and pair again
    ");
}

#[test]
fn a_dead_end_is_passed_only_when_asked_and_is_logged() {
    let hall = event("--system swiss --rounds 2", 2);
    play_rounds(&hall, "Open", 1);
    assert!(hall.refused("pair").contains("--allow-breach"));
    hall.ok("pair --allow-breach");
    let logged = "with 1 breach: Bolat (2) and Aidos (1) have already played each other";
    assert!(hall.ok("log").stdout.contains(logged));
}

#[test]
fn boards_begin_at_the_first_and_a_fixed_board_is_kept() {
    let hall = event("--system swiss --rounds 3 --first-board 21", 8);
    hall.ok("player edit Erlan --board 22");
    hall.ok("player edit Nurlan --board 5");
    hall.ok("player edit Madina --board 21");
    assert_snapshot!(boards(&hall, "pair --dry-run"), @"5:8-4 21:3-7 22:1-5 23:6-2");
    assert_snapshot!(hall.ok("pair").stderr, @"
    Paired round 1 of Open on 4 boards
    warning: Erlan has the fixed board 22, and sits at board 5
    ");
}

#[test]
fn a_postponed_game_is_a_draw_until_its_result_comes() {
    let (postponed, drawn) = (event("--system swiss", 8), event("--system swiss", 8));
    for (hall, first_board) in [(&postponed, "postpone 1"), (&drawn, "result 1 1/2-1/2")] {
        for command in ["pair", first_board, "result 2 1-0", "result 3 1-0", "result 4 0-1"] {
            hall.ok(command);
        }
    }
    assert_snapshot!(drawn.refused("postpone 1"), @"
    error: board 1 already has a result (1/2-1/2)
    hint: toguz pairings --round 1
    ");
    postponed.ok("postpone 1 --cancel");
    postponed.refused_as("refused", "pair");
    postponed.ok("postpone 1");
    assert_eq!(boards(&postponed, "pair"), boards(&drawn, "pair"));
    postponed.ok("result 1 0-1 --round 1");
    assert_eq!(postponed.json("pairings --round 1")[0]["postponed"], false);
}

#[test]
fn baku_keeps_its_line_when_someone_enters_late() {
    let hall = event("--system swiss --rounds 5 --acceleration baku", 8);
    assert_eq!(boards(&hall, "pair"), "1:1-3 2:4-2 3:5-7 4:8-6");
    hall.ok("player add Zere --rating 2500");
    let exported = hall.ok("trf export").stdout;
    let held: Vec<_> = exported.lines().filter(|line| line.starts_with("250")).collect();
    assert_snapshot!(held.join("\n"), @"
    250       1.0   1   2    1    5
    250       0.5   3   3    1    5
    ");
}

#[test]
fn settings_that_cannot_be_run_are_refused() {
    let hall = event("--system swiss", 0);
    let commands = [
        "tournament set --acceleration baku --points 3,1,0",
        "new Club --system round-robin --acceleration baku",
        "tournament set --match-games 2",
    ];
    assert_snapshot!(commands.map(|command| hall.refused(command)).concat(), @"
    error: Baku acceleration needs a win worth two draws and a loss worth nothing, and the points are 3,1,0
    hint: give --acceleration none, or play a Swiss with --points 1,0.5,0 or 2,1,0
    error: only a Swiss can be accelerated
    hint: give --acceleration none, or play a Swiss with --points 1,0.5,0 or 2,1,0
    error: only a knockout has matches of several games
    hint: leave out --match-games; a double round robin gives each pair two games
    ");
}

#[test]
fn the_exit_code_tells_whether_the_round_was_stored() {
    let hall = event("--system swiss --rounds 3", 4);
    hall.refused_as("invalid", "pair -o wall.unknown");
    hall.write("taken", "");
    hall.refused_as("disk", "pair --dry-run -o taken/wall.csv");
    assert!(hall.ok("pair -o taken/wall.csv").stderr.contains("the change is stored"));
    assert_eq!(hall.json("pairings").len(), 2);
}
