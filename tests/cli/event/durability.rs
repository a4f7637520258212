//! Real processes, killed and racing.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use super::{column, crowd, results};
use crate::support::Hall;

/// Starts the commands together, and gives their exit codes.
fn race(hall: &Hall, lines: impl Iterator<Item = String>) -> Vec<i32> {
    let racers: Vec<_> = lines.map(|line| hall.command(&line).spawn().unwrap()).collect();
    racers
        .into_iter()
        .map(|racer| racer.wait_with_output().unwrap().status.code().unwrap())
        .collect()
}

#[test]
fn sixty_results_at_once_all_land() {
    let hall = crowd(120);
    hall.ok("pair");
    assert_eq!(race(&hall, (1..=60).map(|board| format!("result {board} 1-0"))), [0; 60]);
    assert_eq!(results(&hall, 1), ["1-0"; 60]);
}

#[test]
fn of_eight_pairings_at_once_exactly_one_pairs() {
    let hall = crowd(40);
    let mut codes = race(&hall, (0..8).map(|_| "pair".to_owned()));
    codes.sort();
    assert_eq!(codes, [0, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(column(&hall.json("status"), "round"), ["1"]);
}

#[test]
fn tournaments_made_at_once_share_one_new_file() {
    let hall = Hall::new();
    assert_eq!(race(&hall, (0..8).map(|group| format!("new G{group} --system swiss"))), [0; 8]);
    assert_eq!(hall.json("tournament list").len(), 8);
}

#[test]
fn a_killed_writer_never_loses_a_confirmed_result() {
    const BOARDS: usize = 200;
    let hall = crowd(2 * BOARDS);
    hall.ok("pair");
    let (mut moment, mut saved) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..25 {
        let mut writer = hall.command("enter").stdin(Stdio::piped()).spawn().unwrap();
        let slips: String =
            (saved + 1..=BOARDS.min(saved + 6)).map(|board| format!("{board}+\n")).collect();
        writer.stdin.as_mut().unwrap().write_all(slips.as_bytes()).unwrap();
        let screen = BufReader::new(writer.stderr.take().unwrap());
        let mut confirmations =
            screen.lines().map_while(Result::ok).filter(|line| line.starts_with("Round 1"));
        // After its first confirmation it does nothing but write, so the kill falls inside a change.
        confirmations.next().unwrap();
        std::thread::sleep(Duration::from_micros(moment.u64(..25_000)));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let confirmed = saved + 1 + confirmations.count();
        saved = results(&hall, 1).iter().take_while(|result| *result == "1-0").count();
        assert!(
            saved == confirmed || saved == confirmed + 1,
            "{saved} saved, {confirmed} confirmed"
        );
    }
    assert_eq!(hall.json("log").len(), 3 + saved);
    hall.ok("doctor");
}

#[test]
fn a_killed_pairing_leaves_the_whole_round_or_none_of_it() {
    let hall = crowd(600);
    // Counted in looks at the folder, from the journal's first sight.
    for patience in [0, 1, 10, 100, 300, 1_000, 3_000, 10_000] {
        let mut writer = hall.command("pair").stdout(Stdio::null()).spawn().unwrap();
        let is_writing = || hall.path("event.toguz-journal").exists();
        while !is_writing() && writer.try_wait().unwrap().is_none() {}
        (0..patience).take_while(|_| is_writing()).for_each(drop);
        writer.kill().unwrap();
        writer.wait().unwrap();

        hall.ok("doctor");
        if column(&hall.json("status"), "round") == ["1"] {
            assert_eq!(hall.json("pairings").len(), 300);
            hall.ok("undo");
        }
    }
}

#[test]
fn a_plain_copy_between_commands_is_whole() {
    let hall = crowd(10);
    for line in ["pair", "result 1 1-0", "result 2 0-1", "undo"] {
        hall.ok(line);
        let stick = Hall::new();
        stick.bring(hall.path("event.toguz"), "event.toguz");
        stick.ok("doctor");
        assert_eq!(stick.json("pairings"), hall.json("pairings"));
        assert_eq!(stick.json("log"), hall.json("log"));
    }
}
