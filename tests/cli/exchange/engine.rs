//! `trf pair`, `trf check`, and the same two as other programs call them.

use insta::assert_snapshot;

use super::{OPEN, hall};

const ROUND_4: &str = "4\n3 9\n2 1\n7 5\n6 8\n";

/// The example, with the colours of one game of round 3 the wrong way round.
fn with_wrong_colours() -> String {
    OPEN.replace("6 w =", "6 b =").replace("-     5 b =", "-     5 w =")
}

#[test]
fn the_next_round_needs_no_event_file() {
    let hall = hall();
    assert_eq!(hall.ok("trf pair open.trf").to_string(), ROUND_4);
    assert_eq!(hall.pipe("trf pair -", OPEN).to_string(), ROUND_4);
    assert_eq!(hall.ok("--dutch open.trf -p").to_string(), ROUND_4);
    assert_eq!(hall.ok("--dutch open.trf -p out.txt").to_string(), "");
    assert_eq!(hall.read("out.txt"), ROUND_4);
    assert!(!hall.path("event.toguz").exists());
}

#[test]
fn the_bye_comes_last_and_is_counted() {
    let players: String = (1..=5).map(|number| format!("001    {number}\r")).collect();
    assert_eq!(
        hall().pipe("--dutch - -p", players + "XXR 3\rXXC white1").stdout,
        "3\n1 3\n4 2\n5 0\n"
    );
}

#[test]
fn each_failure_has_its_exit_code() {
    let hall = hall();
    hall.write("stuck.trf", format!("{OPEN}XXP 1 2 3 4 5 6 7 8 9"));
    hall.write("wrong.trf", OPEN.replace("3 b 0  0000", "3 b =  0000"));
    hall.write("long.trf", OPEN.replace("142 5", "142 100"));
    let calls = [
        ("stuck.trf -p", 1),
        ("wrong.trf -p out.txt", 3),
        ("wrong.trf -c", 3),
        ("open.trf", 3),
        ("open.trf -c -p", 3),
        ("-p", 3),
        ("open.trf -p --unknown", 3),
        ("long.trf -p out.txt", 4),
        ("none.trf -p out.txt", 5),
        ("open.trf -p nowhere/out.txt", 5),
    ];
    for (call, code) in calls {
        let run = hall.run(&format!("--dutch {call}"));
        assert_eq!(run.code, code, "{call}\n{run}");
        assert!(
            run.stderr.starts_with("error: ") && !hall.path("out.txt").exists(),
            "{call}\n{run}"
        );
    }
    for (file, kind) in [("stuck.trf", "refused"), ("long.trf", "too-large"), ("none.trf", "disk")]
    {
        hall.refused_as(kind, &format!("trf pair {file}"));
    }
    assert_snapshot!(hall.refused("trf pair wrong.trf"), @"error: wrong.trf: line 12, column 99: the result “1” in round 1 does not fit the opponent’s “=” on line 16");
}

#[test]
fn a_dead_end_leaves_no_earlier_round_to_be_read() {
    let hall = hall();
    hall.write("stuck.trf", format!("{OPEN}XXP 1 2 3 4 5 6 7 8 9"));
    hall.write("wrong.trf", OPEN.replace("3 b 0  0000", "3 b =  0000"));
    for (file, code) in [("stuck.trf", 1), ("wrong.trf", 3)] {
        hall.ok("--dutch open.trf -p out.txt");
        assert_eq!(hall.run(&format!("--dutch {file} -p out.txt")).code, code);
        assert_eq!(hall.read("out.txt"), "");
        assert_eq!(hall.run(&format!("--dutch {file} -p {file}")).code, code);
        assert!(hall.read(file).starts_with("012"));
    }
    assert!(hall.ok("--dutch stuck.trf -c").stderr.contains("round 1 has no legal pairing"));
}

#[test]
fn a_check_reports_every_file() {
    let hall = hall();
    hall.write("colours.trf", with_wrong_colours());
    hall.write("empty.trf", "");
    assert_snapshot!(hall.ok("trf check open.trf"), @"open.trf: all 3 rounds are paired by the rules");
    let run = hall.run("trf check colours.trf empty.trf open.trf");
    assert_eq!(run.code, 1);
    assert_snapshot!(run, @"
    error: empty.trf: there is no player line (record 001)
    error: 2 of 3 files did not pass the check
    colours.trf: round 3 differs
      in the file: 6-5
      by the rules: 5-6
    open.trf: all 3 rounds are paired by the rules
    ");
}

#[test]
fn to_an_engine_a_difference_is_no_failure() {
    let run = hall().pipe("--dutch - -c", with_wrong_colours());
    assert_eq!(run.code, 0);
    assert!(run.stdout.contains("round 3 differs"), "{run}");
}

#[test]
fn a_forfeit_without_colours_is_no_difference() {
    let colourless = OPEN.replace("6 w +", "6 - +").replace("4 b -", "4 - -");
    assert_eq!(hall().pipe("trf check -", colourless).code, 0);
}
