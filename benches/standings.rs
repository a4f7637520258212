//! Whole `standings` commands: beside Gacrux, with every tie-break, and as the field grows tenfold.
//!
//! `cargo bench --bench standings -- [--no-peer]`

mod support;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use support::{Cost, corpus, median, output, toguz};

const RUNS: usize = 21;
const ROUNDS: usize = 9;
/// Every tie-break of a Swiss, with each of its modifiers.
const EVERY_CODE: &str = "DE,DE/P,DE/A,WIN,WON,BPG,BWG,REP,STD,PS,PS/C1,PS/C2,BH,BH/C1,BH/C2,BH/CS,BH/M1,BH/M2,\
    BH/P,BH/C1/P,FB,FB/C1,FB/C2,FB/M1,FB/M2,AOB,AOB/F,SB,SB/C1,SB/C2,SB/P,SB/C1/P,ARO,ARO/C1,ARO/C2,ARO/M1,\
    ARO/M2,TPR,PTP,APRO,APPO,RTNG,TPN";

fn main() {
    let trf = fs::read_to_string(corpus::path("swiss-large/p1000.trf")).unwrap();
    let folder = event("corpus", &trf);
    println!("1,000 players, 9 rounds (target: under 50 ms with every tie-break)");
    let every = format!("standings --tiebreaks {EVERY_CODE}");
    let slowest = measure(&folder, "43 tie-breaks, table", &every);
    measure(&folder, "43 tie-breaks, JSON", &format!("{every} --format json"));
    let plain: Vec<&str> = EVERY_CODE.split(',').filter(|code| !code.contains('/')).collect();
    measure(&folder, "19 unmodified, table", &format!("standings --tiebreaks {}", plain.join(",")));
    let same = measure(&folder, "BH/C1,BH,SB, table", "standings --tiebreaks BH/C1,BH,SB");
    for line in ["crosstable", "explain place 500", "rating list"] {
        measure(&folder, line, line);
    }
    if !std::env::args().any(|argument| argument == "--no-peer") {
        let peer = median(3, || gacrux(&folder));
        println!("  {:24}{peer}", "Gacrux, BH/C1 BH SB");
        let (every, same) = (ratio(peer, slowest), ratio(peer, same));
        println!(
            "  {every:.0} times faster with 43 tie-breaks, {same:.0} with the same three (target: 50)"
        );
    }

    println!("Generated events, 43 tie-breaks, table");
    let [small, large] = [999, 9_999].map(|players| {
        measure(
            &event(&players.to_string(), &generated(players)),
            &format!("{players} players"),
            &every,
        )
    });
    println!(
        "  ten times the players cost {:.1} times as much (target: at most 12)",
        ratio(large, small)
    );
}

/// A folder with this TRF file imported.
fn event(name: &str, trf: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("standings").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("event.trf"), trf).unwrap();
    output(toguz(&folder, "import event.trf"));
    // Without it, one unrated player would spare toguz the rating tie-breaks.
    output(toguz(&folder, "tournament set --stand-in-rating 1000"));
    folder
}

fn measure(folder: &Path, name: &str, line: &str) -> Cost {
    let cost = median(RUNS, || toguz(folder, line));
    println!("  {name:24}{cost}");
    cost
}

fn gacrux(folder: &Path) -> Command {
    let mut command = Command::new("python");
    command
        .args("-m gacrux.tiebreakchecker -i event.trf -s -d T -t PTS BH/C1 BH SB".split(' '))
        .current_dir(folder);
    command
}

/// By CPU time, which other load disturbs less.
fn ratio(a: Cost, b: Cost) -> f64 {
    a.cpu.as_secs_f64() / b.cpu.as_secs_f64()
}

/// A Swiss in which players with equal scores meet at random, with some forfeits and byes.
fn generated(players: usize) -> String {
    let mut rng = Rng::with_seed(1);
    let (mut cards, mut halves) = (vec![String::new(); players], vec![0; players]);
    for _ in 0..ROUNDS {
        let (mut present, absent): (Vec<usize>, Vec<usize>) =
            (0..players).partition(|_| rng.u8(..50) > 0);
        rng.shuffle(&mut present);
        present.sort_by_key(|&player| halves[player]);
        let pairs = present.chunks_exact(2);
        for &player in absent.iter().chain(pairs.remainder()) {
            cards[player] += "  0000 - Z";
        }
        for pair in pairs {
            let (results, white_halves) = match rng.u8(..50) {
                0 => (['+', '-'], 2),
                1..5 => (['=', '='], 1),
                5..28 => (['1', '0'], 2),
                _ => (['0', '1'], 0),
            };
            for (side, colour, gain) in [(0, 'w', white_halves), (1, 'b', 2 - white_halves)] {
                write!(cards[pair[side]], "  {:4} {colour} {}", pair[1 - side] + 1, results[side])
                    .unwrap();
                halves[pair[side]] += gain;
            }
        }
    }
    let mut trf = format!("012 Generated\n142 {ROUNDS}\n");
    for (number, card) in (1..).zip(cards) {
        let (name, rating) = (format!("Player {number}"), 2600 - 1500 * number / players);
        writeln!(trf, "001 {number:4}      {name:33} {rating:4}{:37}{card}", "").unwrap();
    }
    trf
}
