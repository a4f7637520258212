//! Whole commands on 200 teams: `trf pair` for every round beside Gacrux, and entering a result
//! beside a tournament with as many single players.
//!
//! `cargo bench --bench teams -- [--no-peer]`

#[path = "../tests/cli/teams/recorded.rs"]
mod recorded;
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use recorded::{Recorded, pairs};
use support::{corpus, cost, median, output, time_on_copy, toguz};

const RUNS: usize = 15;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(corpus::path("team-swiss-large/t200.trf")).unwrap();
    let recorded = Recorded(text);
    pairing(folder.path(), &recorded, !std::env::args().any(|word| word == "--no-peer"));
    results(folder.path(), &recorded);
}

/// Both programs' rounds are checked against the recorded ones.
fn pairing(folder: &Path, recorded: &Recorded, with_peer: bool) {
    let (mut own, mut peer, mut megabytes) = (Duration::ZERO, Duration::ZERO, 0f64);
    for round in 1..=recorded.rounds() {
        fs::write(folder.join("cut.trf"), recorded.before(round)).unwrap();
        let pair = || toguz(folder, "trf pair cut.trf");
        assert_eq!(pairs(&output(pair())), recorded.answer(round));
        let spent = median(RUNS, pair);
        (own, megabytes) = (own + spent.cpu, megabytes.max(spent.megabytes));
        if with_peer {
            let mut gacrux = Command::new("python");
            let line = "-m gacrux.pairingchecker -i cut.trf -m fideteam-typea -p -d T -o peer.txt";
            gacrux.args(line.split(' ')).current_dir(folder);
            peer += cost(gacrux).cpu;
            let printed = fs::read_to_string(folder.join("peer.txt")).unwrap();
            assert_eq!(pairs(&printed), recorded.answer(round));
        }
    }
    println!("CPU time of all {} rounds, each a whole command", recorded.rounds());
    println!("  toguz  {:8.1} ms, {megabytes:.1} MB (target: under 50)", own.as_secs_f64() * 1e3);
    if with_peer {
        let times = peer.div_duration_f64(own);
        println!("  Gacrux {:8.1} s, {times:.0} times as long (target: 100)", peer.as_secs_f64());
    }
}

fn results(folder: &Path, recorded: &Recorded) {
    fs::write(folder.join("teams.trf"), recorded.before(support::ROUNDS)).unwrap();
    for line in ["import teams.trf", "backup unpaired.toguz", "pair", "backup in-play.toguz"] {
        output(toguz(folder, line));
    }
    println!("200 teams of 963 players, round {}", support::ROUNDS);
    time_on_copy(folder, "unpaired.toguz", &["pair"]);
    time_on_copy(
        folder,
        "in-play.toguz",
        &["result 1 1-0", "lineup 1 - - - -", "matches", "standings"],
    );

    println!("963 single players, round {}", support::ROUNDS);
    let single = tempfile::tempdir().unwrap();
    support::play(single.path(), 963);
    time_on_copy(single.path(), "in-play.toguz", &["result 1 1-0"]);
}
