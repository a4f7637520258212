//! Everyday commands, each as a whole process, on events in their last round.
//!
//! The baseline is a process that does nothing but start, and one commit's worth of synced writes.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use support::{ROUNDS, cost, median, output, play, time_on_copy, toguz};
use toguz::game::{Game, Variant};
use toguz::record::{self, Notation};

const RUNS: usize = 15;

fn main() {
    let small = tempfile::tempdir().unwrap();
    println!("{:32}{}", "baseline: --version", median(RUNS, || toguz(small.path(), "--version")));
    println!("{:32}{:8.1} ms wall", "baseline: four synced writes", synced_writes(small.path()));

    println!("\n100 players, round {ROUNDS} (target: under 50 ms and 50 MB each)");
    play(small.path(), 100);
    time_on_copy(
        small.path(),
        "before-pairing.toguz",
        &["pair", "player add Latecomer", "bye 7 --round 9", "player withdraw 7"],
    );
    let in_play = [
        "result 1 1-0",
        "result 1 0-1 --round 3 --correct",
        "pairings",
        "standings",
        "crosstable",
        "standings -o standings.xlsx",
        "standings -o standings.html",
        "player list",
        "explain pairing 50",
        "explain place 50",
        "trf export",
        "status",
        "log",
        "undo",
        "backup copy.toguz --force",
        "doctor",
        "new Blitz --system swiss",
    ];
    time_on_copy(small.path(), "in-play.toguz", &in_play);

    println!("\n1,000 players, round {ROUNDS} (target: `result` under 20 ms)");
    let large = tempfile::tempdir().unwrap();
    play(large.path(), 1000);
    time_on_copy(large.path(), "before-pairing.toguz", &["pair"]);
    time_on_copy(large.path(), "in-play.toguz", &["result 1 1-0", "standings", "undo"]);

    println!("\nPiles of ten times the usual size (target: at most ten times the cost)");
    for players in [200, 2000] {
        piles(players);
    }
    for players in [2000, 20_000] {
        explanations(players);
    }
}

/// Times a round's slips through `enter`, and the sheets of all rounds through `sheet import`.
fn piles(players: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, boards) = (folder.path(), players / 2);
    let game = |(round, board): (usize, usize)| {
        let black = boards + (board + round) % boards;
        // The moves differ from board to board, so that no sheet is taken for another's.
        let mut luck = fastrand::Rng::with_seed((round * players + board) as u64);
        let mut game = Game::new(Variant::Toguz);
        while let Some(pit) = luck.choice(game.position().legal_pits().collect::<Vec<_>>()) {
            game.play(pit).unwrap();
        }
        let result = game.position().outcome().unwrap().into();
        let names = [board, black].map(|number| format!("Player {number}"));
        let tags = [("Round", &round.to_string()), ("White", &names[0]), ("Black", &names[1])];
        [Game::new(Variant::Toguz), game]
            .map(|game| record::write(Notation::Tgk, tags, &game, result) + "\n")
    };
    let games = (1..=ROUNDS).flat_map(|round| (0..boards).map(move |board| (round, board)));
    let (results, sheets): (String, String) = games.map(game).map(Into::into).unzip();
    let slips: String = (1..=boards).map(|board| format!("{board}+\n")).collect();
    for (name, text) in [("results.tgk", results), ("sheets.tgk", sheets), ("slips.txt", slips)] {
        fs::write(folder.join(name), text).unwrap();
    }
    for line in [
        "import results.tgk --name Open",
        "backup played.toguz",
        "tournament set --rounds 10",
        "pair",
        "backup paired.toguz",
    ] {
        output(toguz(folder, line));
    }
    println!("{boards} slips, and {} sheets", boards * ROUNDS);
    time_on_copy(folder, "paired.toguz", &["enter slips.txt"]);
    time_on_copy(folder, "played.toguz", &["sheet import sheets.tgk"]);
}

/// Times `explain pairing` beside `pair` in the first two rounds, whose brackets are the largest.
fn explanations(players: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, run) = (folder.path(), |line: &str| output(toguz(folder.path(), line)));
    let rows: String = (1..=players).map(|n| format!("Player {n},{}\n", 2500 - n / 20)).collect();
    let slips: String = (1..=players / 2).map(|board| format!("{board}+\n")).collect();
    fs::write(folder.join("players.csv"), format!("name,rating\n{rows}")).unwrap();
    fs::write(folder.join("slips.txt"), slips).unwrap();
    run("new Open --system swiss --rounds 9");
    for (round, prepare) in [(1, "player import players.csv"), (2, "enter slips.txt")] {
        run(prepare);
        println!("{players} players, round {round}");
        println!("{:32}{}", "pair", cost(toguz(folder, "pair")));
        let line = "explain pairing 50";
        println!("{line:32}{}", median(3, || toguz(folder, line)));
    }
}

fn synced_writes(folder: &Path) -> f64 {
    let mut file = File::create(folder.join("baseline")).unwrap();
    let start = Instant::now();
    for _ in 0..4 * RUNS {
        file.write_all(&[0; 4096]).and_then(|()| file.sync_all()).unwrap();
    }
    start.elapsed().as_secs_f64() * 1e3 / RUNS as f64
}
