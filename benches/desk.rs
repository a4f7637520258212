//! The desk with 1,000 players in round 9, over HTTP on loopback: alone, and with a full hall.
//!
//! The baseline is a style sheet, which the desk answers without looking at the event.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use support::{ROUNDS, play, toguz};
use ureq::Agent;

const PLAYERS: usize = 1000;
const BOARDS: usize = PLAYERS / 2;
const RUNS: usize = 40;
const PHONES: usize = 500;
const RELOAD: Duration = Duration::from_secs(5);
const ASSISTANTS: usize = 10;
/// Each assistant enters a result this often.
const SLIP: Duration = Duration::from_secs(2);
const BUSY_FOR: Duration = Duration::from_secs(40);
const CHANGES: usize = 10_000;

const PAGES: [&str; 13] = [
    "/",
    "/people",
    "/awards",
    "/log",
    "/tournament-1/players",
    "/tournament-1/players/500",
    "/tournament-1/check-in",
    "/tournament-1/pairings",
    "/tournament-1/results",
    "/tournament-1/rounds/9/boards/250",
    "/tournament-1/standings",
    "/tournament-1/closing",
    "/tournament-1/settings",
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    play(folder.path(), PLAYERS);
    let mut command = toguz(folder.path(), "desk --port 0 --no-open");
    command.env("TOGUZ_HOME", folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let desk = Desk::of(command.spawn().unwrap());

    println!("{:44}{:>9}{:>9}", "alone", "median", "95%");
    report("baseline: a style sheet", (0..RUNS).map(|_| desk.get(&desk.chief, "/assets/desk.css")));
    for page in PAGES {
        // After a change, so that nothing is answered from the last request's work.
        report(page, (0..RUNS).map(|run| (desk.flip(run + 1), desk.get(&desk.chief, page)).1));
    }
    report("a result", (1..=BOARDS).map(|board| desk.flip(board)));
    report("a change, until another screen has its page", desk.delays().into_iter());

    println!(
        "\n{PHONES} phones every {RELOAD:?}, {ASSISTANTS} assistants every {SLIP:?}, for {BUSY_FOR:?}"
    );
    full_hall(&desk);
    println!("memory: {}", desk.memory());
    for done in 1..=CHANGES {
        desk.flip(1 + done % BOARDS);
        if done % 500 == 0 {
            desk.get(&desk.chief, "/tournament-1/results");
            desk.get(&desk.chief, "/site/");
        }
        if done % (CHANGES / 4) == 0 {
            println!("memory after {done} more changes: {}", desk.memory());
        }
    }
    report(
        "/log, then",
        (0..RUNS).map(|run| (desk.flip(run + 1), desk.get(&desk.chief, "/log")).1),
    );
}

fn full_hall(desk: &Desk) {
    let end = Instant::now() + BUSY_FOR;
    let every = move |pause: Duration, first: Duration, work: &mut dyn FnMut() -> Duration| {
        let starts =
            (0..).map(|turn| end - BUSY_FOR + first + pause * turn).take_while(|&at| at < end);
        starts
            .map(|at| (sleep(at.saturating_duration_since(Instant::now())), work()).1)
            .collect::<Vec<_>>()
    };
    scope(|threads| {
        let phone = |number: usize| {
            let page = match number % 4 {
                0 => "/site/".to_owned(),
                1 => format!("/site/tournament-1/round-{ROUNDS}.html"),
                2 => "/site/tournament-1/standings.html".to_owned(),
                _ => format!("/site/tournament-1/player-{number}.html"),
            };
            let (agent, first) = (agent(), RELOAD * number as u32 / PHONES as u32);
            threads.spawn(move || every(RELOAD, first, &mut || desk.get(&agent, &page)))
        };
        let assistant = |number: usize| {
            let mut boards = (1 + number..=BOARDS).step_by(ASSISTANTS).cycle();
            let first = SLIP * number as u32 / ASSISTANTS as u32;
            threads.spawn(move || every(SLIP, first, &mut || desk.flip(boards.next().unwrap())))
        };
        let phones: Vec<_> = (0..PHONES).map(phone).collect();
        let assistants: Vec<_> = (0..ASSISTANTS).map(assistant).collect();
        let mut pages = PAGES.iter().cycle();
        let pause = Duration::from_millis(150);
        let chief = every(pause, pause, &mut || desk.get(&desk.chief, pages.next().unwrap()));
        report("the desk's pages, in turn", chief.into_iter());
        report("a result", assistants.into_iter().flat_map(|thread| thread.join().unwrap()));
        report("a page of the site", phones.into_iter().flat_map(|thread| thread.join().unwrap()));
    });
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<f64> = times.map(|time| time.as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    println!("{name:44}{:6.1} ms{:6.1} ms", times[times.len() / 2], times[times.len() * 95 / 100]);
}

fn agent() -> Agent {
    Agent::config_builder().max_redirects(0).proxy(None).build().into()
}

struct Desk {
    process: Child,
    host: String,
    cookie: String,
    chief: Agent,
    /// How many results each board has had.
    flips: Vec<AtomicUsize>,
}

impl Desk {
    fn of(mut process: Child) -> Self {
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (chief, host) = (agent(), address.split('/').nth(2).unwrap().to_owned());
        let answer = chief.get(&address).call().unwrap();
        let cookie =
            answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned();
        Self {
            process,
            host,
            cookie,
            chief,
            flips: (0..=BOARDS).map(|_| AtomicUsize::new(0)).collect(),
        }
    }

    /// Any status but success is a panic.
    fn get(&self, agent: &Agent, path: &str) -> Duration {
        let start = Instant::now();
        let answer =
            agent.get(format!("http://{}{path}", self.host)).header("cookie", &self.cookie).call();
        let mut body =
            answer.unwrap_or_else(|error| panic!("{path}: {error}")).into_body().into_reader();
        std::io::copy(&mut body, &mut std::io::sink()).unwrap();
        start.elapsed()
    }

    /// Enters a board's result, or clears it if it has one.
    fn flip(&self, board: usize) -> Duration {
        let is_open = self.flips[board].fetch_add(1, Ordering::Relaxed).is_multiple_of(2);
        let (was, result) = if is_open { ("", "1-0") } else { ("1-0", "*") };
        let address =
            format!("http://{}/tournament-1/rounds/{ROUNDS}/boards/{board}/result", self.host);
        let start = Instant::now();
        let request = self.chief.post(address).header("cookie", &self.cookie);
        request
            .send_form([("result", result), ("was", was)])
            .unwrap()
            .into_body()
            .read_to_vec()
            .unwrap();
        start.elapsed()
    }

    fn delays(&self) -> Vec<Duration> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let Self { host, cookie, .. } = self;
        write!(stream, "GET /changes HTTP/1.1\r\nHost: {host}\r\nCookie: {cookie}\r\n\r\n")
            .unwrap();
        let mut news = BufReader::new(stream)
            .lines()
            .map(Result::unwrap)
            .filter(|line| line.starts_with("data:"));
        news.next();
        let delay = |board| {
            let start = Instant::now();
            self.flip(board);
            news.next();
            self.get(&self.chief, "/tournament-1/results");
            start.elapsed()
        };
        (1..=RUNS).map(delay).collect()
    }

    /// Only Linux tells it.
    fn memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))
            .unwrap_or_default();
        let megabytes = |name| {
            let line = status.lines().find_map(|line| line.strip_prefix(name))?;
            Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024 / 1_000_000)
        };
        match (megabytes("VmRSS:"), megabytes("VmHWM:")) {
            (Some(now), Some(most)) => format!("{now} MB, at most {most} MB"),
            _ => "unknown".into(),
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
