//! What the site says.

use insta::assert_snapshot;

use super::{SHORTEST_GAME, files, finished, paired, text};
use crate::support::{Hall, corpus};

/// Publishes, and checks that every link leads to a file of the site.
#[track_caller]
pub fn publish_whole(hall: &Hall) {
    hall.ok("publish site");
    let site = files(hall, "site");
    for (name, html) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        let folder =
            name.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let links = html.split("href=\"").skip(1).chain(html.split("src=\"").skip(1));
        for link in links.map(|rest| rest.split(['"', '#']).next().unwrap()) {
            let path = link
                .split_once("../")
                .map_or(format!("{folder}{link}"), |(_, path)| path.to_owned());
            let is_own = link.is_empty() || link.starts_with("data:");
            assert!(is_own || site.contains_key(&path), "{name} links to {link}");
        }
    }
}

#[test]
fn a_tournament_has_all_its_pages_and_downloads() {
    let hall = finished();
    hall.ok("category add Girls --sex f");
    hall.ok("prize add Cup");
    publish_whole(&hall);
    let names: Vec<String> = files(&hall, "site/tournament-1").into_keys().collect();
    assert_snapshot!(names.join(" "), @"categories.html category-1.csv crosstable.csv crosstable.html game-1-1.html games.pgn games.tgk index.html pairings.html player-1.html player-2.html player-3.html player-4.html players.csv players.html prizes.csv prizes.html ratings.csv ratings.html round-1-names.csv round-1-names.html round-1.csv round-1.html round-2-names.csv round-2-names.html round-2.csv round-2.html standings-1.csv standings-1.html standings-2.html standings.csv standings.html teams.csv teams.html");
    assert_snapshot!(text(&hall.read("site/tournament-1/standings.html")), @r"
    Final standings
    Round
    1
    2
    | Place | No. | Name | Rating | Region | Points | BH/C1 | BH | SB | DE | WIN
    | 1 | 1 | Әсел | 2200 | Almaty | 2 | 1 | 1.5 | 1.5 | | 2
    | 2 | 2 | Айбек | 2100 | Osh | 1 | 2 | 2.5 | 0.5 | | 1
    | 3 | 3 | Bohdan | 2000 | Praha | 0.5 | 2 | 2.5 | 0.25 | | 0
    | 4 | 4 | Cem | 1900 | Osh | 0.5 | 1 | 1.5 | 0.25 | | 0
    Tie-breaks: BH (Buchholz), SB (Sonneborn-Berger), DE (direct encounter) and WIN (wins).
    Download
    standings.csv
    ");
}

#[test]
fn the_download_is_what_the_command_writes() {
    let hall = finished();
    hall.ok("publish site --separator ';'");
    hall.ok("standings --separator ';' -o standings.csv");
    assert_eq!(hall.read("site/tournament-1/standings.csv"), hall.read("standings.csv"));
    hall.ok("check site/tournament-1/games.pgn site/tournament-1/games.tgk");
}

#[test]
fn a_player_has_games_places_and_the_working() {
    let hall = finished();
    hall.ok("publish site");
    assert_snapshot!(text(&hall.read("site/tournament-1/player-2.html")), @r"
    Айбек
    Place 2
    Points 1
    Change −2
    Start number 2
    Rating 2100
    Born 2009
    Region Osh
    Won, drawn, lost +1 =0 −1
    Performance 2050
    Place by round
    1 1
    2 2
    Games
    | Round | Board | Colour | Opponent | Rating | Result
    | 1 | 2 | Black | Cem | 1900 | Won
    | 2 | 1 | White | Әсел | 2200 | Lost
    Tie-breaks in the standings of round 2
    | Round | Opponent | Points | BH/C1 | BH | SB | WIN
    | 1 | Cem | 1 | (0.5) | 0.5 | 0.5 × 1 = 0.5 | 1
    | 2 | Әсел | 0 | 2 | 2 | 2 × 0 = 0 | 0
    | | Total | 1 | 2 | 2.5 | 0.5 | 1
    BH/C1 leaves out round 1, the least significant.
    ");
}

#[test]
fn a_game_shows_its_moves_and_last_position_without_a_script() {
    let hall = finished();
    hall.ok("publish site");
    assert_snapshot!(text(&hall.read("site/tournament-1/game-1-1.html")), @r"
    Round 1, board 1
    Әсел – Bohdan 1–0
    Bohdan Black
    3 2 2 0 1 0 1 2 11
    Kazan 10
    Әсел White
    11 1 9 9 1 2 3 4 2
    Kazan 88
    Kazans over the game
    White 88 Black 10 To win: 82
    Moves
    98 22 87 12 76 25 65 13 93 25 54
    Download PGN
    ");
}

#[test]
fn a_sheet_that_is_not_verified_says_so_and_keeps_its_tags_private() {
    let hall = paired();
    hall.write(
        "game.txt",
        format!("[WhiteBorn \"2011-03-27\"]\n{}", SHORTEST_GAME.replace("76", "<i>71")),
    );
    hall.ok("result 1 1-0 --record game.txt --force");
    hall.ok("publish site");
    let page = hall.read("site/tournament-1/game-1-1.html");
    assert!(page.contains("The score sheet is not verified") && page.contains("3. &lt;i&gt;71"));
    assert!(!page.contains("2011"));
}

#[test]
fn every_system_publishes_at_every_stage() {
    let hall = finished();
    for (name, system) in [("League", "double-round-robin"), ("Cup", "knockout --game bestemshe")] {
        hall.ok(&format!("new {name} --system {system} --teams region --first-colour black"));
        publish_whole(&hall);
        hall.ok(&format!("-t {name} player import players.csv"));
        hall.ok(&format!("-t {name} player add Dana"));
        hall.ok(&format!("-t {name} pair"));
        publish_whole(&hall);
        hall.ok(&format!("-t {name} result 1 1-0 --moves '1 1'"));
    }
    publish_whole(&hall);
    assert_snapshot!(text(&hall.read("site/tournament-3/bracket.html")).replace('\n', " / "), @"Bracket / Quarter-finals / 1 Әсел / free round / 4 Cem 0 / 5 Dana 1 / Round 1 / 2 Айбек / free round / 3 Bohdan / free round / Semi-finals / 1 Әсел / 5 Dana / 2 Айбек / 3 Bohdan / Final / to be decided / to be decided / Third place / to be decided / to be decided");
    for page in ["teams", "combined", "medals"] {
        assert!(
            hall.read(&format!("site/{page}.html")).contains("tournament-1/player-1.html\">Әсел")
        );
    }
}

#[test]
fn a_schedule_that_is_paired_ahead_shows_the_round_being_played() {
    let hall = paired();
    hall.ok("new League --system round-robin");
    hall.ok("-t League player import players.csv");
    hall.ok("-t League pair --all-rounds");
    hall.ok("publish site");
    assert!(hall.read("site/tournament-2/pairings.html").contains("<h1>Round 1</h1>"));
}

#[test]
fn an_address_outlasts_new_names_and_start_numbers() {
    let hall = paired();
    hall.ok("player add Newcomer --rating 2500");
    hall.ok("player edit Bohdan --name Bohumil");
    hall.ok("tournament rename Spring");
    hall.ok("publish site");
    assert!(hall.read("site/tournament-1/player-3.html").contains("<h1>Bohumil</h1>"));
}

#[test]
fn nothing_tells_more_than_a_year_of_birth() {
    let hall = finished();
    hall.ok("publish site");
    hall.ok("print players protocol -o site/print.html");
    let site = files(&hall, "site");
    for name in ["tournament-1/players.csv", "tournament-1/player-1.html", "print.html"] {
        assert!(site[name].contains("2011"), "{name}");
    }
    for (name, content) in site {
        assert!(!content.contains("03-27") && !content.contains("27.03"), "{name}");
    }
}

#[test]
fn a_name_is_text_wherever_it_lands() {
    let (hall, name) = (finished(), r#"'=../</script><x y="z">{{ 7 * 6 }}'"#);
    hall.ok(&format!("player edit Әсел --name {name} --club {name} --region {name}"));
    hall.ok(&format!("tournament rename {name}"));
    hall.ok(&format!("event --name {name} --place {name} --chief-arbiter {name}"));
    hall.ok(&format!("category add {name} --sex f"));
    publish_whole(&hall);
    hall.ok("print players pairings names slips sheets diplomas protocol -o site/print.html");
    let site = files(&hall, "site");
    assert!(site["index.html"].contains("=../&lt;/script&gt;&lt;x y=&quot;z&quot;&gt;{{ 7 * 6 }}"));
    for (path, content) in &site {
        assert!(path.chars().all(|c| c.is_ascii_alphanumeric() || "-./".contains(c)), "{path}");
        let is_markup = path.ends_with(".html") || path == "hall-data.js";
        assert!(!(is_markup && content.contains("<x ")), "{path}");
        assert!(!(path.ends_with(".csv") && content.contains("\"=")), "{path}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_event_is_published_with_its_points_and_games() {
    let hall = Hall::new();
    hall.bring(corpus::path("games/one-event.pgn"), "event.pgn");
    hall.bring(corpus::path("games/one-event.expected.tsv"), "expected.tsv");
    hall.ok("import event.pgn");
    publish_whole(&hall);
    let points = |name: &str, separator| {
        let text = hall.read(name);
        let mut rows = text.lines().map(|line| line.split(separator).collect::<Vec<_>>());
        let headings = rows.next().unwrap();
        let column =
            |keys: &[&str]| headings.iter().position(|heading| keys.contains(heading)).unwrap();
        let (name, points) = (column(&["name", "player"]), column(&["points"]));
        let rows = rows.map(|row| (row[name].to_owned(), row[points].parse::<f64>().unwrap()));
        rows.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert_eq!(points("site/tournament-1/standings.csv", ','), points("expected.tsv", '\t'));
    hall.ok("check site/tournament-1/games.pgn");
}
