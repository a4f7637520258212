//! The rating list, and each person's page.

use insta::assert_snapshot;

use super::pages::publish_whole;
use super::{files, finished, text};
use crate::support::Hall;

fn rated() -> Hall {
    let hall = finished();
    hall.ok("tournament set --date 2021-03-21");
    hall.ok("publish site");
    assert!(!hall.path("site/people").exists());
    hall.ok("rating apply --all");
    hall
}

#[test]
fn the_list_leads_to_each_persons_history_and_opponents() {
    let hall = rated();
    publish_whole(&hall);
    assert_snapshot!(text(&hall.read("site/rating-classic/index.html")).split_once("active\n").unwrap().1, @r"
    | Place | Name | Born | Region | Rating | Change | Games | Last played | Notes
    | 1 | Әсел | 2011 | Almaty | 2212 | +12 | 2 | 21 March 2021 | inactive
    | 2 | Айбек | 2009 | Osh | 2098 | -2 | 2 | 21 March 2021 | inactive
    | 3 | Bohdan | 2010 | Praha | 1992 | -8 | 2 | 21 March 2021 | inactive
    | 4 | Cem | | Osh | 1898 | -2 | 2 | 21 March 2021 | inactive
    The change and the games are counted since 21 March 2020.
    Inactive: no rated tournament in the last 12 months.
    Nobody has such a name.
    Show more
    Download
    list.csv
    ");
    assert_snapshot!(text(&hall.read("site/people/person-1.html")), @r"
    Әсел
    Born 2011
    Region Almaty
    Classic 2212
    2220 2190
    2021 2021
    Rating history
    | Date | Tournament | Speed | Games | Score | Change | Rating
    | 21 March 2021 | Open | classic | 2 | 2 | +12 | 2212
    Against each opponent
    | Opponent | Games | Won | Drawn | Lost
    | Bohdan | 1 | 1 | 0 | 0
    | Айбек | 1 | 1 | 0 | 0
    ");
    assert!(hall.read("site/tournament-1/player-1.html").contains("../people/person-1.html"));
    for (name, content) in files(&hall, "site") {
        assert!(!content.contains("03-27") && !content.contains("27 March"), "{name}");
    }
}

#[test]
fn the_list_can_be_that_of_an_earlier_day() {
    let hall = rated();
    hall.ok("rating adjust Cem --by 500 --reason Appeal");
    let leader = |line: &str| {
        hall.ok(line);
        text(&hall.read("site/rating-classic/index.html"))
            .split("\n| 1 | ")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert!(leader("publish site").starts_with("Cem"));
    assert!(leader("publish site --date 2021-04-01").starts_with("Әсел"));
    hall.refused_as("invalid", "publish site --date soon");
}

#[test]
fn publishing_again_follows_each_person_and_keeps_a_reason_private() {
    let hall = rated();
    for line in
        ["player edit Bohdan --name Bohumil", "rating adjust Cem --by 20 --reason Appeal", "undo"]
    {
        hall.ok("publish site");
        hall.ok(line);
        hall.ok("publish site");
        hall.ok("publish fresh");
        assert!(files(&hall, "site") == files(&hall, "fresh"), "{line}");
        assert!(files(&hall, "site").values().all(|content| !content.contains("Appeal")));
        std::fs::remove_dir_all(hall.path("fresh")).unwrap();
    }
}

#[test]
fn an_archives_past_tournaments_have_pages_only_if_asked() {
    let hall = rated();
    (0..100).for_each(|number| drop(hall.ok(&format!("new T{number} --system round-robin"))));
    assert!(hall.ok("publish site").stderr.contains("no pages of their own: 1. Add --all"));
    assert!(!hall.path("site/tournament-1").exists() && hall.path("site/tournament-2").exists());
    assert!(!hall.read("site/people/person-1.html").contains("tournament-1/"));
    hall.ok("publish site --all");
    assert!(hall.path("site/tournament-1/index.html").exists());
    assert!(hall.read("site/people/person-1.html").contains("../tournament-1/index.html"));
}
