//! The router, walked as each of the three who may come, from made-up addresses.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::ConnectInfo;
use axum::http::{Method, Request, Response, StatusCode};
use tempfile::TempDir;
use tower::ServiceExt;

use super::access::{Access, Assistant, Key};
use super::places::Places;
use super::record::Record;
use super::route::Route;
use super::state::Desk;
use super::{respond, routes};
use crate::text::Language;
use crate::tournament::{BoardNumber, TournamentId};

const THIS_COMPUTER: ([u8; 4], u16) = ([127, 0, 0, 1], 50_000);
/// Only ever written into a request, never connected to.
const A_PHONE: ([u8; 4], u16) = ([192, 0, 2, 7], 50_000);

struct Hall {
    desk: Arc<Desk>,
    router: Router,
    runtime: tokio::runtime::Runtime,
    _folder: TempDir,
}

impl Hall {
    /// Its handlers all answer at once, so that only the gate is tested.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let places = Places::within(folder.path().to_owned());
        let record = Record::claim(&places, &folder.path().join("event.toguz")).unwrap().unwrap();
        let desk = Arc::new(Desk::new(places, 9981, Language::English));
        desk.begin(record, None).unwrap();
        let passed = |route| Route {
            handler: Arc::new(|_| Ok(super::page::Reply::file("passed.txt", ""))),
            ..route
        };
        let router = respond::router(&desk, routes::table().into_iter().map(passed).collect());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { desk, router, runtime, _folder: folder }
    }

    fn chief(&self) -> String {
        format!("toguz-chief-9981={}", self.desk.chiefs_key.as_str())
    }

    fn assistant(&self, tournaments: &[u32], boards: Option<(u16, u16)>) -> String {
        let key = Key::random();
        let cookie = format!("toguz-assistant={}", key.as_str());
        let tournaments = tournaments.iter().copied().map(TournamentId).collect();
        let boards = boards.map(|(first, last)| BoardNumber(first)..=BoardNumber(last));
        let assistant = Assistant { name: "Dana".into(), key, tournaments, boards };
        self.desk.change_assistants(|all| all.push(assistant)).unwrap();
        cookie
    }

    fn send(
        &self,
        method: &Method,
        path: &str,
        peer: ([u8; 4], u16),
        headers: &[(&str, &str)],
    ) -> Response<Body> {
        let mut request = Request::builder().method(method).uri(path);
        if headers.iter().all(|(name, _)| *name != "host") {
            request = request.header("host", "127.0.0.1:9981");
        }
        request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let request = request.extension(ConnectInfo(SocketAddr::from(peer))).body(Body::empty());
        self.runtime.block_on(self.router.clone().oneshot(request.unwrap())).unwrap()
    }

    fn lets_in(&self, route: &Route, peer: ([u8; 4], u16), cookie: &str) -> bool {
        let response = self.send(&route.method, &example(route), peer, &[("cookie", cookie)]);
        let is_sent_to_the_site =
            response.headers().get("location").is_some_and(|to| to == "/site/");
        let is_kept_out = response.status() == StatusCode::FORBIDDEN || is_sent_to_the_site;
        assert!(is_kept_out || response.status() == StatusCode::OK, "{}", route.path);
        !is_kept_out
    }
}

/// The route's path with a 1 for each of its parameters.
fn example(route: &Route) -> String {
    let parts = route.path.split(['{', '}']).enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { "1" } else { part }).collect()
}

#[test]
fn every_route_is_closed_to_all_but_those_whom_it_names() {
    let hall = Hall::new();
    let (chief, assistant) = (hall.chief(), hall.assistant(&[], None));
    for route in routes::table() {
        let is_open_to = |access| route.access <= access;
        let seen = [
            hall.lets_in(&route, THIS_COMPUTER, &chief),
            hall.lets_in(&route, A_PHONE, &assistant),
            hall.lets_in(&route, A_PHONE, ""),
            hall.lets_in(&route, THIS_COMPUTER, "toguz-chief-9981=; toguz-assistant=0"),
            hall.lets_in(&route, A_PHONE, &chief),
        ];
        let anyone = is_open_to(Access::Anyone);
        assert_eq!(
            seen,
            [true, is_open_to(Access::Assistant), anyone, anyone, anyone],
            "{}",
            route.path
        );
    }
}

#[test]
fn the_hall_can_only_read_the_site() {
    for route in routes::table().iter().filter(|route| route.access == Access::Anyone) {
        assert_eq!(route.method, Method::GET);
        assert!(
            ["/site", "/assets/"].iter().any(|open| route.path.starts_with(open)),
            "{}",
            route.path
        );
    }
}

#[test]
fn an_assistant_is_held_to_their_tournaments_and_boards() {
    let hall = Hall::new();
    let (elsewhere, further_on) = (hall.assistant(&[2], None), hall.assistant(&[], Some((2, 9))));
    for route in routes::table().iter().filter(|route| route.access == Access::Assistant) {
        assert_eq!(
            hall.lets_in(route, A_PHONE, &elsewhere),
            !route.path.contains("{tournament}"),
            "{}",
            route.path
        );
        assert_eq!(
            hall.lets_in(route, A_PHONE, &further_on),
            !route.path.contains("{board}"),
            "{}",
            route.path
        );
    }
}

#[test]
fn the_chiefs_key_opens_nothing_from_another_computer() {
    let hall = Hall::new();
    let address = format!("/?key={}", hall.desk.chiefs_key.as_str());
    let cookie =
        |peer| hall.send(&Method::GET, &address, peer, &[]).headers().get("set-cookie").cloned();
    assert_eq!(cookie(A_PHONE), None);
    let cookie = cookie(THIS_COMPUTER).unwrap();
    assert!(["HttpOnly", "SameSite"].iter().all(|part| cookie.to_str().unwrap().contains(part)));
}

#[test]
fn another_host_or_origin_is_refused() {
    let hall = Hall::new();
    let chief = hall.chief();
    let status = |method, path, header| {
        hall.send(&method, path, THIS_COMPUTER, &[("cookie", &chief), header]).status().as_u16()
    };
    assert_eq!(status(Method::GET, "/site/", ("host", "toguz.example:9981")), 403);
    assert_eq!(status(Method::GET, "/site/", ("host", "localhost:9981")), 200);
    assert_eq!(status(Method::POST, "/stop", ("origin", "http://127.0.0.1:9981")), 200);
    for origin in ["http://toguz.example", "http://127.0.0.1:9982", "null"] {
        assert_eq!(status(Method::POST, "/stop", ("origin", origin)), 403, "{origin}");
    }
}

#[test]
fn an_address_is_known_by_its_route() {
    let open_to_assistants = |address| {
        let mut table = routes::table().into_iter();
        table.any(|route| route.access <= Access::Assistant && route.leads_to(address))
    };
    assert!(open_to_assistants("/tournament-2/results?round=1"));
    assert!(open_to_assistants("/tournament-2/rounds/1/boards/4"));
    assert!(!open_to_assistants("/tournament-2/pairings?round=1"));
}

/// The actions that the desk does not offer, each with the reason.
const FOR_THE_COMMAND_LINE: [(&str, &str); 0] = [];

#[test]
fn every_action_of_the_core_is_offered() {
    let offered = routes::table().into_iter().flat_map(|route| route.offers);
    let offered = offered.filter_map(|path| path.split('<').next()?.rsplit("::").next());
    let known: BTreeSet<&str> = offered.chain(FOR_THE_COMMAND_LINE.map(|(name, _)| name)).collect();
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/ops"))
        .into_iter()
        .flatten();
    let files = files.filter(|file| !file.path().to_string_lossy().contains("tests"));
    let source: String =
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    let actions = source.split(" Action for ").skip(1);
    let actions: BTreeSet<&str> =
        actions.filter_map(|rest| rest.split([' ', '<']).next()).collect();
    assert!(actions.len() > 40, "only {actions:?} were found");
    assert_eq!(actions.symmetric_difference(&known).collect::<Vec<_>>(), [""; 0].each_ref());
}
