//! The archive's pages.

use super::support::Desk;
use crate::archive::{column, two_events};

#[test]
fn the_secretary_takes_events_in_answers_and_takes_a_merge_apart() {
    let hall = two_events();
    hall.ok("import spring.toguz");
    let desk = Desk::start(&hall);
    let send = |name, bytes: &[u8]| {
        desk.chief.upload("/archive", &[("_page", "/archive")], &[("file", name, bytes)])
    };
    let refused = send("list.toguz", b"name,rating");
    assert!(
        refused.status == 422 && refused.text().contains("list.toguz is not a toguz event file")
    );
    let autumn = std::fs::read(hall.path("autumn.toguz")).unwrap();
    let page = desk.chief.follow(&send("autumn.toguz", &autumn)).text();
    assert!(
        page.contains("Imported the event autumn.toguz") && page.contains("One person or two?")
    );

    desk.chief.submit("/archive/same", &[("kept", "1"), ("other", "5")]);
    desk.chief.submit("/archive/different", &[("first", "4"), ("second", "6")]);
    assert!(!desk.chief.page("/archive").contains("One person or two?"));
    assert!(desk.chief.page("/archive/people?q=bekova").contains("/archive/people/1"));
    assert!(desk.chief.page("/archive/people/1").contains("Асанова Әсел"));
    assert_eq!(desk.chief.post("/archive/people/1", &[]).status, 422);
    desk.chief.submit("/archive/people/1", &[("tournaments[]", "2")]);
    assert_eq!(column(&hall, "archive person 1", "name"), ["Bekova Asel"]);
    assert_eq!(desk.chief.get("/archive/people/99").status, 404);
}

#[test]
fn a_new_archive_is_a_file_of_its_own() {
    let hall = two_events();
    hall.ok("new Club --system round-robin");
    let desk = Desk::start(&hall);
    assert!(desk.chief.page("/start").contains("/archive?new_event=true"));
    let spring = std::fs::read(hall.path("spring.toguz")).unwrap();
    let sent = desk.chief.upload(
        "/archive",
        &[("new_event", "true")],
        &[("file", "spring.toguz", &spring)],
    );
    assert!(desk.chief.follow(&sent).text().contains("spring.toguz"));
    assert!(desk.chief.page("/").contains("href=\"/archive\""));
    assert_eq!(column(&hall, "tournament list", "name"), ["Club"]);
}
