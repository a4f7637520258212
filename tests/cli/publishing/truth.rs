//! A page says what is so.

use insta::assert_snapshot;

use super::{files, finished, paired, text};
use crate::support::Hall;

fn page(hall: &Hall, path: &str) -> String {
    hall.ok("publish site");
    text(&hall.read(&format!("site/{path}")))
}

#[test]
fn a_late_entry_and_a_withdrawal_are_told() {
    let hall = paired();
    for line in
        ["result 1 1-0", "result 2 1-0", "player add Dana", "player withdraw Bohdan", "pair"]
    {
        hall.ok(line);
    }
    assert!(page(&hall, "tournament-1/player-5.html").contains("| 1 | | | Enters in round 2 |"));
    let withdrawn = page(&hall, "tournament-1/player-3.html");
    assert!(withdrawn.starts_with("Bohdan\nWithdrawn\n"), "{withdrawn}");
    assert!(withdrawn.contains("| 1 | 1 | Black | Әсел | 2200 | Lost\n| 2 | | | Withdrawn |"));
    assert!(
        page(&hall, "tournament-1/round-2-names.html").contains("| Bohdan | 3 | | | Withdrawn")
    );
}

#[test]
fn a_knockout_tells_who_is_out_what_is_level_and_who_has_won() {
    let hall = paired();
    hall.ok("new Cup --system knockout");
    for name in ["Aru", "Bek", "Can", "Dil", "Ece"] {
        hall.ok(&format!("-t Cup player add {name}"));
    }
    hall.ok("-t Cup pair");
    hall.ok("-t Cup result 1 1/2-1/2");
    assert!(page(&hall, "tournament-2/bracket.html").contains("needs a play-off"));
    hall.ok("-t Cup result 1 1-0 --correct");
    hall.ok("publish site");
    assert_eq!(hall.read("site/search-data.js").matches("Knocked out").count(), 1);
    for _ in 0..2 {
        hall.ok("-t Cup pair");
        assert_eq!(hall.pipe("-t Cup enter", "1 1-0\n2 1-0\n").code, 0);
    }
    let note = hall.run("-t Cup bracket").stdout.lines().last().unwrap().to_owned();
    assert!(page(&hall, "tournament-2/bracket.html").starts_with(&format!("Bracket\n{note}")));
}

#[test]
fn standings_wait_for_the_games() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("result 2 1-0");
    let before = page(&hall, "tournament-1/standings.html");
    hall.ok("pair");
    assert_eq!(page(&hall, "tournament-1/standings.html"), before);
    assert_eq!(page(&hall, "tournament-1/standings-2.html"), before);

    hall.ok("new League --system round-robin");
    hall.ok("-t League player import players.csv");
    hall.ok("-t League pair --all-rounds");
    hall.ok("-t League result 1 1-0 --round 1");
    hall.ok("-t League result 1 1-0f --round 3");
    assert!(
        page(&hall, "tournament-2/standings.html")
            .starts_with("Provisional standings after round 1\n")
    );
}

#[test]
fn a_held_round_is_nowhere() {
    let hall = paired();
    hall.ok("result 1 1-0");
    hall.ok("result 2 1-0");
    hall.ok("publish before");
    hall.ok("pair --hold");
    hall.ok("publish after");
    let (before, mut after) = (files(&hall, "before"), files(&hall, "after"));
    after.retain(|name, content| before.get(name) != Some(content) && !name.starts_with('.'));
    assert_eq!(Vec::from_iter(after.keys()), ["fresh.js"]);
}

#[test]
fn a_merged_address_leads_to_the_player() {
    let hall = paired();
    hall.ok("player add 'Bogdan K' --born 2010");
    hall.ok("player merge Bohdan 'Bogdan K' --force");
    hall.ok("publish site");
    let pages = ["3", "5"].map(|id| hall.read(&format!("site/tournament-1/player-{id}.html")));
    assert!(pages[1].contains("content=\"0; url=player-3.html\"") && !pages[0].contains("refresh"));
}

#[test]
fn decimals_and_dates_follow_the_language_but_not_for_scripts() {
    let hall = finished();
    hall.ok("tournament set --timetable 1=2026-03-21T10:00");
    hall.ok("--lang ru publish site");
    let site = files(&hall, "site/tournament-1");
    assert!(text(&site["standings.html"]).contains("| 0,5 | 2 | 2,5 | 0,25 |"));
    assert!(site["standings.csv"].contains(",0.5,2,2.5,0.25,"));
    for name in ["index.html", "round-1.html"] {
        assert!(site[name].contains("21 марта 2026"), "{name}");
    }
    for (name, html) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(!text(html).contains(".5"), "{name}: {}", text(html));
    }
}

#[test]
fn a_round_robin_downloads_as_it_is_shown() {
    let hall = paired();
    hall.ok("new League --system round-robin --first-colour white");
    hall.ok("-t League player import players.csv");
    hall.ok("-t League pair");
    hall.ok("-t League result 1 1-0");
    assert!(page(&hall, "tournament-2/crosstable.html").ends_with("By round"));
    assert_snapshot!(hall.read("site/tournament-2/crosstable-grid.csv").replace('\r', "").lines().nth(1).unwrap(), @"1,1,Әсел,2200,×,,,1,1,,1,0");
}

#[test]
fn a_download_has_direct_encounter_and_a_whole_team() {
    let hall = Hall::new();
    hall.ok("new Open --system round-robin --tiebreaks DE --teams federation --team-lineup 12 --first-colour white");
    let rows = String::from_iter(
        (0..12).map(|at| format!("Player {},{},KAZ\n", (b'A' + at) as char, 2000 - u16::from(at))),
    );
    hall.write("list.csv", format!("name,rating,federation\n{rows}"));
    hall.ok("player import list.csv");
    hall.ok("pair");
    assert_eq!(
        hall.pipe("enter", String::from_iter((1..=6).map(|board| format!("{board} 1-0\n")))).code,
        0
    );
    assert!(page(&hall, "tournament-1/teams.html").contains("| 1 | Kazakhstan |"));
    for whole in [hall.read("site/tournament-1/teams.csv"), text(&hall.ok("print protocol").stdout)]
    {
        assert!(whole.contains("Player L 0") && !whole.contains(" more"), "{whole}");
    }

    let hall = Hall::new();
    hall.open_round_robin("Four", "--tiebreaks DE", &["Aru", "Bek", "Can", "Dil"]);
    hall.play_by_initials("Four", "A>B A>C D>A B>C B>D C>D");
    hall.ok("publish site");
    let copy = hall.read("site/tournament-1/standings.csv");
    let rows = Vec::from_iter(copy.lines().map(|line| Vec::from_iter(line.split(','))));
    let at = rows[0].iter().position(|&key| key == "DE").unwrap();
    assert!(rows.len() == 5 && rows.iter().all(|row| !row[at].is_empty()), "{copy}");
}

#[test]
fn only_tables_that_mean_something_are_added_up() {
    let hall = finished();
    hall.ok("new Final --system round-robin --speed rapid --teams region");
    for name in ["Әсел", "Айбек", "Bohdan"] {
        hall.ok(&format!("-t Final player add {name}"));
    }
    hall.ok("new Blitz --system swiss --rounds 2 --speed blitz --teams club");
    hall.ok("-t Blitz player import players.csv");
    let combined = page(&hall, "combined.html");
    assert!(combined.contains("Open + Blitz\n") && !combined.contains("Final"), "{combined}");
    assert!(!hall.path("site/teams.html").exists());
}

#[test]
fn an_unverified_game_of_bestemshe_says_both_first() {
    let hall = paired();
    hall.ok("new Small --system round-robin --game bestemshe");
    hall.ok("-t Small player import players.csv");
    hall.ok("-t Small pair");
    hall.write("game.txt", "1. 1 {see [1] \u{9b}} 9");
    hall.ok("-t Small result 1 1-0 --record game.txt --force");
    let game = page(&hall, "tournament-2/game-1-1.html");
    let lines: Vec<&str> = game.lines().collect();
    assert!(lines[0].ends_with("bestemshe") && lines[2].starts_with("Not verified."), "{game}");
    assert!(game.contains("1. 1 {see [1] \u{fffd}} 9"));
    assert!(hall.read("site/tournament-2/games.pgn").contains("[Sheet \"not verified\"]"));
}

#[test]
fn namesakes_of_one_year_and_club_are_told_apart_by_their_patronymics() {
    let hall = Hall::new();
    hall.write(
        "list.csv",
        "Name,Patronymic,Born\nАсанов Али,Серікұлы,2012\nАсанов Али,Маратұлы,2012",
    );
    for line in ["new Open --system swiss --rounds 1", "player import list.csv", "pair"] {
        hall.ok(line);
    }
    assert!(page(&hall, "tournament-1/round-1.html").contains("Асанов Али Маратұлы"));
    assert!(hall.read("site/search-data.js").contains("2012 · Серікұлы"));
}
