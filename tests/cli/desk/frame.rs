//! Starting and stopping, keys, languages, and the live site.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use super::support::{Browser, Desk};
use crate::support::Hall;

fn cup() -> Hall {
    let hall = Hall::new();
    hall.ok("new Cup --system swiss --rounds 3");
    for name in ["Aidos", "Bolat", "Dana", "Zere"] {
        hall.ok(&format!("player add {name}"));
    }
    hall.ok("pair");
    hall
}

#[test]
fn it_prints_the_chiefs_address_and_a_button_stops_it() {
    let hall = cup();
    let mut desk = Desk::start(&hall);
    let (origin, key) = desk.address.split_once("/?key=").unwrap();
    assert!(origin.starts_with("http://127.0.0.1:") && key.len() == 32, "{}", desk.address);
    assert!(desk.chief.page("/").contains("Cup"));
    assert_eq!(desk.anyone().get("/").header("location"), "/site/");
    assert_eq!(desk.anyone().get("/?key=wrong").status, 403);
    assert!(desk.chief.post("/stop", &[]).text().contains("The desk has stopped"));
    assert_eq!(desk.wait(), Some(0));
}

#[test]
fn a_second_start_shows_the_desk_that_is_running_and_a_taken_port_is_refused() {
    let hall = cup();
    let desk = Desk::start(&hall);
    assert_eq!(hall.ok("desk --no-open").stdout.trim(), desk.address);
    assert_eq!(hall.ok("event.toguz --no-open").stdout.trim(), desk.address);
    let port = desk.chief.origin.rsplit(':').next().unwrap();
    hall.refused_as("refused", &format!("-f other.toguz desk --no-open --port {port}"));
}

#[test]
fn an_assistant_outlasts_a_restart_until_the_key_is_withdrawn() {
    let hall = cup();
    let dana = Desk::start(&hall).assistant("Dana <b>", &[]);
    let desk = Desk::start(&hall);
    let mut same = desk.anyone();
    same.cookie.clone_from(&dana.cookie);
    assert!(same.page("/").contains("Dana &lt;b&gt;"));
    assert_eq!(same.get("/hall").status, 403);
    let key = dana.cookie.split_once('=').unwrap().1;
    assert!(!String::from_utf8_lossy(&fs::read(hall.path("event.toguz")).unwrap()).contains(key));
    desk.chief.submit("/hall/assistants/dismiss", &[("name", "Dana <b>")]);
    assert_eq!(same.get("/changes").status, 403);
}

#[test]
fn a_refusal_stands_beside_its_field_and_keeps_what_was_typed() {
    let hall = cup();
    let desk = Desk::start(&hall);
    let typed =
        [("_form", "invite"), ("_page", "/hall"), ("name", "Asel \"A\""), ("first_board", "x")];
    let answer = desk.chief.post("/hall/assistants", &typed);
    assert_eq!(answer.status, 422);
    assert_eq!([answer.field("name"), answer.field("first_board")], ["Asel &quot;A&quot;", "x"]);
    assert!(answer.html.contains("name=\"first_board\" aria-invalid"), "{}", answer.html);
}

#[test]
fn each_browser_has_its_own_language() {
    let hall = cup();
    let desk = Desk::start(&hall);
    let asking = |browser: &Browser, tags| {
        browser.send("GET", "/", &[("accept-language", tags)], Vec::new()).unwrap().html
    };
    assert!(asking(&desk.chief, "de-DE,kk;q=0.8,ru;q=0.5").contains("<html lang=\"kk\">"));
    let chosen = desk.chief.post("/language", &[("language", "cs")]);
    let mut chief = desk.chief.clone();
    chief.cookie += &format!("; {}", chosen.header("set-cookie").split(';').next().unwrap());
    assert!(asking(&chief, "kk").contains("<html lang=\"cs\">"));
}

#[test]
fn the_site_is_what_publish_would_write_now() {
    let hall = cup();
    let desk = Desk::start(&hall);
    let (anyone, path) = (desk.anyone(), "tournament-1/standings.csv");
    let before = anyone.get(&format!("/site/{path}"));
    let again = |tag: &str| {
        anyone.send("GET", &format!("/site/{path}"), &[("if-none-match", tag)], Vec::new()).unwrap()
    };
    assert_eq!(again(before.header("etag")).status, 304);
    hall.ok("result 1 1-0");
    hall.ok("publish site");
    assert_eq!(
        again(before.header("etag")).bytes,
        fs::read(hall.path(format!("site/{path}"))).unwrap()
    );
    assert_eq!(anyone.page("/site/"), hall.read("site/index.html"));
    assert_eq!(anyone.get("/site/../event.toguz").status, 404);
    assert!(desk.chief.get("/download/site").bytes.starts_with(b"PK"));
}

#[test]
fn open_pages_hear_of_a_change_by_the_command_line() {
    let hall = cup();
    let desk = Desk::start(&hall);
    let host = desk.chief.origin.trim_start_matches("http://");
    let mut stream = TcpStream::connect(host).unwrap();
    write!(
        stream,
        "GET /changes HTTP/1.1\r\nHost: {host}\r\nCookie: {}\r\nConnection: close\r\n\r\n",
        desk.chief.cookie
    )
    .unwrap();
    let mut editions = BufReader::new(stream)
        .lines()
        .map_while(Result::ok)
        .filter(|line| line.starts_with("data:"));
    let first = editions.next().unwrap();
    hall.ok("result 1 1-0");
    assert_ne!(editions.next().unwrap(), first);
}

#[cfg(unix)]
#[test]
fn a_file_that_goes_or_is_replaced_is_noticed() {
    let hall = cup();
    hall.ok("-f other.toguz new Other --system swiss");
    let desk = Desk::start(&hall);
    let once = desk.chief.get("/hall").field("_once");
    fs::remove_file(hall.path("event.toguz")).unwrap();
    let gone = desk.chief.get("/");
    assert!(gone.status == 503 && gone.text().contains("event.toguz"), "{}", gone.text());
    fs::rename(hall.path("other.toguz"), hall.path("event.toguz")).unwrap();
    assert!(desk.chief.page("/").contains("Other"));
    assert_eq!(
        desk.chief.post("/hall/assistants", &[("_once", &once), ("name", "Dana")]).status,
        409
    );
}

#[test]
fn with_no_event_it_offers_a_file_from_a_stick_and_then_remembers_it() {
    let stick = fs::read(cup().path("event.toguz")).unwrap();
    let hall = Hall::new();
    let desk = Desk::start(&hall);
    assert!(desk.chief.page("/").contains("A new event"));
    let wrong = desk.chief.upload("/start/bring", &[], &[("file", "list.csv", b"Name\nDana")]);
    assert!(wrong.status == 422 && wrong.text().contains("list.csv is not a toguz event file"));
    let brought = desk.chief.upload("/start/bring", &[], &[("file", "../../CON.toguz", &stick)]);
    assert!(desk.chief.follow(&brought).text().contains("Cup"));
    drop(desk);

    let desk = Desk::start(&hall);
    let token = desk.chief.get("/").field("event");
    assert!(desk.chief.submit("/start/open", &[("event", &token)]).text().contains("Cup"));
    assert!(!hall.path("event.toguz").exists());
}
