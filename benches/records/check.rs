//! `toguz check` on long files: games a second, memory, and how the time grows.

use std::fs::{self, File};
use std::io::Write;

use crate::support::{self, corpus};

/// Each corpus file, its games, and the copies of it that make about 50,000.
const FILES: [(&str, usize, usize); 2] =
    [("playok.pgn", 2_398, 21), ("over-the-board.tgk", 742, 68)];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let cores = std::thread::available_parallelism().unwrap();
    println!("check --format json, on {cores} cores; median of 3");
    println!(
        "  target: 200,000 games a second, under 100 MB, ten times the games in ten times the time"
    );
    for (name, games, copies) in FILES {
        let text = fs::read(corpus::path(&format!("games/{name}"))).unwrap();
        let [short, long] = [copies, 10 * copies].map(|copies| {
            let mut file = File::create(folder.path().join(name)).unwrap();
            (0..copies).for_each(|_| file.write_all(&[&text[..], b"\n"].concat()).unwrap());
            let command = || support::toguz(folder.path(), &format!("check {name} --format json"));
            let (cost, games) = (support::median(3, command), games * copies);
            let rate = games as f64 / cost.wall.as_secs_f64();
            println!("  {name:18} {games:7} games {cost} {rate:9.0} games/s");
            cost.wall
        });
        println!(
            "  {name:18} ten times the games take {:.1} times as long",
            long.div_duration_f64(short)
        );
    }
}
