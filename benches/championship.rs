//! Each action on a whole championship: 720 people from 20 regions, in 18 tournaments.

mod support;

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use support::{median, output, toguz};

const RUNS: usize = 7;
const REGIONS: usize = 20;
const FROM_EACH: usize = 36;
const ROUNDS: usize = 7;
const SPLIT: &str = "people split --ages 12,15,18 --year 2026 --speeds classic,rapid,blitz \
                     --system swiss --rounds 7";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let files: Vec<String> = (0..REGIONS).map(|region| write_list(folder, region, 0)).collect();
    output(toguz(folder, "people import region-0.csv"));

    println!("720 people in 18 tournaments (target: under 500 ms each)");
    step(folder, "people import, 20 lists", || {
        toguz(folder, &format!("people import {}", files.join(" ")))
    });
    step(folder, "people split", || toguz(folder, SPLIT));
    let second = write_list(folder, 7, 50);
    step(folder, "people import, a second list", || {
        toguz(folder, &format!("people import {second}"))
    });
    output(toguz(folder, "people add Latecomer --born 2012 --sex m"));
    step(folder, "people split, again", || toguz(folder, SPLIT));
    let ids: Vec<String> = (1..=REGIONS * FROM_EACH).map(|id| id.to_string()).collect();
    line(folder, "people check-in --region 'Region 3'");
    step(folder, "people check-in, everyone", || {
        toguz(folder, &format!("people check-in {}", ids.join(" ")))
    });
    line(folder, "people withdraw --region 'Region 19'");
    line(folder, "people rejoin --region 'Region 19'");
    line(folder, "undo");
    line(folder, "redo");
    line(folder, "people check-out Latecomer");
    line(folder, "people edit 5 --rating 2400");
    line(folder, "people add Another --born 2012 --sex f --enter");
    line(folder, "-t 'Boys U15 classic' player move Latecomer --to 'Boys U18 classic'");
    line(folder, "people merge 1 721 --force");
    line(folder, "tournament set --all --timetable '1=2026-03-21 10:00,2=15:00'");
    line(folder, "tournament set --all --time-control 25+10");
    for round in 1..=ROUNDS {
        let timed = |name: &str, command: &dyn Fn() -> Command| match round {
            1 | ROUNDS => step(folder, &format!("{name}, round {round}"), command),
            _ => drop(output(command())),
        };
        timed("pair --all", &|| toguz(folder, "pair --all"));
        write_slips(folder);
        timed("enter, the whole hall", &|| {
            let mut enter = toguz(folder, "enter");
            enter.stdin(File::open(folder.join("slips.txt")).unwrap());
            enter
        });
    }
    for asked in [
        "status",
        "people list",
        "people list -o people.xlsx",
        "people duplicates",
        "standings --all",
        "medals --by region",
        "print pairings --all -o pairings.html",
        "print diplomas --all -o diplomas.html",
        "print protocol --all -o protocol.html",
        "rating apply --all",
    ] {
        line(folder, asked);
    }
}

/// A region's list, with three of each sex born in each of six years. Gives the file's name.
fn write_list(folder: &Path, region: usize, gained: usize) -> String {
    let mut list = String::from("Name,Region,Born,Sex,Rating\n");
    for row in 0..FROM_EACH {
        let (born, sex) = ([2008, 2010, 2011, 2013, 2014, 2016][row % 6], ["m", "f"][row / 6 % 2]);
        let rating = 1200 + (region * FROM_EACH + row) * 37 % 1000 + gained;
        writeln!(list, "Surname{region} Name{row},Region {region},{born},{sex},{rating}").unwrap();
    }
    let name = format!("region-{region}.csv");
    fs::write(folder.join(&name), list).unwrap();
    name
}

fn write_slips(folder: &Path) {
    let pairings = output(toguz(folder, "pairings --all --format json"));
    let rows: Vec<serde_json::Value> = serde_json::from_str(&pairings).unwrap();
    let boards = rows.iter().filter_map(|row| row["board"].as_u64());
    let slip = |board: u64| format!("{board} {}\n", ["1-0", "0-1", "1/2-1/2"][board as usize % 3]);
    fs::write(folder.join("slips.txt"), boards.map(slip).collect::<String>()).unwrap();
}

fn line(folder: &Path, line: &str) {
    step(folder, line, || toguz(folder, line));
}

/// Times a command on fresh copies of the event, and leaves it done.
fn step(folder: &Path, name: &str, command: impl Fn() -> Command) {
    let event = folder.join("event.toguz");
    let before = fs::read(&event).unwrap();
    let cost = median(RUNS, || {
        fs::write(&event, &before).unwrap();
        command()
    });
    println!("{name:72}{cost}");
}
