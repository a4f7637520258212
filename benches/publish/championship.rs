//! Many tournaments in one event: publishing after one result, and how `log` and `workbook` grow.

use std::fs::{self, File};
use std::path::Path;

use crate::support::{median, output, toguz};

const SPEEDS: [&str; 3] = ["classic", "rapid", "blitz"];
const RUNS: usize = 5;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    make_event(folder.path(), 6, 120, 9);
    time_publishing(folder.path());

    for groups in [6, 60] {
        let folder = tempfile::tempdir().unwrap();
        make_event(folder.path(), groups, 40, 5);
        for line in ["log", "workbook event.xlsx"] {
            let cost = median(RUNS, || toguz(folder.path(), line));
            println!("{:3} tournaments: {line:20} {cost}", groups * SPEEDS.len());
        }
    }
}

fn time_publishing(folder: &Path) {
    let mut run = 0;
    let first = median(RUNS, || {
        run += 1;
        toguz(folder, &format!("publish site-{run}"))
    });
    let again = median(RUNS, || {
        run += 1;
        let result = ["1/2-1/2", "1-0"][run % 2];
        output(toguz(folder, &format!("-t 'Group 1 blitz' result 1 {result} --correct")));
        toguz(folder, "publish site-1")
    });
    let share = again.cpu.as_secs_f64() / first.cpu.as_secs_f64() * 100.0;
    println!("720 people in 18 tournaments of 9 rounds");
    println!("into an empty folder  {first}");
    println!("after one result      {again} ({share:.0}% of the CPU time)");
}

/// Each group plays at every speed, to the end.
fn make_event(folder: &Path, groups: usize, players: usize, rounds: usize) {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut names = Vec::new();
    for group in 1..=groups {
        let row = |player| {
            let (rating, region) = (2_400 - player, player % 17);
            format!("Тобылғыханов{group}-{player} Әбілмансұр,{rating},Облыс {region},2012\n")
        };
        let rows: String = (0..players).map(row).collect();
        fs::write(folder.join("list.csv"), format!("name,rating,region,born\n{rows}")).unwrap();
        for speed in SPEEDS {
            let name = format!("'Group {group} {speed}'");
            let settings = format!("--rounds {rounds} --speed {speed} --teams region");
            output(toguz(folder, &format!("new {name} --system swiss {settings}")));
            output(toguz(folder, &format!("-t {name} player import list.csv")));
            names.push(name);
        }
    }
    for _ in 0..rounds {
        output(toguz(folder, "pair --all"));
        for name in &names {
            let slip = |board| format!("{board} {}\n", ["1-0", "0-1"][dice.usize(..2)]);
            let slips: String = (1..=players / 2).map(slip).collect();
            fs::write(folder.join("slips.txt"), slips).unwrap();
            let mut enter = toguz(folder, &format!("-t {name} enter"));
            enter.stdin(File::open(folder.join("slips.txt")).unwrap());
            output(enter);
        }
    }
}
