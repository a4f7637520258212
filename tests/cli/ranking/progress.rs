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
fn open_matches_lack_a_result_for_each_open_board() {
    let hall = crate::teams::league("--system round-robin --boards 4", 4, 4);
    hall.ok("pair");
    hall.ok("result 1 1-0");
    assert!(hall.ok("standings").stdout.contains("still lacks 7 results"));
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

    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 4 --first-colour white --tiebreaks BH/CS");
    let rows = ('a'..='n').zip(1..).map(|(letter, at)| format!("P{letter},{}\n", 2000 - at));
    hall.write("list.csv", "name,rating\n".to_owned() + &rows.collect::<String>());
    hall.ok("player import list.csv");
    for _ in 0..4 {
        hall.ok("pair");
        hall.pipe("enter", "1 1-0\n2 0-1\n3 1-0\n4 1-0\n5 1-0\n6 0-1\n7 1-0\n");
    }
    let working = hall.ok("explain place Pe").stdout;
    assert!(working.contains("puts Pe ahead: 6 against 5, after 2 cuts"), "{working}");
    assert_eq!(working.matches("BH/CS leaves out").count(), 2);
}
