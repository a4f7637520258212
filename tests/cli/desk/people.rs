//! People, lists, the split, and a player's page.

use super::support::{Answer, Browser, Desk};
use crate::players::{hall_with, shown, start_list, swiss};
use crate::support::{Hall, corpus};

const NORTH: &str =
    "Name,Region,Born,Sex,Rating\nAsan,North,2016,m,1500\nBolat,North,2015,m,1400\n";
const SOUTH: &str =
    "Name,Region,Born,Sex,Rating\nDana,South,2016,f,1450\nErlan,South,2009,m,1900\n";

/// Drops files, and gives the page that shows how they read, with its fields.
fn drop_lists(
    chief: &Browser,
    path: &str,
    files: &[(&str, &str)],
) -> (Answer, Vec<(String, String)>) {
    let files = Vec::from_iter(files.iter().map(|(name, text)| ("file", *name, text.as_bytes())));
    review(chief, &chief.upload(path, &[], &files))
}

fn review(chief: &Browser, sent: &Answer) -> (Answer, Vec<(String, String)>) {
    let page = chief.follow(sent);
    let query = sent.header("location").split_once('?').unwrap().1;
    (page, form_urlencoded::parse(query.as_bytes()).into_owned().collect())
}

fn borrowed(fields: &[(String, String)]) -> Vec<(&str, &str)> {
    fields.iter().map(|(name, value)| (&**name, &**value)).collect()
}

fn regions() -> Hall {
    let hall = Hall::new();
    hall.write("north.csv", NORTH);
    hall.write("south.csv", SOUTH);
    hall.ok("people import north.csv south.csv");
    hall
}

#[test]
fn dropped_lists_are_shown_first_and_taken_as_one_step() {
    let hall = Hall::new();
    hall.write("first.txt", "Zarina");
    hall.ok("people import first.txt");
    let desk = Desk::start(&hall);
    let (page, fields) =
        drop_lists(&desk.chief, "/people/lists", &[("north.csv", NORTH), ("<b>.csv", SOUTH)]);
    assert!(
        page.text().contains("To be added: 4.") && page.text().contains("Erlan 1900"),
        "{}",
        page.text()
    );
    assert!(page.html.contains("&lt;b&gt;.csv"));
    assert_eq!(shown(&hall, "people list", &["name"]), "Zarina");

    desk.chief.submit("/people/lists/take", &borrowed(&fields));
    assert_eq!(shown(&hall, "people list", &["name"]), "Zarina, Asan, Bolat, Dana, Erlan");
    hall.ok("undo");
    assert_eq!(shown(&hall, "people list", &["name"]), "Zarina");
}

#[test]
fn a_bad_list_holds_the_others_back_until_it_is_left_out() {
    let hall = swiss();
    let desk = Desk::start(&hall);
    let (path, bad) = ("/tournament-1/players/lists", "Name,Born\nGani,2999\n");
    let (page, fields) = drop_lists(
        &desk.chief,
        path,
        &[("good.csv", "Name,Rating\nZarina,2100\n"), ("bad.csv", bad)],
    );
    assert!(
        page.text().contains("bad.csv not read") && page.text().contains("row 2"),
        "{}",
        page.text()
    );
    assert_eq!(desk.chief.post(&format!("{path}/take"), &borrowed(&fields)).status, 422);

    let without = [borrowed(&fields), vec![("without", &fields[1].1)]].concat();
    let (_, fields) = review(&desk.chief, &desk.chief.post(path, &without));
    desk.chief.submit(&format!("{path}/take"), &borrowed(&fields));
    assert_eq!(start_list(&hall), "1 Zarina, 2 Asan, 3 Bolat, 4 Dana, 5 Erlan");
}

#[test]
fn pasted_rows_are_read_and_a_column_is_corrected_from_a_menu() {
    let hall = Hall::new();
    hall.ok("new Open --system round-robin");
    let (desk, path) = (Desk::start(&hall), "/tournament-1/players/lists");
    assert_eq!(desk.chief.post(path, &[("rows", " ")]).status, 422);
    let rows = "Name\tStrength\tClub\r\nAsan\t1500\tNorth\r\nDana\t1600\tSouth\r\n";
    let (page, fields) = review(&desk.chief, &desk.chief.post(path, &[("rows", rows)]));
    assert!(page.html.contains("value=\"rating=B\"") && page.html.contains("value=\"region=C\""));

    let (map, sex) = (format!("map-{}", fields[0].1), format!("sex-{}", fields[0].1));
    let chosen =
        [borrowed(&fields), vec![(&map, "rating=B"), (&map, "region=C"), (&sex, "f")]].concat();
    let (_, fields) = review(&desk.chief, &desk.chief.post(path, &chosen));
    desk.chief.submit(&format!("{path}/take"), &borrowed(&fields));
    let facts = shown(&hall, "player list", &["name", "rating", "club", "region", "sex"]);
    assert_eq!(facts, "Dana 1600 null South f, Asan 1500 null North f");
}

#[test]
fn the_first_list_makes_the_event_under_the_name_that_was_typed() {
    let hall = Hall::new();
    let desk = Desk::start(&hall);
    let (_, fields) = drop_lists(&desk.chief, "/people/lists", &[("north.csv", NORTH)]);
    let named = [borrowed(&fields), vec![("event_name", "Nauryz")]].concat();
    assert!(desk.chief.submit("/people/lists/take", &named).text().contains("People: 2"));
    let mut files = hall.path("home").read_dir().unwrap().flatten();
    assert!(files.any(|file| file.file_name().to_string_lossy().ends_with(" Nauryz.toguz")));
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_people_on_a_sheet_that_was_not_read_are_pointed_out() {
    let hall = Hall::new();
    let desk = Desk::start(&hall);
    let bytes = std::fs::read(corpus::path("delegations/a-sheet-for-each-sex.xlsx")).unwrap();
    let sent = desk.chief.upload("/people/lists", &[], &[("file", "two.xlsx", &bytes)]);
    let (page, fields) = review(&desk.chief, &sent);
    assert!(page.text().contains("two.xlsx has more people on sheets that were not read: 4"));
    let sheet = format!("sheet-{}", fields[0].1);
    let all = [borrowed(&fields), vec![(&sheet, "all"), (&sheet, "")]].concat();
    let (page, _) = review(&desk.chief, &desk.chief.post("/people/lists", &all));
    assert!(page.text().contains("To be added: 8.") && !page.text().contains("more people"));
}

#[test]
fn a_split_is_shown_before_it_is_made_and_again_enters_the_newcomers() {
    let hall = regions();
    let desk = Desk::start(&hall);
    let preview = desk.chief.get("/people/split?ages=12&open=true&year=2026&speeds[]=blitz").text();
    assert!(
        preview.contains("Boys U12 blitz: 2 players") && preview.contains("Men blitz: 1 player"),
        "{preview}"
    );
    assert!(hall.json("tournament list").is_empty());
    let refused = desk.chief.post(
        "/people/split",
        &[("ages", "young"), ("_form", "split"), ("_page", "/people/split")],
    );
    assert_eq!((refused.status, &*refused.field("ages")), (422, "young"));

    let division = [("ages", "12"), ("open", "true"), ("year", "2026"), ("speeds[]", "blitz")];
    desk.chief
        .submit("/people/split", &[&division[..], &[("settings[system]", "round-robin")]].concat());
    hall.ok("people add Zarina --born 2000 --sex f");
    let unplaced = desk.chief.get("/people?unplaced=true").text();
    assert!(unplaced.contains("Zarina") && !unplaced.contains("Asan"), "{unplaced}");
    assert!(desk.chief.get("/people/split").text().contains("Women blitz: 1 player"));
    desk.chief.submit("/people/split", &division);
    assert_eq!(
        shown(&hall, "tournament list", &["name", "system"]),
        "Boys U12 blitz round-robin, Girls U12 blitz round-robin, Men blitz round-robin, Women blitz round-robin"
    );
}

#[test]
fn a_mended_fact_overwrites_nobody_and_a_refusal_keeps_the_typing() {
    let hall = regions();
    let desk = Desk::start(&hall);
    let mend = |fact: &str, was, now| {
        let (seen, typed) = (format!("was[{fact}]"), format!("facts[{fact}]"));
        desk.chief.post(
            "/people/1",
            &[(&seen, was), (&typed, now), ("_form", "mend"), ("_page", "/people/1")],
        )
    };
    let future = mend("born", "2016", "2999");
    assert_eq!((future.status, &*future.field("facts[born]")), (422, "2999"));
    hall.ok("people edit Asan --rating 1550");
    assert_eq!(mend("rating", "1500", "1600").status, 409);
    assert_eq!(mend("region", "North", "").status, 303);
    assert_eq!(shown(&hall, "people list Asan", &["rating", "born", "region"]), "1550 2016 null");
}

#[test]
fn doubles_are_shown_side_by_side_and_merged() {
    let hall = regions();
    let desk = Desk::start(&hall);
    let page = desk.chief.submit(
        "/people",
        &[("facts[name]", "Асан"), ("facts[club]", "Otau"), ("_page", "/people")],
    );
    assert!(page.html.contains("href=\"/people/5\""));
    hall.ok("people edit 5 --name ASAN");
    assert!(desk.chief.page("/people").contains("May be listed twice: 1"));
    assert!(desk.chief.page("/people/doubles").contains("id=\"pair-1-5\""));
    assert!(desk.chief.page("/people/doubles?person=2&q=erl").contains("id=\"pair-2-4\""));
    desk.chief.submit("/people/doubles", &[("kept", "1"), ("other", "5")]);
    desk.chief.submit("/people/4/remove", &[]);
    assert_eq!(shown(&hall, "people list", &["name", "club"]), "Asan Otau, Bolat null, Dana null");
    assert_eq!(desk.chief.get("/people/5").status, 404);

    hall.ok("people edit Bolat --name Asan --born 2016");
    assert!(desk.chief.page("/people/doubles").contains("id=\"two-1-2\""));
    desk.chief.submit("/archive/different", &[("first", "1"), ("second", "2")]);
    assert!(!desk.chief.page("/people").contains("May be listed twice"));
}

#[test]
fn a_players_page_seats_disqualifies_moves_and_removes() {
    let hall = swiss();
    let desk = Desk::start(&hall);
    let asan = || shown(&hall, "-t Open player list Asan", &["fixed_board", "status"]);
    desk.chief.submit("/tournament-1/players/1", &[("board", "7")]);
    desk.chief.submit("/tournament-1/disqualify", &[("player", "1"), ("reason", "<i>phone</i>")]);
    assert_eq!(asan(), "7 disqualified");
    assert!(desk.chief.page("/tournament-1/players/1").contains("&lt;i&gt;phone"));
    desk.chief.submit("/tournament-1/players/1", &[("board", "")]);
    desk.chief.submit("/tournament-1/reinstate", &[("player", "1")]);
    assert_eq!(asan(), "null playing");

    desk.chief.submit("/tournament-1/remove", &[("player", "4")]);
    let next = desk.chief.post("/tournament-1/repeat", &[("name", "February")]);
    assert!(next.header("location").starts_with("/tournament-2/players"));
    desk.chief.submit("/tournament-1/players", &[("facts[name]", "Zarina")]);
    let zarina = desk.chief.get("/tournament-1/check-in?q=zarina").field("players[]");
    desk.chief.submit("/tournament-1/move", &[("player", &zarina), ("to", "2")]);
    assert_eq!(shown(&hall, "-t Open player list", &["name"]), "Asan, Bolat, Dana");
    assert_eq!(shown(&hall, "-t February player list", &["name"]), "Asan, Bolat, Dana, Zarina");
}

#[test]
fn a_long_list_of_people_shows_its_beginning_and_is_searched_whole() {
    let hall = Hall::new();
    hall.write(
        "many.txt",
        (0..1001).rev().map(|number| format!("P{number:04}\n")).collect::<String>(),
    );
    hall.ok("people import many.txt");
    let desk = Desk::start(&hall);
    let page = desk.chief.page("/people");
    assert!(page.contains("P0099") && !page.contains("P0100") && page.contains("Not shown: 901."));
    assert!(desk.chief.page("/people?q=p1000").contains("href=\"/people/1\""));
    assert_eq!(desk.chief.page("/people?format=csv").lines().count(), 1002);
}

#[test]
fn every_page_is_worded_and_keeps_a_name_as_text() {
    let hall = hall_with("--system swiss --rounds 3");
    hall.ok(r#"player edit Asan --name '"><script>x' --club '"><script>y'"#);
    hall.ok(r#"player add '"><script>X'"#);
    hall.ok("bye Dana");
    hall.ok("player withdraw Erlan");
    let desk = Desk::start(&hall);
    let pages = "/people /people?new_event=true /people/1 /people/doubles /people/split /check-in /tournament-1/players \
        /tournament-1/players/1 /tournament-1/players/3 /tournament-1/players/4 /tournament-1/check-in \
        /tournament-1/check-in?missing=true";
    for language in ["en", "kk", "ru", "ky", "cs", "tr"] {
        for path in pages.split(' ') {
            let page =
                desk.chief.send("GET", path, &[("accept-language", language)], Vec::new()).unwrap();
            assert_eq!(page.status, 200, "{path}");
            assert!(
                !page.html.contains("<script>") && !page.text().contains("desk-"),
                "{language} {path}"
            );
        }
    }
}
