//! Teams, squads and line-ups on the desk.

use super::support::{Browser, Desk};
use crate::support::Hall;
use crate::teams::{league, rows};

const SWISS: &str = "--system swiss --boards 2 --rounds 3";
const TEAMS: &str = "/tournament-1/teams";

/// Where the link with these words leads, without its query.
fn link(browser: &Browser, page: &str, words: &str) -> String {
    let html = browser.page(page);
    let (before, _) =
        html.split_once(&format!(">{words}<")).unwrap_or_else(|| panic!("no {words}"));
    before.rsplit_once("href=\"").unwrap().1.split(['"', '?']).next().unwrap().to_owned()
}

fn id(address: &str) -> &str {
    address.rsplit('/').next().unwrap()
}

/// The address of a team's page, and the ids of these players of it.
fn team<const N: usize>(chief: &Browser, name: &str, players: [&str; N]) -> (String, [String; N]) {
    let page = chief.get(&link(chief, TEAMS, name)).header("location").to_owned();
    let ids = players.map(|player| id(&link(chief, &page, player)).to_owned());
    (page, ids)
}

#[test]
fn teams_are_entered_from_a_list_by_name_and_from_the_events_people() {
    let hall = Hall::new();
    hall.ok(&format!("new League {SWISS}"));
    let desk = Desk::start(&hall);
    let chief = &desk.chief;
    assert!(chief.page(TEAMS).contains("column of teams"));
    let list = [("file", "list.csv", "Name,Team,Board\nDana,Barys,2\nAidos,Barys,1\n".as_bytes())];
    let shown = chief.follow(&chief.upload(&format!("{TEAMS}/lists"), &[], &list));
    chief.submit(&format!("{TEAMS}/lists/take"), &[("file", &shown.field("file"))]);

    chief
        .submit(TEAMS, &[("name", "<b>Arlan"), ("names", "Zere\r\n\r\n Madi \r\n"), ("coach", "")]);
    assert_eq!(chief.post(TEAMS, &[("name", "Other"), ("names", "dana")]).status, 422);
    hall.ok("people add Olzhas --club Tulpar");
    assert!(chief.page(TEAMS).contains("Make the teams"));
    let page = chief.submit(&format!("{TEAMS}/form"), &[("by", "club"), ("size", "")]);
    assert!(!page.html.contains("<b>Arlan"));
    let mut squads =
        Vec::from_iter(rows(&hall, "team list", "name players").split(' ').map(String::from));
    squads.sort();
    assert_eq!(squads, ["<b>Arlan:Zere,Madi", "Barys:Aidos,Dana", "Tulpar:Olzhas"]);
}

#[test]
fn a_squad_is_arranged_step_by_step_from_what_was_seen() {
    let hall = league(SWISS, 3, 3);
    let desk = Desk::start(&hall);
    let chief = &desk.chief;
    let (page, [third]) = team(chief, "Almaty", ["A3"]);
    let (squad, seen) = (format!("{page}/squad"), chief.get(&page).field("seen"));
    let almaty = || rows(&hall, "team list", "players coach").split(' ').next().unwrap().to_owned();
    chief.submit(&squad, &[("swap", "0"), ("seen", &seen)]);
    assert_eq!(chief.post(&squad, &[("swap", "1"), ("seen", &seen)]).status, 409);
    chief.submit(&squad, &[("without", &third)]);
    chief.submit(&squad, &[("newcomer", "Dana"), ("entered", "")]);
    chief.submit(&squad, &[("newcomer", ""), ("entered", &third)]);
    chief.submit(&page, &[("name", "Almaty"), ("coach", "Serik")]);
    assert_eq!(almaty(), "A2,A1,Dana,A3:Serik");
    chief.submit(&page, &[("name", "Almaty"), ("coach", "")]);
    assert_eq!(almaty(), "A2,A1,Dana,A3:-");
    chief.submit(&format!("{page}/remove"), &[]);
    assert_eq!(rows(&hall, "team list", "name"), "Bishkek Cheb");
}

#[test]
fn an_assistant_takes_line_ups_and_only_the_chief_overrules_or_corrects() {
    let hall = league(SWISS, 4, 3);
    hall.ok("pair");
    let desk = Desk::start(&hall);
    let (page, [first, second, third]) = team(&desk.chief, "Almaty", ["A1", "A2", "A3"]);
    let assistant = desk.assistant("Dana", &[("first_board", "1"), ("last_board", "2")]);
    let form = link(&assistant, "/tournament-1/lineups", "Almaty");
    let almaty = || rows(&hall, "lineup Almaty", "name");
    assert!(assistant.get(&form).text().contains("Black · no. 2 in the hall · against C2"));
    assert_eq!(assistant.get(&page).status, 403);

    assistant.submit(&form, &[("without", &first)]);
    assert_eq!(almaty(), "A2 A3");
    assistant.submit(&form, &[("seat-1", &first), ("seat-2", "")]);
    assert_eq!(almaty(), "A1 -");
    let reversed = [("seat-1", &*third), ("seat-2", &*second), ("overrule", "true")];
    assert!(assistant.post(&form, &reversed).text().contains("only the chief arbiter"));
    assert!(desk.chief.post(&form, &reversed[..2]).text().contains("all the same"));
    desk.chief.submit(&form, &reversed);
    assert_eq!(almaty(), "A3 A2");

    hall.ok("result 1 1-0");
    assert_eq!(assistant.post(&form, &[("correct", "true")]).status, 422);
    desk.chief.submit(&form, &[("correct", "true"), ("round", "1")]);
    assert_eq!(rows(&hall, "pairings", "white result").split(' ').next(), Some("A1:1-0"));

    let elsewhere = link(&desk.chief, "/tournament-1/lineups", "Dubai");
    assert!(!assistant.page("/tournament-1/lineups").contains("Dubai"));
    assert_eq!(assistant.post(&elsewhere, &[("seat-1", "")]).status, 422);
    assert_eq!(rows(&hall, "lineup Dubai", "name"), "D1 D2");
}

#[test]
fn a_team_forfeits_sits_out_and_leaves_from_its_page() {
    let hall = league(SWISS, 4, 3);
    hall.ok("pair");
    let desk = Desk::start(&hall);
    let chief = &desk.chief;
    let ((dubai, []), (_, [first])) = (team(chief, "Dubai", []), team(chief, "Almaty", ["A1"]));
    chief.submit(&format!("{dubai}/forfeit"), &[("round", "1")]);
    chief.submit("/tournament-1/ineligible", &[("player", &first), ("reason", "age")]);
    assert_eq!(rows(&hall, "pairings", "result"), "0-1f - 0-1f 1-0f");
    chief.submit("/tournament-1/byes", &[("players[]", id(&dubai)), ("round", "2")]);
    chief.submit("/tournament-1/withdraw", &[("player", id(&dubai)), ("from", "3")]);
    let told = chief.get(&dubai).text();
    assert!(told.contains("withdrawn from round 3") && told.contains("round 2"), "{told}");
    for page in
        ["pairings", "results", "standings", "players", "check-in", "closing", "lineups?round=2"]
    {
        assert!(chief.page(&format!("/tournament-1/{page}")).contains("Line-ups"));
    }
}

#[test]
fn a_tournament_of_players_has_no_pages_of_teams() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss");
    let desk = Desk::start(&hall);
    assert!(!desk.chief.page("/tournament-1/players").contains("Line-ups"));
    assert_eq!(desk.chief.get(TEAMS).status, 422);
}
