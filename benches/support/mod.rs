//! Timing whole commands, as the arbiter waits for them.

#![allow(dead_code, reason = "each benchmark is a crate of its own, and uses a part of this")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

#[path = "../../src/corpus.rs"]
pub mod corpus;

pub const ROUNDS: usize = 9;

/// What one run of a command cost.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    /// Peak memory. It is never less than this process's own, so keep the benchmark small.
    pub megabytes: f64,
}

/// The release binary with these arguments, in this folder, in English.
pub fn toguz(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toguz"));
    command.args(shlex::split(line).unwrap()).current_dir(folder);
    command.env("TOGUZ_LANG", "en").env_remove("TOGUZ_FILE");
    command
}

/// Runs a command that must succeed, and gives its standard output.
pub fn output(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a command that must succeed, with its output thrown away.
pub fn cost(mut command: Command) -> Cost {
    let start = Instant::now();
    let used =
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap().wait4().unwrap();
    let wall = start.elapsed();
    assert!(used.status.success(), "{command:?}: {}", used.status);
    Cost {
        wall,
        cpu: used.rusage.utime + used.rusage.stime,
        megabytes: used.rusage.maxrss as f64 / 1e6,
    }
}

/// The median times and the largest memory of several runs. `prepare` is not timed.
pub fn median(runs: usize, mut prepare: impl FnMut() -> Command) -> Cost {
    let costs: Vec<Cost> = (0..runs).map(|_| cost(prepare())).collect();
    let middle = |time: fn(&Cost) -> Duration| {
        let mut times: Vec<Duration> = costs.iter().map(time).collect();
        times.sort();
        times[runs / 2]
    };
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { wall: middle(|cost| cost.wall), cpu: middle(|cost| cost.cpu), megabytes }
}

/// Times each command on a fresh copy of one state of the event.
pub fn time_on_copy(folder: &Path, state: &str, lines: &[&str]) {
    for line in lines {
        let cost = median(15, || {
            let event = folder.join("event.toguz");
            fs::copy(folder.join(state), &event).unwrap();
            File::options().write(true).open(event).unwrap().sync_all().unwrap();
            toguz(folder, line)
        });
        println!("{line:32}{cost}");
    }
}

/// Plays an event result by result, so that its log is as long as a real one's.
pub fn play(folder: &Path, players: usize) {
    let run = |line: &str| output(toguz(folder, line));
    let mut luck = fastrand::Rng::with_seed(9);
    let rows: String = (1..=players).map(|n| format!("Player {n},{}\n", 2500 - n)).collect();
    fs::write(folder.join("players.csv"), format!("name,rating\n{rows}")).unwrap();
    run(&format!("new Open --system swiss --rounds {ROUNDS} --first-colour white"));
    run("player import players.csv");
    for _ in 1..ROUNDS {
        run("pair");
        let slip = |board| format!("{board}{}\n", ["+", "+", "-", "-", "/"][luck.usize(..5)]);
        fs::write(folder.join("slips.txt"), (1..=players / 2).map(slip).collect::<String>())
            .unwrap();
        let mut enter = toguz(folder, "enter");
        enter.stdin(File::open(folder.join("slips.txt")).unwrap());
        output(enter);
    }
    run("backup before-pairing.toguz");
    run("pair");
    run("backup in-play.toguz");
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [wall, cpu] = [self.wall, self.cpu].map(|time| time.as_secs_f64() * 1e3);
        write!(f, "{wall:8.1} ms wall {cpu:8.1} ms CPU {:6.1} MB", self.megabytes)
    }
}
