//! The standings say which round they are of, and change only with a result.

use super::small_swiss;
use crate::support::Hall;

fn heading(hall: &Hall, line: &str) -> String {
    hall.ok(line).stdout.lines().next().unwrap().to_owned()
}

#[test]
fn rounds_paired_in_advance_do_not_name_the_standings() {
    let hall = Hall::new();
    hall.open_round_robin("Club", "", &["Aida", "Bolat", "Chinara", "Dana", "Erlan", "Farida"]);
    hall.pipe("enter --round 1", "1 1-0\n2 1-0\n3 1-0\n");
    assert_eq!(heading(&hall, "standings"), "Club · Standings after round 1");
    hall.ok("result 1 1-0 --round 2");
    let during = heading(&hall, "standings");
    assert_eq!(during, "Club · Provisional standings after round 2");
    for early in ["result 1 1-0 --round 5", "player withdraw Aida", "forfeit Aida"] {
        hall.ok(early);
        assert_eq!(heading(&hall, "standings"), during, "{early}");
    }
}

#[test]
fn pairing_a_round_changes_no_standings() {
    let hall = small_swiss();
    hall.ok("tournament set --rounds 4");
    hall.ok("bye Erlan --round 4 --points half");
    let before = hall.json("standings");
    hall.ok("pair --allow-breach");
    assert_eq!(hall.json("standings"), before);
    assert_eq!(heading(&hall, "standings"), "Open · Standings after round 3");
}

#[test]
fn the_working_names_its_round_its_shared_place_and_the_deciding_cut() {
    let hall = small_swiss();
    let shared = heading(&hall, "explain place Aida --round 2 --tiebreaks none");
    assert_eq!(shared, "Open · Aida: place 1–2 after round 2");
    let working = hall.ok("explain place Chinara --round 2 --tiebreaks BH/CS").stdout;
    assert!(working.contains("after 1 cut"), "{working}");
}
