//! Team matches on the site and on paper.

use insta::assert_snapshot;

use super::pages::publish_whole;
use super::text;
use crate::support::Hall;

/// Алатау has a reserve, and Osh has one player for two boards. Praha is free in round 1.
fn league() -> Hall {
    let hall = Hall::new();
    hall.ok("new League --system round-robin --boards 2 --first-colour white");
    hall.write(
        "teams.csv",
        "team,name,rating\nPraha,Jan,2300\nPraha,Eva,2200\nАлатау,Әсел,2100\nАлатау,Бек,2000\n\
         Алатау,Дана,1900\nOsh,Cem,1800\n",
    );
    hall.ok("team import teams.csv");
    publish_whole(&hall);
    hall.ok("pair");
    hall
}

#[test]
fn a_round_shows_each_match_and_a_team_its_own() {
    let hall = league();
    hall.ok("result 1 0-1");
    publish_whole(&hall);
    assert_snapshot!(text(&hall.read("site/tournament-1/round-1.html")), @"");
    let squads = hall.read("site/tournament-1/teams.html");
    let page = squads.split_once("\">Алатау").unwrap().0.rsplit('"').next().unwrap().to_owned();
    assert_snapshot!(text(&hall.read(&format!("site/tournament-1/{page}"))), @"");
    assert_snapshot!(text(&hall.read("site/tournament-1/round-1-names.html")), @"");
}

#[test]
fn captains_get_forms_and_a_protocol() {
    let hall = league();
    assert_snapshot!(text(&hall.ok("print lineups matches slips").stdout), @"");
}

#[test]
fn the_team_its_members_and_its_coach_get_diplomas() {
    let hall = league();
    hall.ok("team edit Praha --coach 'Petr Novák'");
    for slips in ["1 1-0\n", "1 0-1\n", "1 1-0\n2 0-1\n"] {
        assert_eq!(hall.pipe("enter", slips).code, 0);
        hall.run("pair");
    }
    assert_snapshot!(text(&hall.ok("print diplomas --places 1").stdout).replace('\n', " / "), @"");
    assert_snapshot!(text(&hall.ok("print protocol").stdout), @"");
    publish_whole(&hall);
    hall.ok("workbook event.xlsx");
}
