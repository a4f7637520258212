//! Entering and correcting results, alone and with others.

use std::sync::mpsc;
use std::thread;

use super::support::{Answer, Browser, Desk};
use crate::support::Hall;

/// Round 1 of a Swiss. Player 1 has White on board 1.
pub fn open(players: usize, settings: &str) -> Hall {
    let hall = Hall::new();
    hall.ok(&format!("new Open --first-colour white {settings}"));
    let rows = (1..=players).map(|n| format!("Player {n:03},{}\n", 2400 - n));
    hall.write("players.csv", format!("name,rating\n{}", rows.collect::<String>()));
    hall.ok("player import players.csv");
    hall.ok("pair");
    hall
}

pub const SWISS: &str = "--system swiss --rounds 3";
const LIST: &str = "/tournament-1/results";

pub fn board(round: usize, number: usize) -> String {
    format!("/tournament-1/rounds/{round}/boards/{number}")
}

fn enter(browser: &Browser, round: usize, number: usize, result: &str, was: &str) -> Answer {
    browser.post(&(board(round, number) + "/result"), &[("result", result), ("was", was)])
}

fn results(hall: &Hall, round: usize) -> Vec<String> {
    let rows = hall.json(&format!("pairings --round {round}"));
    rows.iter().map(|row| row["result"].as_str().unwrap_or("").to_owned()).collect()
}

#[track_caller]
pub fn assert_says(answer: &Answer, status: u16, words: &str) {
    assert!(
        answer.status == status && answer.text().contains(words),
        "{}: {}",
        answer.status,
        answer.text()
    );
}

#[test]
fn the_route_for_programs_keeps_its_contract() {
    let hall = open(6, SWISS);
    let desk = Desk::start(&hall);
    let chief = &desk.chief;
    assert_says(&chief.follow(&enter(chief, 1, 1, "1:0", "")), 200, "won by Player 001");
    let log = hall.json("log");
    assert_eq!(enter(chief, 1, 1, "1-0", "").status, 303);
    assert_eq!(hall.json("log"), log, "the same result twice is one result");

    assert_eq!(enter(chief, 1, 1, "0-1", "").status, 409);
    assert_eq!(enter(chief, 1, 1, "0-1", "=").status, 409);
    assert_eq!(enter(chief, 1, 2, "0-1", "1-0").status, 409);
    assert_eq!(
        chief.post(&(board(1, 1) + "/result"), &[("result", "0-1"), ("correct", "true")]).status,
        409
    );
    for (round, number, result, was) in [
        (1, 2, "2-0", ""),
        (1, 2, "", ""),
        (1, 2, "1-0", "?"),
        (1, 9, "1-0", ""),
        (2, 1, "1-0", ""),
        (0, 1, "1-0", ""),
    ] {
        assert_eq!(
            enter(chief, round, number, result, was).status,
            422,
            "{round} {number} {result}"
        );
    }
    assert_eq!(enter(&desk.anyone(), 1, 2, "1-0", "").status, 403);
    assert_eq!(hall.json("log"), log);

    for (number, result, was) in [(1, "½-0", "1-0"), (2, "0-1f", ""), (3, "=", ""), (3, "*", "½-½")]
    {
        assert_eq!(enter(chief, 1, number, result, was).status, 303);
    }
    assert_eq!(results(&hall, 1), ["1/2-0", "0-1f", ""]);
}

#[test]
fn two_assistants_never_overwrite_each_other() {
    let hall = open(24, SWISS);
    let desk = Desk::start(&hall);
    let senders = [(desk.assistant("Aruzhan", &[]), "1-0"), (desk.assistant("Berik", &[]), "0-1")];
    let [first, second] = thread::scope(|scope| {
        let send = |(browser, result): &(Browser, &str)| {
            (1..=12).map(|number| enter(browser, 1, number, result, "")).collect::<Vec<_>>()
        };
        senders
            .each_ref()
            .map(|sender| scope.spawn(move || send(sender)))
            .map(|it| it.join().unwrap())
    });
    for ((first, second), stored) in first.iter().zip(&second).zip(results(&hall, 1)) {
        let (taken, stale, by) =
            if stored == "1-0" { (first, second, "Aruzhan") } else { (second, first, "Berik") };
        assert_eq!(taken.status, 303);
        assert_says(stale, 409, &format!("{stored}, won by"));
        assert_says(stale, 409, &format!("last changed by: {by}"));
    }
}

#[test]
fn an_assistant_keeps_to_their_boards_their_entries_and_open_rounds() {
    let hall = open(6, SWISS);
    let desk = Desk::start(&hall);
    let dana = desk.assistant("Dana", &[("first_board", "2")]);
    let page = dana.page(LIST);
    assert!(!page.contains("Player 001") && page.contains("Player 002"));
    assert_eq!([enter(&dana, 1, 1, "1-0", "").status, dana.get(&board(1, 1)).status], [403, 403]);
    for path in ["swap-colours", "postpone", "sheet/remove"] {
        assert_eq!(dana.post(&format!("{}/{path}", board(1, 2)), &[]).status, 403);
    }

    hall.ok("result 3 1-0");
    assert_says(&enter(&dana, 1, 3, "0-1", "1-0"), 422, "someone else entered");
    assert_says(&dana.get(&(board(1, 3) + "?result=0-1")), 200, "only the chief arbiter");
    let unrated = [("result", "1-0"), ("was", "1-0"), ("rated", "false")];
    assert_eq!(dana.post(&(board(1, 3) + "/result"), &unrated).status, 422);
    for (result, was) in [("1-0", ""), ("*", "1-0"), ("0-1", "")] {
        assert_eq!(enter(&dana, 1, 2, result, was).status, 303);
    }

    hall.ok("result 1 1-0");
    hall.ok("pair");
    assert_says(&enter(&dana, 1, 2, "1-0", "0-1"), 422, "round 1 is closed");
    assert_eq!(enter(&dana, 1, 2, "0-1", "").status, 303, "a late resend is no error");
    assert_eq!(results(&hall, 1), ["1-0", "0-1", "1-0"]);
}

#[test]
fn a_result_from_before_a_new_pairing_lands_on_nobody_else() {
    let hall = open(6, SWISS);
    let desk = Desk::start(&hall);
    let page = desk.chief.get(LIST);
    let (white, black) = (page.field("white"), page.field("black"));
    let form =
        [("result", "1-0"), ("was", ""), ("white", &*white), ("black", &*black), ("_page", LIST)];
    let send = || desk.chief.post(&(board(1, 1) + "/result"), &form);
    hall.ok("unpair");
    assert_eq!(send().status, 409);
    hall.ok("player add Newcomer --rating 2700");
    hall.ok("pair");
    assert_says(&send(), 409, "now has other players or colours: Newcomer");
    assert!(results(&hall, 1).iter().all(String::is_empty));
}

#[test]
fn of_the_desk_and_the_command_line_only_one_gets_a_board() {
    let hall = open(24, SWISS);
    let desk = Desk::start(&hall);
    let (posted, typed) = thread::scope(|scope| {
        let type_in = |number| hall.run(&format!("result {number} 0-1")).code;
        let typed = scope.spawn(move || (1..=12).rev().map(type_in).collect::<Vec<_>>());
        let post = |number| enter(&desk.chief, 1, number, "1-0", "").status;
        ((1..=12).map(post).collect::<Vec<_>>(), typed.join().unwrap())
    });
    for (answers, stored) in posted.into_iter().zip(typed.into_iter().rev()).zip(results(&hall, 1))
    {
        assert!(
            matches!((answers, &*stored), ((303, 1), "1-0") | ((409, 0), "0-1")),
            "{answers:?} {stored}"
        );
    }
}

#[test]
fn every_confirmed_result_outlives_a_kill() {
    let hall = open(120, SWISS);
    let mut confirmed = Vec::new();
    for pile in 0..3 {
        let (desk, (tell, told)) = (Desk::start(&hall), mpsc::channel());
        for first in [1, 11] {
            let (chief, tell) = (desk.chief.clone(), tell.clone());
            thread::spawn(move || {
                for number in (first..first + 10).map(|nth| pile * 20 + nth) {
                    let form = [("result", "1-0"), ("was", "")];
                    let Some(answer) = chief.try_post(&(board(1, number) + "/result"), &form)
                    else {
                        break;
                    };
                    tell.send((number, answer.status)).unwrap();
                }
            });
        }
        drop(tell);
        confirmed.extend(told.iter().take(2 + 2 * pile));
        drop(desk);
        confirmed.extend(told);
    }
    let stored = results(&hall, 1);
    assert!(confirmed.len() >= 12);
    for (number, status) in confirmed {
        assert_eq!((status, &*stored[number - 1]), (303, "1-0"), "board {number}");
    }
    hall.ok("doctor");
}

#[test]
fn a_correction_first_shows_the_places_and_diplomas_that_it_changes() {
    let hall = open(2, "--system round-robin");
    hall.ok("result 1 1-0");
    let desk = Desk::start(&hall);
    let page = desk.chief.get(&(board(1, 1) + "?result=0-1"));
    assert_says(&page, 200, "2 places change: 2 → 1 Player 002");
    assert_says(&page, 200, "no longer holds: Player 001, place 1");
    assert_says(&page, 200, "A new diploma is due: Player 002, place 1");
    assert_eq!(results(&hall, 1), ["1-0"]);
    let done =
        desk.chief.follow(&enter(&desk.chief, 1, 1, &page.field("result"), &page.field("was")));
    assert_says(&done, 200, "A new diploma is due: Player 002, place 1");
    assert_eq!(results(&hall, 1), ["0-1"]);
}

#[test]
fn a_postponed_game_waits_in_its_own_list_for_whoever_has_its_board() {
    let hall = open(6, SWISS);
    let desk = Desk::start(&hall);
    desk.chief.submit(&(board(1, 3) + "/postpone"), &[]);
    hall.pipe("enter", "1+\n2-\n");
    assert_says(&desk.chief.get(LIST), 200, "Pair round 2");
    hall.ok("pair");
    let dana = desk.assistant("Dana", &[]);
    assert_says(&dana.get(LIST), 200, "Postponed games 3 Round 1 Player 003");
    assert_says(
        &dana.follow(&enter(&dana, 2, 3, "1-0", "")),
        200,
        "Board 3 of round 1 is postponed",
    );
    assert_eq!(enter(&dana, 1, 3, "0-1", "").status, 303);
    assert!(!dana.page(LIST).contains("Postponed games"));
}

#[test]
fn colours_are_swapped_and_points_taken_once() {
    let hall = open(4, SWISS);
    hall.ok("result 1 1-0");
    let desk = Desk::start(&hall);
    let white = desk.chief.get(&board(1, 1)).field("white");
    let twice =
        |path: &str, form: &[(&str, &str)]| [(); 2].map(|()| desk.chief.post(path, form).status);
    assert_eq!(twice(&(board(1, 1) + "/swap-colours"), &[("white", &white)]), [303, 409]);
    assert_eq!(results(&hall, 1)[0], "0-1");

    let path = "/tournament-1/results/penalties";
    let form = |points| {
        [
            ("player", &*white),
            ("points", points),
            ("reason", "phone"),
            ("seen", "0"),
            ("_form", "adjust"),
            ("_page", path),
        ]
    };
    let refused = desk.chief.post(path, &form("many"));
    assert_eq!((refused.status, &*refused.field("reason")), (422, "phone"));
    assert_eq!(twice(path, &form("0,5")), [303, 409]);
    assert_says(&desk.chief.get(path), 200, "Penalty of 0.5 for Player 001 in round 1: phone");
}

#[test]
fn the_halls_page_has_each_round_in_play_that_the_visitor_may_enter() {
    let hall = open(4, SWISS);
    hall.ok(&format!("new Girls {SWISS}"));
    for line in ["player add Aruzhan", "player add Zere", "pair --hold"] {
        hall.ok(&format!("-t Girls {line}"));
    }
    let desk = Desk::start(&hall);
    let has = |browser: &Browser| {
        ["Player 001", "Zere"].map(|name| browser.page("/results").contains(name))
    };
    assert_eq!(has(&desk.chief), [true, true]);
    let dana = desk.assistant("Dana", &[]);
    assert_eq!(has(&dana), [true, false], "a round that is held back is not open");
    assert_eq!(dana.get("/tournament-2/rounds/1/boards/1").status, 404);
    assert_eq!(
        dana.post("/tournament-2/rounds/1/boards/1/result", &[("result", "1-0")]).status,
        422
    );
    assert_eq!(has(&desk.assistant("Erlan", &[("tournaments[]", "2")])), [false, false]);
}

#[test]
fn boards_are_grouped_by_match_and_name_the_team_that_a_result_favours() {
    let hall = Hall::new();
    hall.ok("new Cup --system round-robin --boards 3 --first-colour white");
    hall.write("players.csv", "name,club,rating\nAsel,Taraz,2200\nBolat,Taraz,2100\nCem,Taraz,2000\nDana,Osh,1900\nEmre,Osh,1800\n");
    for line in ["player import players.csv", "team form --by club", "pair"] {
        hall.ok(line);
    }
    let desk = Desk::start(&hall);
    assert_says(&desk.chief.get(&board(1, 2)), 200, "0–1 Bolat (Taraz) won");
    assert_eq!(enter(&desk.chief, 1, 2, "0-1", "").status, 303);
    let page = desk.chief.get(LIST);
    assert_says(
        &page,
        200,
        "Taraz 2 : 0 Osh 1 Asel Taraz ½ Dana Osh ⋯ 2 Emre Osh ½ Bolat Taraz 0–1",
    );
    assert_says(&page, 200, "Board 3: Cem has no opponent");
}

#[test]
fn names_notes_and_sheets_stay_text() {
    const HOSTILE: &str = "</textarea><img src=x>\"onfocus=\"x";
    let hall = Hall::new();
    hall.ok(&format!("new '{HOSTILE}' {SWISS}"));
    hall.ok(&format!("player add 'A {HOSTILE}'"));
    hall.ok(&format!("player add 'B {HOSTILE}'"));
    hall.ok("pair");
    hall.ok(&format!("result 1 1-0 --force --moves '1. 76 {HOSTILE}'"));
    hall.ok(&format!("penalty 1 1 --reason '{HOSTILE}'"));
    let desk = Desk::start(&hall);
    let lists = ["", "/sheets", "/penalties"].map(|page| format!("{LIST}{page}"));
    let boards =
        ["", "?result=0-1", "/position?text=%3Cimg+src%3Dx%3E"].map(|page| board(1, 1) + page);
    for path in lists.into_iter().chain(boards).chain(["/results".into()]) {
        let page = desk.chief.page(&path);
        assert!(
            page.contains("&lt;img") && !page.contains("<img src=x") && !page.contains("\"onfocus"),
            "{path}"
        );
    }
}
