//! Settings that change in mid-tournament, or in many tournaments at once.

use insta::assert_snapshot;

use super::{add_tournament, event, play_rounds};
use crate::support::Hall;

#[test]
fn all_takes_the_tournaments_whose_names_hold_the_part() {
    let hall = Hall::new();
    for name in ["Men-classic", "Women-classic", "Men-rapid"] {
        add_tournament(&hall, name, "--system swiss --rounds 3", 6);
    }
    assert_snapshot!(hall.ok("-t classic tournament set --all --timetable '1=2026-03-21 10:00'"), @"Changed the settings of Men-classic and Women-classic: --timetable 1=2026-03-21 10:00");
    hall.ok("-t men pair --all");
    let paired: Vec<_> = hall.json("status").iter().map(|row| row["round"].clone()).collect();
    assert_eq!(paired, [1, 0, 1]);
    assert_snapshot!(hall.refused("tournament set --all --speed blitz").lines().next().unwrap(), @"error: Men-classic: --speed cannot change once a round is paired");
    hall.refused_as("not-found", "-t blitz pair --all");
}

#[test]
fn new_points_say_which_places_change() {
    let hall = event("--system round-robin --tiebreaks TPN", 4);
    hall.ok("pair");
    hall.pipe("enter", "1 =\n2 1-0\n");
    hall.ok("pair");
    hall.pipe("enter", "1 0-1\n2 =\n");
    assert_snapshot!(hall.ok("tournament set --points 3,1,0"), @"
    Changed the settings of Open: --points 3,1,0 --bye-points 3
    2 places change:
      3 → 2  Dana
      2 → 3  Aidos
    ");
}

#[test]
fn rounds_that_are_cut_take_their_dates_and_byes_with_them() {
    let hall = event("--system swiss --rounds 3", 6);
    assert_snapshot!(hall.ok("tournament set --timetable '1=2026-03-21 10:00,2=15:00,3=12:00'").stderr.lines().last().unwrap(), @"warning: in the timetable, round 3 does not start after round 2");
    hall.ok("bye Dana --round 3 --points half");
    assert_snapshot!(hall.ok("tournament set --rounds 2"), @"
    Changed the settings of Open: --rounds 2 --timetable 1=2026-03-21 10:00,2=2026-03-21 15:00
    warning: Dana loses the bye booked for round 3, which will not be played
    ");
}

#[test]
fn played_rounds_keep_their_virtual_points_when_rounds_are_added() {
    let hall = event("--system swiss --rounds 5 --acceleration baku", 10);
    play_rounds(&hall, "Open", 4);
    hall.ok("tournament set --rounds 9");
    play_rounds(&hall, "Open", 1);
    hall.ok("trf export -o open.trf");
    hall.ok("trf check open.trf");
}

#[test]
fn ages_follow_the_timetables_year_unless_a_year_was_given() {
    let hall = event("--system swiss --rounds 1", 0);
    hall.write("list.csv", "name,born\nAidos,2010\nBolat,2015\n");
    hall.ok("player import list.csv");
    hall.ok("tournament set --timetable '1=2024-03-21 10:00'");
    hall.ok("category add Follows --under 14");
    hall.ok("category add Stays --under 14 --year 2024");
    hall.ok("tournament set --timetable '1=2025-03-21 10:00'");
    play_rounds(&hall, "Open", 1);
    let count = |name| hall.json(&format!("standings --category {name}")).len();
    assert_eq!(["Follows", "Stays"].map(count), [1, 2]);
}
