//! Every command that a hint suggests runs as it is shown.

use std::process::Command;

use crate::support::Hall;

const FILE: &str = "spring cup.toguz";
/// Names that need quotes, or that no quotes carry through every shell.
const NAMES: [&str; 3] = ["Қыздар U14", "O'Neill $100 \"open\"!", "-18"];

/// Commands that are run first, and one that then suggests at least one command.
const CASES: &[(&[&str], &str)] = &[
    (&[], "result 1 1-0"),
    (&[], "pairings"),
    (&[], "player withdraw Nobody"),
    (&[], "status"),
    (&["player withdraw 1"], "player withdraw 1"),
    (&["player disqualify 1 --reason phone"], "player rejoin 1"),
    (&[], "pair --round 2"),
    (&["pair"], "pair"),
    (&["pair"], "pair --round 1"),
    (&["pair"], "status"),
    (&["pair"], "result 9 1-0"),
    (&["pair"], "player remove 1"),
    (&["pair"], "forfeit 1"),
    (&["pair"], "tournament set --system knockout"),
    (&["pair", "result 1 1-0"], "result 1 0-1"),
    (&["pair", "result 1 1-0"], "result 1 *"),
    (&["pair", "result 1 1-0"], "unpair --force"),
    (&["pair", "result 1 1-0"], "postpone 1"),
    (&["pair", "result 1 1-0"], "sheet show 1"),
    (&["pair", "postpone 1", "result 2 1-0", "pair"], "result 1 1-0"),
    (&["tournament set --check-in yes"], "player add Emre"),
    (&["tournament set --rounds 1", "pair", "result 1 1-0", "result 2 1-0"], "pair"),
];

/// The commands in what was said, with a value in place of each word that stands for one.
fn commands(said: &str) -> Vec<String> {
    let ends = [" shows", " adds", " brings", ", or", ", and", "; ", "”", "`"];
    let starts = said.match_indices("toguz ").filter(|&(at, _)| !said[..at].ends_with('.'));
    let command = |(at, _)| {
        let line = said[at..].lines().next().unwrap_or_default();
        let end = ends.iter().filter_map(|end| line.find(end)).min().unwrap_or(line.len());
        line[..end].replace("RESULT", "1-0").replace("FILE", "game.txt")
    };
    starts.map(command).collect()
}

/// Runs a line in the system's own shell.
fn paste(hall: &Hall, line: &str) -> std::process::Output {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_toguz")).parent().unwrap();
    let others = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([folder.into()].into_iter().chain(std::env::split_paths(&others)));
    #[cfg(unix)]
    let mut shell = Command::new("sh");
    #[cfg(unix)]
    shell.args(["-c", line]);
    #[cfg(windows)]
    let mut shell = Command::new("cmd");
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/c {line}"));
    shell.env("PATH", path.unwrap()).env_remove("TOGUZ_FILE").current_dir(hall.path(""));
    shell.output().unwrap()
}

#[test]
fn every_hint_runs_as_shown_among_several_tournaments_in_another_file() {
    let hall = Hall::new();
    let file = format!("-f '{FILE}'");
    hall.write("players.txt", "Aigerim\nBolat\nCyril\nDana\n");
    hall.write("game.txt", "1. 76 98 1-0");
    let quoted = NAMES.map(|name| shlex::try_quote(name).unwrap());
    for name in &quoted {
        hall.ok(&format!("{file} new --system swiss --rounds 3 -- {name}"));
        hall.ok(&format!("{file} --tournament={name} player import players.txt"));
    }
    let fresh = std::fs::read(hall.path(FILE)).unwrap();
    for (&(before, line), name) in CASES.iter().zip(quoted.iter().cycle()) {
        let options = format!("{file} --tournament={name}");
        hall.write(FILE, &fresh);
        before.iter().for_each(|line| drop(hall.ok(&format!("{options} {line}"))));
        let said = hall.run(&format!("{options} {line}")).to_string();
        let (suggested, state) = (commands(&said), std::fs::read(hall.path(FILE)).unwrap());
        assert!(!suggested.is_empty(), "{line} suggests no command:\n{said}");
        for command in suggested {
            hall.write(FILE, &state);
            let pasted = paste(&hall, &command);
            let complaint = String::from_utf8_lossy(&pasted.stderr);
            assert!(pasted.status.success(), "after {line}: {command}\n{complaint}");
        }
    }
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_though_the_shell_does_not() {
    let hall = Hall::new();
    hall.write("sheets/a.tgk", "1. 76 98");
    hall.write("sheets/б.tgk", "1. 76 98");
    assert_eq!(hall.json(r"check 'sheets\*.tgk'").len(), 2);
}
