//! Slips from a hall of several tournaments, and an event that changes while they are entered.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStderr, Stdio};

use insta::assert_snapshot;

use super::{column, paired, results};
use crate::support::Hall;

/// Open on boards 1 to 3, and Open B on boards 3 and 4.
fn two_tournaments() -> Hall {
    let hall = paired();
    hall.ok("new 'Open B' --system swiss --rounds 3 --first-colour white --first-board 3");
    hall.write("more.txt", "Gulnaz\nHana\nIlyas\nJan\n");
    hall.ok("-t 'Open B' player import more.txt");
    hall.ok("-t 'Open B' pair");
    hall
}

fn results_of(hall: &Hall, tournament: &str) -> Vec<String> {
    column(&hall.json(&format!("-t '{tournament}' pairings")), "result")
}

/// `enter`, running, after it has saved `1+`.
struct Entering(Child, Lines<BufReader<ChildStderr>>);

impl Entering {
    fn begin(hall: &Hall, line: &str) -> Self {
        let mut child = hall.command(line).stdin(Stdio::piped()).spawn().unwrap();
        let mut screen = BufReader::new(child.stderr.take().unwrap()).lines();
        writeln!(child.stdin.as_ref().unwrap(), "1+").unwrap();
        assert!(screen.any(|line| line.unwrap().starts_with("Still out")));
        Self(child, screen)
    }

    fn finish(mut self, lines: &str) -> String {
        self.0.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        let said: String = self.1.map(|line| line.unwrap() + "\n").collect();
        format!("{said}exit {}", self.0.wait().unwrap().code().unwrap())
    }
}

#[test]
fn a_result_needs_no_tournament_where_one_has_its_board_open() {
    let hall = two_tournaments();
    assert_snapshot!(hall.ok("result 4 0-1"), @"
    Open B · Round 1, board 4: Jan – Hana 0-1, won by Hana
    Still out: board 3
    ");
    assert_snapshot!(hall.refused("result 3 1-0"), @"
    error: that game could be in any of these tournaments (2)
      Open
      Open B
    hint: choose one with -t and its name, or a part of it
    ");
    hall.refused_as("not-found", "result 9 1-0");
    hall.ok("-t 'Open B' result 3 1-0");
    assert_snapshot!(hall.pipe("enter", "3/\n1+\n4+\n4+*\n+\n"), @"
    Open · Round 1, board 3: Cyril – Farida 1/2-1/2, a draw
    Still out: boards 1 and 2
    Open · Round 1, board 1: Aigerim – Dana 1-0, won by Aigerim
    Still out: board 2
    error: round 1, board 4 already has a result: Jan – Hana 0-1, won by Hana
    hint: to replace it, end the line with a star: 4+*
    Open B · Round 1, board 4, corrected from 0-1: Jan – Hana 1-0, won by Jan
    2 places change:
      3 → 1  Jan
      1 → 3  Hana
    All results are in
    Open · Still out: board 2
    Open B · All results are in
    error: line 3 was refused
    hint: the other results are saved; mend those lines and enter them again
    ");
    assert_eq!(results_of(&hall, "Open"), ["1-0", "-", "1/2-1/2"]);
    assert_eq!(results_of(&hall, "Open B"), ["1-0", "1-0"]);
    hall.refused_as("ambiguous", "result 3 0-1 --correct");
}

#[test]
fn slips_stay_with_a_tournament_that_is_renamed() {
    let hall = two_tournaments();
    let entering = Entering::begin(&hall, "-t Open enter");
    hall.ok("-t Open tournament rename Masters");
    assert_snapshot!(entering.finish("3-\n9+\n"), @"
    Round 1, board 3: Cyril – Farida 0-1, won by Farida
    Still out: board 2
    error: round 1 has no board 9
    hint: toguz -t Masters pairings --round 1
    error: line 3 was refused
    hint: the other results are saved; mend those lines and enter them again
    exit 1
    ");
    assert_eq!(results_of(&hall, "Masters"), ["1-0", "-", "0-1"]);
    assert_eq!(results_of(&hall, "Open B"), ["-", "-"]);
}

#[test]
fn a_slip_never_lands_on_other_players() {
    let hall = paired();
    let entering = Entering::begin(&hall, "enter");
    hall.ok("swap-colours 2");
    assert_snapshot!(entering.finish("2+\n"), @"
    error: round 1, board 2 now has other players or colours: Bolat – Emre
      last changed by: command line
    hint: toguz pairings --round 1
    error: line 2 was refused
    hint: the other results are saved; mend those lines and enter them again
    exit 1
    ");
    assert_eq!(results(&hall, 1), ["1-0", "-", "-"]);
}

#[cfg(unix)]
#[test]
fn slips_stop_when_the_event_is_replaced_or_deleted() {
    let (hall, other) = (paired(), paired());
    let entering = Entering::begin(&hall, "enter");
    hall.bring(other.path("event.toguz"), "other.toguz");
    std::fs::rename(hall.path("other.toguz"), hall.path("event.toguz")).unwrap();
    assert_snapshot!(entering.finish("2+\n3+\n"), @"
    error: another file has taken the place of event.toguz
      line 2 was refused
    hint: nothing was changed; check that it is the right event, and start again
    exit 1
    ");
    assert_eq!(results(&hall, 1), ["-", "-", "-"]);

    let entering = Entering::begin(&hall, "enter");
    std::fs::remove_file(hall.path("event.toguz")).unwrap();
    assert_snapshot!(entering.finish("2+\n3+\n"), @"
    error: there is no event file event.toguz
      line 2 was refused
    hint: start one with toguz new, or name another with -f FILE
    exit 1
    ");
}

#[test]
fn slips_are_read_from_a_file_as_windows_saves_it() {
    let text = "1 ½-½\r\n2 0-1\r\n";
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    let (latin, quoted) = (text.chars().map(|letter| letter as u8), "\"1\",\"½-½\"\r\"2\",\"0-1\"");
    for bytes in [utf16.collect(), latin.collect::<Vec<_>>(), quoted.into()] {
        let hall = paired();
        hall.write("slips.txt", bytes);
        hall.ok("enter slips.txt");
        assert_eq!(results(&hall, 1), ["1/2-1/2", "0-1", "-"]);
    }
}
