//! Ten years of a large federation, and a tenth of that: 20,000 people, 2,000 tournaments and
//! 500,000 games. An argument such as `10` measures only that percentage.

mod support;

use std::fmt::Write as _;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use chrono::{Days, NaiveDate};
use fastrand::Rng;
use support::{ROUNDS, cost, median, output, toguz};

const PEOPLE: usize = 20_000;
const EVENTS: usize = 500;
const SPEEDS: [&str; 4] = ["classic", "classic", "rapid", "blitz"];
const PLAYERS: usize = 56;
/// Events to one command while the archive is filled.
const BATCH: usize = 25;
const RUNS: usize = 3;

fn main() {
    let asked = std::env::args().find_map(|word| word.parse().ok());
    for percent in asked.map_or(vec![10, 100], |percent: usize| vec![percent]) {
        let folder = tempfile::tempdir().unwrap();
        measure(folder.path(), PEOPLE * percent / 100, EVENTS * percent / 100);
    }
}

fn measure(folder: &Path, people: usize, events: usize) {
    let files: Vec<String> = (0..=events).map(|event| write_event(folder, event, people)).collect();
    let batches = files[..events].chunks(BATCH);
    let filled: Vec<_> =
        batches.map(|batch| cost(toguz(folder, &format!("import {}", batch.join(" "))))).collect();
    let (tournaments, size) = (events * SPEEDS.len(), fs::metadata(folder.join("event.toguz")));
    println!(
        "\n{people} people, {tournaments} tournaments, {} games, {} MB on disk",
        tournaments * ROUNDS * PLAYERS / 2,
        size.unwrap().len() / 1_000_000
    );
    println!("{:52}{}", format!("import, the last {BATCH} events"), filled.last().unwrap());

    let once = |name: &str, line: &str| println!("{name:52}{}", cost(toguz(folder, line)));
    let change = |name: &str, line: &str| {
        fs::copy(folder.join("event.toguz"), folder.join("before.toguz")).unwrap();
        let cost = median(RUNS, || {
            fs::copy(folder.join("before.toguz"), folder.join("event.toguz")).unwrap();
            fs::File::options()
                .write(true)
                .open(folder.join("event.toguz"))
                .unwrap()
                .sync_all()
                .unwrap();
            toguz(folder, line)
        });
        println!("{name:52}{cost}");
    };
    change("compute every rating (3 s)", "rating apply --all");
    once("publish (30 s)", "publish site");
    change("import one more event (2 s)", &format!("import {}", files[events]));
    change("compute every rating again (3 s)", "rating apply --all");
    once("publish after one more event (a tenth)", "publish site");
    change("import an old event again", &format!("import {}", files[0]));
    let history = format!("rating history '{}'", name(people / 2));
    println!("{:52}{}", "one person's history (100 ms)", median(RUNS, || toguz(folder, &history)));
    for line in [
        "archive events",
        "archive doubts",
        "archive person 7",
        "rating top",
        "-t 'Cup 7 group 0' standings",
        "log --last 20",
        "status",
        "tournament list",
        "people list",
    ] {
        println!("{line:52}{}", median(RUNS, || toguz(folder, line)));
    }
    change("people edit", "people edit 7 --club Moved");
    output(toguz(folder, "people add Double"));
    change("people merge", "people merge 7 Double --force");
    change("undo", "undo");
    once("backup", "backup copy.toguz");
    desk(folder);
}

/// Each page right after a change, so that nothing is answered from the last request's work.
fn desk(folder: &Path) {
    let mut command = toguz(folder, "desk --port 0 --no-open");
    command.env("TOGUZ_HOME", folder).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let config = ureq::Agent::config_builder().max_redirects(0).http_status_as_error(false);
    let agent: ureq::Agent = config.proxy(None).build().into();
    let answer = agent.get(&address).call().unwrap();
    let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    let host = address.split('/').nth(2).unwrap();
    let pages = [
        "/",
        "/archive",
        "/archive/people/7",
        "/ratings",
        "/ratings/people/7",
        "/people",
        "/awards",
        "/log",
    ];
    for page in pages.into_iter().chain(["/event", "/hall", "/tournament-7/standings"]) {
        let time = |run: usize| {
            output(toguz(folder, &format!("event --place 'Place {run}'")));
            let start = Instant::now();
            let answer = agent.get(format!("http://{host}{page}")).header("cookie", cookie).call();
            let (head, body) = answer.unwrap().into_parts();
            std::io::copy(&mut body.into_reader(), &mut std::io::sink()).unwrap();
            (start.elapsed(), head.status)
        };
        let mut times: Vec<_> = (0..RUNS).map(time).collect();
        times.sort();
        let (time, status) = times[RUNS / 2];
        let name = format!("desk {page} (100 ms)");
        println!("{name:52}{:8.1} ms wall, {status}", time.as_secs_f64() * 1e3);
    }
    process.kill().and_then(|()| process.wait()).unwrap();
}

/// Four tournaments of different players, who come from a window that moves through the people.
fn write_event(folder: &Path, event: usize, people: usize) -> String {
    let (mut luck, file) = (Rng::with_seed(event as u64), format!("{event}.toguz"));
    let window =
        (0..PLAYERS * SPEEDS.len() * 2).map(|step| (event * PEOPLE / EVENTS + step) % people);
    let mut drawn = luck.choose_multiple(window, PLAYERS * SPEEDS.len());
    luck.shuffle(&mut drawn);
    let date = NaiveDate::from_ymd_opt(2016, 1, 9).unwrap() + Days::new(event as u64 * 7);
    for (group, (players, speed)) in drawn.chunks(PLAYERS).zip(SPEEDS).enumerate() {
        let heading = format!(
            "012 Cup {event} group {group}\n052 {}\n142 {ROUNDS}\n",
            date.format("%Y/%m/%d")
        );
        fs::write(folder.join("group.trf"), heading + &games(players, &mut luck)).unwrap();
        output(toguz(folder, &format!("-f {file} import group.trf --speed {speed}")));
    }
    file
}

/// The players' lines of a TRF file, in which the upper half meets the lower.
fn games(players: &[usize], luck: &mut Rng) -> String {
    let mut cells = vec![(String::new(), 0); PLAYERS];
    for round in 0..ROUNDS {
        for upper in 0..PLAYERS / 2 {
            let (lower, halves) = (PLAYERS / 2 + (upper + round) % (PLAYERS / 2), luck.usize(..3));
            for (side, (own, other, halves)) in
                [(upper, lower, halves), (lower, upper, 2 - halves)].into_iter().enumerate()
            {
                let (colour, result) = (["w", "b"][(round + side) % 2], ["0", "=", "1"][halves]);
                write!(cells[own].0, "  {:4} {colour} {result}", other + 1).unwrap();
                cells[own].1 += halves;
            }
        }
    }
    let mut lines = String::new();
    for (number, (&person, (cells, halves))) in (1..).zip(players.iter().zip(cells)) {
        let (sex, rating, points) =
            (["m", "w"][person % 2], 1200 + person * 37 % 1100, halves as f64 / 2.0);
        let born = format!(
            "{}/{:02}/{:02}",
            1990 + person % 23,
            1 + person / 23 % 12,
            1 + person / 276 % 28
        );
        let name = name(person);
        writeln!(lines, "001 {number:4} {sex}    {name:33} {rating:4} KAZ {:11} {born} {points:4.1} {number:4}{cells}", "").unwrap();
    }
    lines
}

/// A name of its own for each of 24,576 people.
fn name(person: usize) -> String {
    let first = [
        "Жу", "Ба", "Ке", "То", "Мұ", "Са", "Ну", "Қа", "Де", "Ра", "Ли", "Хо", "Ға", "Пе", "Ви",
        "Фа",
    ];
    let second = ["сан", "бек", "мұрат", "дыр", "лам", "рып", "қож", "тем"];
    let third = ["баев", "ов", "ұров", "ханов", "алиев", "кенов"];
    let given = ["Ай", "Ер", "Нұр", "Бек", "Әл", "Тал", "Сұл", "Жан"];
    let end = ["бол", "дос", "хан", "мат"];
    let (a, b, c) = (first[person % 16], second[person / 16 % 8], third[person / 128 % 6]);
    format!("{a}{b}{c} {}{}", given[person / 768 % 8], end[person / 6144])
}
