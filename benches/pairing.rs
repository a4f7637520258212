//! Whole `trf pair` commands: the large corpus files beside Gacrux, then the largest and most
//! awkward fields.
//!
//! `cargo bench --bench pairing -- [corpus] [fields] [--no-peer]` runs the parts named, or both.

mod support;

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fastrand::Rng;
use support::{Cost, corpus, cost, median, toguz};

/// Where a player's line has the points, and where its round cells begin, from 0.
const POINTS: usize = 80;
const CELLS: usize = 91;
const CELL_WIDTH: usize = 10;

fn main() {
    let has = |word: &str| std::env::args().any(|argument| argument == word);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pairing");
    fs::create_dir_all(&folder).unwrap();
    if has("corpus") || !has("fields") {
        println!("CPU time of nine rounds, each a whole command");
        for (players, target) in [(200, 120), (500, 150), (1000, 200)] {
            beside_gacrux(&folder, players, target, !has("--no-peer"));
        }
    }
    if has("fields") || !has("corpus") {
        println!("The slowest round of each event (target: under 3,000 ms and 300 MB)");
        EVENTS.iter().for_each(|event| println!("{:42}{}", event.name, event.worst_round(&folder)));
    }
}

fn beside_gacrux(folder: &Path, players: usize, target: u32, with_peer: bool) {
    let text = fs::read_to_string(corpus::path(&format!("swiss-large/p{players}.trf"))).unwrap();
    let (mut own, mut peer) = (Duration::ZERO, Duration::ZERO);
    for round in 1..=9 {
        let name = format!("p{players}-{round}.trf");
        fs::write(
            folder.join(&name),
            text.lines().map(|line| before_round(line, round) + "\n").collect::<String>(),
        )
        .unwrap();
        own += median(31, || toguz(folder, &format!("trf pair {name}"))).cpu;
        if with_peer {
            let mut gacrux = Command::new("python");
            gacrux
                .args(["-m", "gacrux.pairingchecker", "-i", &name, "-m", "dutch", "-p", "-d", "T"])
                .current_dir(folder);
            peer += cost(gacrux).cpu;
        }
    }
    print!("{players:5} players: toguz {:6.1} ms", own.as_secs_f64() * 1e3);
    if with_peer {
        print!(
            ", Gacrux {:5.1} s, {:.0} times faster (target: {target})",
            peer.as_secs_f64(),
            peer.div_duration_f64(own)
        );
    }
    println!();
}

/// A line of a finished tournament as it stood before this round was paired.
fn before_round(line: &str, round: usize) -> String {
    if !line.starts_with("001") {
        return line.to_owned();
    }
    let start = CELLS + (round - 1) * CELL_WIDTH;
    let is_booked = line.get(start..start + 8).is_some_and(|cell| cell.ends_with(['Z', 'H', 'F']));
    with_points(&line[..line.len().min(if is_booked { start + 8 } else { start - 2 })])
}

/// A player's line with the points that its cells add up to.
fn with_points(line: &str) -> String {
    let results = line.bytes().skip(CELLS + 7).step_by(CELL_WIDTH);
    let halves: u32 = results
        .map(|result| 2 * u32::from(b"1+UF".contains(&result)) + u32::from(b"=H".contains(&result)))
        .sum();
    format!("{}{:4.1}{}", &line[..POINTS], f64::from(halves) / 2.0, &line[POINTS + 4..])
}

/// A tournament that toguz pairs and a seeded generator plays.
struct Event {
    name: &'static str,
    players: usize,
    rounds: usize,
    /// The share of the field, in hundredths, in each club that is kept apart.
    clubs: &'static [usize],
    /// The chance that White wins a decided game, from the two start numbers.
    white_wins: fn(f64, f64) -> f64,
    draws: f64,
}

const OPEN: Event = Event {
    name: "9,999 players, 13 rounds",
    players: 9_999,
    rounds: 13,
    clubs: &[],
    white_wins: |white, black| black / (white + black),
    draws: 0.15,
};

const EVENTS: [Event; 8] = [
    OPEN,
    Event { name: "9,999 players, White wins 97%", white_wins: |_, _| 0.97, draws: 0.001, ..OPEN },
    Event { name: "9,999 players, 100 clubs kept apart", clubs: &[1; 100], ..OPEN },
    Event { name: "9,999 players, clubs of 45%, 35% and 20%", clubs: &[45, 35, 20], ..OPEN },
    Event {
        name: "9,998 players, two halves kept apart",
        players: 9_998,
        rounds: 7,
        clubs: &[50, 50],
        ..OPEN
    },
    Event { name: "9,999 players, all games drawn", draws: 1.0, ..OPEN },
    Event { name: "9,999 players, 99 rounds", rounds: 99, ..OPEN },
    Event { name: "201 players, 99 rounds", players: 201, rounds: 99, ..OPEN },
];

impl Event {
    fn worst_round(&self, folder: &Path) -> Cost {
        let mut rng = Rng::with_seed(1);
        let head = self.head(&mut rng);
        let mut lines: Vec<String> = (1..=self.players)
            .map(|number| format!("{:89}", format!("001 {number:4}      Player {number}")))
            .collect();
        let costs = (0..self.rounds).map(|_| {
            let players = lines.iter().map(|line| with_points(line) + "\n");
            fs::write(
                folder.join("event.trf"),
                [head.clone()].into_iter().chain(players).collect::<String>(),
            )
            .unwrap();
            let cost = cost(toguz(folder, "--dutch event.trf -p round.txt"));
            for board in fs::read_to_string(folder.join("round.txt")).unwrap().lines().skip(1) {
                let (white, black) = board.split_once(' ').unwrap();
                self.play(white.parse().unwrap(), black.parse().unwrap(), &mut lines, &mut rng);
            }
            cost
        });
        let worst = |a: Cost, b: Cost| Cost {
            megabytes: a.megabytes.max(b.megabytes),
            ..if a.cpu > b.cpu { a } else { b }
        };
        costs.reduce(worst).unwrap()
    }

    /// The records of the event and of its clubs, whose members are drawn by lot.
    fn head(&self, rng: &mut Rng) -> String {
        let mut head = format!("142 {}\n152 W\n", self.rounds);
        let mut numbers: Vec<usize> = (1..=self.players).collect();
        rng.shuffle(&mut numbers);
        for share in self.clubs {
            let members = numbers.split_off(numbers.len() - self.players * share / 100);
            writeln!(
                head,
                "XXP{}",
                members.iter().map(|number| format!(" {number}")).collect::<String>()
            )
            .unwrap();
        }
        head
    }

    fn play(&self, white: usize, black: usize, lines: &mut [String], rng: &mut Rng) {
        if black == 0 {
            return lines[white - 1].push_str("  0000 - U");
        }
        let (own, others) = match rng.f64() {
            chance if chance < self.draws => ('=', '='),
            chance if chance > 0.99 => ('+', '-'),
            _ if rng.f64() < (self.white_wins)(white as f64, black as f64) => ('1', '0'),
            _ => ('0', '1'),
        };
        write!(lines[white - 1], "  {black:4} w {own}").unwrap();
        write!(lines[black - 1], "  {white:4} b {others}").unwrap();
    }
}
