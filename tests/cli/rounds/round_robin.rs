//! Round robins.

use insta::assert_snapshot;

use super::{boards, event, play_rounds};
use crate::support::Hall;

#[test]
fn the_whole_schedule_can_be_opened_at_once() {
    let hall = event("--system round-robin", 5);
    hall.ok("pair");
    hall.ok("pair --all-rounds");
    let rounds = [1, 2, 3, 4, 5].map(|round| boards(&hall, &format!("pairings --round {round}")));
    assert_snapshot!(rounds.join("\n"), @"
    1:2-5 2:3-4 1:free
    1:5-3 2:1-2 4:free
    1:3-1 2:4-5 2:free
    1:1-4 2:2-3 5:free
    1:4-2 2:5-1 3:free
    ");
    assert_eq!(hall.json("pairings")[2]["bye_points"], 0);
    hall.ok("result 1 1-0 --round 4");
    hall.refused_as("refused", "pair");
}

#[test]
fn a_double_round_robin_swaps_two_rounds_unless_told_not_to() {
    let schedule = |flags| {
        boards(&event(&format!("--system double-round-robin {flags}"), 4), "pair --all-rounds")
    };
    let second_cycle = "1:4-1 2:3-2 1:3-4 2:2-1 1:4-2 2:1-3";
    assert_eq!(schedule(""), format!("1:1-4 2:2-3 1:2-4 2:3-1 1:4-3 2:1-2 {second_cycle}"));
    assert_eq!(
        schedule("--swap-before-second-cycle no"),
        format!("1:1-4 2:2-3 1:4-3 2:1-2 1:2-4 2:3-1 {second_cycle}")
    );
}

#[test]
fn someone_who_leaves_forfeits_the_remaining_games() {
    let hall = event("--system round-robin", 4);
    play_rounds(&hall, "Open", 1);
    hall.ok("player withdraw Erlan");
    assert_eq!(boards(&hall, "pair --all-rounds"), "1:4-3=0-1f 2:1-2 1:2-4=1-0f 2:3-1");
    hall.ok("unpair --round 2");
    hall.ok("pair --all-rounds");

    hall.ok("player withdraw Aidos");
    assert_snapshot!(hall.ok("forfeit Aidos"), @"Aidos forfeits 2 games");
    assert_eq!(boards(&hall, "pairings --round 2"), "1:4-3=0-1f 2:1-2=0-1f");
    hall.refused_as("refused", "forfeit Aidos");
}

#[test]
fn the_table_is_drawn_for_those_who_start() {
    let hall = event("--system round-robin --check-in yes", 6);
    hall.ok("player check-in 1 3 4 5 6");
    hall.ok("player withdraw Erlan");
    assert_snapshot!(hall.ok("pair"), @"
    Paired round 1 of Open on 2 boards
    warning: 2 players have withdrawn or not checked in, and are taken off the start list: Bolat and Erlan
    Open · Round 1

     Board   No.   White   No.   Black    Result
    ─────────────────────────────────────────────
         1     1   Aidos     4   Kanat
         2     2   Dana      3   Gulnar
    ");
    assert_eq!(hall.json("tournament list")[0]["rounds"], 3);
}

#[test]
fn lots_give_the_numbers_until_round_1() {
    let hall = event("--system round-robin", 4);
    let names =
        |command| hall.json(command).iter().map(|row| row["name"].clone()).collect::<Vec<_>>();
    assert_snapshot!(hall.refused("lots Dana Aidos"), @"
    error: the order leaves out Bolat and Erlan
    hint: name every player, from the one who drew number 1
    ");
    assert_eq!(names("lots 3 Erlan 1 2"), ["Dana", "Erlan", "Aidos", "Bolat"]);
    let drawn = names("lots");
    hall.ok("player edit Bolat --rating 2600");
    assert_eq!(names("player list"), drawn);
    hall.ok("pair");
    assert_snapshot!(hall.refused("lots") + &hall.refused("seat swap 1 2"), @"
    error: start numbers cannot be drawn once round 1 is paired
    hint: toguz unpair --round 1
    error: the pairs of Open follow from its start numbers, and are not changed by hand
    hint: before round 1, toguz lots sets the numbers; later, toguz postpone puts a game off
    ");
}

#[test]
fn a_schedule_past_the_limit_of_rounds_is_refused() {
    let hall = event("--system double-round-robin", 0);
    let rows: String =
        (1..=51).map(|number| format!("Player {number},{}\n", 1000 + number)).collect();
    hall.write("large.csv", format!("name,rating\n{rows}"));
    hall.ok("player import large.csv");
    assert_snapshot!(hall.refused("pair"), @"
    error: these players (51) need more rounds (102) than the limit of 99
    hint: split the field into groups, or play a Swiss: toguz tournament set --system swiss
    ");
}

/// Imports rounds such as `AB CD`, all won by White.
fn begun_elsewhere(rounds: &[&str]) -> Hall {
    let games = (1..).zip(rounds).flat_map(|(round, games)| {
        games.split(' ').map(move |game| {
            let (white, black) = game.split_at(1);
            format!("[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"1-0\"]\n\n1-0\n\n")
        })
    });
    let hall = Hall::new();
    hall.write("Open.pgn", games.collect::<String>());
    hall.ok("import Open.pgn --system round-robin");
    hall
}

#[test]
fn a_round_robin_that_began_by_another_table_is_played_out() {
    for (rounds, total, games) in
        [(&["AB CD", "AC DB"][..], 3, 6), (&["AD BE CF", "EA FB DC", "AF BD CE"], 6, 15)]
    {
        let hall = begun_elsewhere(rounds);
        while hall.json("status")[0]["state"] == "ready" {
            play_rounds(&hall, "Open", 1);
        }
        let status = &hall.json("status")[0];
        assert_eq!((&status["state"], &status["rounds"]), (&"finished".into(), &total.into()));
        let boards = hall.json("pairings --all-rounds");
        let pair = |row: &serde_json::Value| {
            Some(1 << row["white_number"].as_u64()? | 1 << row["black_number"].as_u64()?)
        };
        let mut pairs: Vec<u32> = boards.iter().filter_map(pair).collect();
        assert_eq!(pairs.len(), games);
        pairs.sort_unstable();
        pairs.dedup();
        assert_eq!(pairs.len(), games);
        hall.ok("doctor");
    }
}
