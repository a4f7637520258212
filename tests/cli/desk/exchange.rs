//! Bringing in another program's tournament, and downloading a TRF file.

use super::support::Desk;
use crate::support::Hall;

const OPEN: &str = include_str!("../../../examples/nauryz-open.trf");

fn with_a_tournament() -> (Hall, Desk) {
    let hall = Hall::new();
    hall.ok("new 'Nauryz Open' --system round-robin");
    let desk = Desk::start(&hall);
    (hall, desk)
}

#[test]
fn a_file_is_shown_before_it_is_taken() {
    let (hall, desk) = with_a_tournament();
    let file = OPEN.replace("  3.0 ", "  2.5 ").replace("Novák, Petr", "<b>Novák   ");
    let brought = desk.chief.upload("/import", &[], &[("file", "open.trf", file.as_bytes())]);
    let shown = desk.chief.follow(&brought);
    assert!(
        shown.text().contains("already has a tournament called Nauryz Open"),
        "{}",
        shown.text()
    );
    assert!(shown.html.contains("&lt;b&gt;Novák"));

    let token = shown.field("file");
    assert_eq!(
        desk.chief.post("/import/take", &[("file", &token), ("name", "Nauryz Open")]).status,
        422
    );
    let fields =
        [("file", &*token), ("name", "Rapid"), ("speed", "rapid"), ("rounds", ""), ("system", "")];
    let shown = desk.chief.submit("/import", &fields).text();
    assert!(
        shown.contains("Players: 9. Rounds paired: 3 of 5")
            && shown.contains("the rounds are what counts"),
        "{shown}"
    );
    assert_eq!(hall.json("tournament list").len(), 1);

    assert!(
        desk.chief.submit("/import/take", &fields).text().contains("Imported Rapid: 9 players")
    );
    assert_eq!(hall.json("people list")[0]["rapid_rating"], 2210);
    hall.ok("undo --latest");
    assert_eq!(hall.json("tournament list").len(), 1);
}

#[test]
fn a_file_that_does_not_read_is_refused_where_it_was_dropped() {
    let (_hall, desk) = with_a_tournament();
    let form = [("_form", "import"), ("_page", "/import")];
    let answer = desk.chief.upload("/import", &form, &[("file", "list.csv", b"Name\nAsan")]);
    assert_eq!(answer.status, 422);
    assert!(
        answer.text().contains("list.csv: this is neither")
            && answer.html.contains("type=\"file\"")
    );
    assert!(desk.chief.page("/import?file=forgotten").contains("type=\"file\""));
}

#[test]
fn a_download_first_says_what_the_file_loses() {
    let (hall, desk) = with_a_tournament();
    hall.ok("player add Asan");
    let address = "/tournament-1/download/trf";
    assert_eq!(desk.chief.page(address), hall.ok("trf export").stdout);
    hall.ok("player add Dana --club Otau");
    assert!(desk.chief.get(address).text().contains("TRF has no place for these: clubs"));
    let file = desk.chief.get(&format!("{address}?anyway=true"));
    assert!(file.header("content-disposition").ends_with("Nauryz-Open.trf"));
    assert_eq!(file.html, hall.ok("trf export").stdout);
}
