use insta::assert_snapshot;

use super::{column, entered, paired};
use crate::support::Hall;

#[test]
fn with_several_tournaments_one_must_be_chosen() {
    let hall = Hall::new();
    for name in ["Boys U10", "Boys U14", "Boys"] {
        hall.ok(&format!("new '{name}' --system swiss --rounds 5"));
    }
    assert_snapshot!(hall.refused("player add Bolat"), @"
    error: this event has several tournaments (3), and none is chosen
      Boys U10
      Boys U14
      Boys
    hint: choose one with -t and its name, or a part of it
    ");
    assert_snapshot!(hall.refused("player add Bolat -t U1"), @"
    error: “U1” fits several tournaments (2)
      Boys U10
      Boys U14
    hint: choose one with -t and its name, or a part of it
    ");
    hall.ok("player add Bolat -t u14");
    hall.ok("-t boys player add Emre");
    assert_eq!(column(&hall.json("tournament list"), "players"), ["0", "1", "1"]);
    hall.refused_as("refused", "new BOYS --system swiss");
    hall.refused_as("refused", "-t U10 tournament rename 'Boys U14'");
}

#[test]
fn settings_that_cannot_be_run_are_refused() {
    let hall = Hall::new();
    assert_snapshot!(hall.refused("new Club --system round-robin --rounds 5"), @"
    error: only a Swiss has a chosen number of rounds
    hint: leave out --rounds: the size of the field decides
    ");
    hall.refused_as("invalid", "new ' ' --system swiss");
    hall.refused_as("too-large", &format!("new {} --system swiss", "x".repeat(201)));
    for points in ["1,0,5,0", "0,0.5,1", "1,0.5", "1,0.5,-1"] {
        assert_eq!(
            hall.run(&format!("new Open --system swiss --points {points}")).code,
            2,
            "{points}"
        );
    }
}

#[test]
fn what_a_paired_round_rests_on_is_fixed() {
    let hall = paired();
    hall.refused_as("refused", "tournament set --check-in yes");
    hall.refused_as("refused", "tournament set --acceleration baku");
    assert_snapshot!(hall.refused("tournament set --system round-robin"), @"
    error: --system cannot change once a round is paired
    hint: take the rounds back with toguz unpair, or make a new tournament
    ");
    assert_snapshot!(hall.ok("tournament set --rounds 2 --timetable '1=21.03.2026 10:00,2=15:30'"), @"Changed the settings of Open: --rounds 2 --timetable 1=2026-03-21 10:00,2=2026-03-21 15:30");
    assert_snapshot!(hall.ok("tournament set --rounds 2"), @"No setting changed");
}

#[test]
fn status_names_the_next_command() {
    let hall = entered();
    let next = || column(&hall.json("status"), "next").join("; ");
    assert_eq!(next(), "toguz pair");
    hall.ok("tournament set --rounds 1");
    hall.ok("pair");
    hall.ok("result 2 1-0");
    hall.ok("new 'Girls U10' --system round-robin");
    assert_snapshot!(hall.ok("status"), @r#"
    Status

     Tournament   Players   Round   State                              Next command
    ───────────────────────────────────────────────────────────────────────────────────────────────────────────
     Open               6     1/1   round 1 waits for boards 1 and 3   toguz -t Open enter
     Girls U10          0       0   waiting for players                toguz -t "Girls U10" player import FILE
    "#);
    hall.pipe("enter -t Open", "1+\n3+\n");
    assert!(next().starts_with("toguz -t Open publish site"));
}
