//! The evening before: making tournaments, and setting them and the event.

use super::support::{Answer, Desk};
use crate::rounds::{add_tournament, event, play_rounds};
use crate::support::Hall;

const SETTINGS: &str = "/tournament-1/settings";

/// What a browser sends from a page's fields of settings, after these have been edited.
fn edited(page: &Answer, edits: &[(&str, &str)]) -> Vec<(String, String)> {
    let flags = page.html.split("name=\"was[").skip(1).filter_map(|rest| rest.split(']').next());
    let mut form = Vec::new();
    for flag in flags.filter(|&flag| flag != "timetable") {
        let was = page.field(&format!("was[{flag}]"));
        let edit = edits.iter().find(|(name, _)| *name == flag);
        form.push((format!("settings[{flag}]"), edit.map_or(was.clone(), |edit| edit.1.into())));
        form.push((format!("was[{flag}]"), was));
    }
    form
}

fn send(desk: &Desk, path: &str, form: &[(String, String)], more: &[(&str, &str)]) -> Answer {
    let form = form.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let sender = [("_page", path), ("_form", path.rsplit('/').next().unwrap())];
    desk.chief.post(path, &Vec::from_iter(form.chain(more.iter().copied()).chain(sender)))
}

fn setting(hall: &Hall, tournament: &str, flag: &str) -> String {
    let shown = hall.ok(&format!("-t {tournament} tournament show --format csv")).stdout;
    let value = shown.lines().find_map(|line| line.strip_prefix(&format!("{flag},")));
    value.unwrap_or_default().trim_matches('"').to_owned()
}

#[test]
fn the_form_makes_what_the_command_makes_and_leads_to_the_players() {
    let hall = event("--system knockout --rules kazakhstan", 0);
    let desk = Desk::start(&hall);
    // The rounds were typed before the system was changed, and are hidden now.
    let edits = [
        ("system", "knockout"),
        ("rules", "kazakhstan"),
        ("first-colour", "white"),
        ("rounds", "7"),
    ];
    let made = send(&desk, "/new", &edited(&desk.chief.get("/new"), &edits), &[("name", "Cup")]);
    assert!(made.header("location").starts_with("/tournament-2/players"));
    let show =
        |name| hall.ok(&format!("-t {name} tournament show --format csv")).stdout.replace(name, "");
    assert_eq!(show("Cup"), show("Open"));

    let of_teams = edited(&desk.chief.get("/new"), &[("boards", "4")]);
    let made = send(&desk, "/new", &of_teams, &[("name", "League")]);
    assert!(made.header("location").starts_with("/tournament-3/teams"));
}

#[test]
fn a_bad_value_is_refused_at_its_field_and_nothing_typed_is_lost() {
    let hall = event("--system swiss", 0);
    let desk = Desk::start(&hall);
    let form = edited(&desk.chief.get("/new"), &[("rounds", "7"), ("points", "many")]);
    let refused = send(&desk, "/new", &form, &[("name", "Cup")]);
    assert_eq!(refused.status, 422);
    assert_eq!([refused.field("name"), refused.field("settings[rounds]")], ["Cup", "7"]);
    let (_, field) = refused.html.split_once("name=\"settings[points]\"").unwrap();
    assert!(field.split('>').next().unwrap().contains("aria-invalid"));
    assert_eq!(hall.json("tournament list").len(), 1);
}

#[test]
fn only_what_was_edited_changes_and_another_change_of_it_is_not_overwritten() {
    let hall = event("--system swiss --rounds 5", 10);
    let desk = Desk::start(&hall);
    let page = desk.chief.get(SETTINGS);
    hall.ok("tournament set --rounds 3");
    assert_eq!(send(&desk, SETTINGS, &edited(&page, &[("first-board", "21")]), &[]).status, 303);
    assert_eq!(send(&desk, SETTINGS, &edited(&page, &[("rounds", "4")]), &[]).status, 409);
    assert_eq!(["rounds", "first-board"].map(|flag| setting(&hall, "Open", flag)), ["3", "21"]);
}

#[test]
fn points_that_move_places_are_asked_about_first() {
    let hall = event("--system round-robin --tiebreaks TPN", 4);
    for slips in ["1 =\n2 1-0\n", "1 0-1\n2 =\n"] {
        hall.ok("pair");
        hall.pipe("enter", slips);
    }
    let desk = Desk::start(&hall);
    let form = edited(&desk.chief.get(SETTINGS), &[("points", "3,1,0")]);
    let asked = send(&desk, SETTINGS, &form, &[]);
    assert!(asked.status == 422 && asked.text().contains("3 → 2 Dana"), "{}", asked.text());
    assert_eq!(send(&desk, SETTINGS, &form, &[("force", "true")]).status, 303);
    assert_eq!(setting(&hall, "Open", "points"), "3,1,0");
}

#[test]
fn a_setting_or_a_timetable_goes_to_many_groups_in_one_step() {
    let hall = event("--system swiss --rounds 3", 0);
    add_tournament(&hall, "Short", "--system swiss --rounds 2", 0);
    add_tournament(&hall, "Other", "--system swiss --rounds 3", 0);
    let desk = Desk::start(&hall);
    let of_each = |flag| ["Open", "Short", "Other"].map(|name| setting(&hall, name, flag));
    let form = edited(&desk.chief.get(SETTINGS), &[("two-bronzes", "yes")]);
    assert_eq!(send(&desk, SETTINGS, &form, &[("also[]", "2"), ("also[]", "3")]).status, 303);
    assert_eq!(of_each("two-bronzes"), ["yes"; 3]);

    let times = [("times[1]", "10:00"), ("times[2]", "15:00"), ("times[3]", "12:00")];
    let form =
        [&times[..], &[("days[1]", "2027-03-21"), ("days[2]", ""), ("also[]", "2")]].concat();
    let set = desk.chief.submit("/tournament-1/timetable", &form).text();
    assert!(set.contains("round 3 does not start after round 2"), "{set}");
    let two = "1=2027-03-21 10:00,2=2027-03-21 15:00";
    assert_eq!(of_each("timetable"), [&format!("{two},3=2027-03-21 12:00"), two, ""]);
    assert_eq!(desk.chief.post("/tournament-1/timetable", &times).status, 422);
    hall.ok("undo");
    assert_eq!(of_each("timetable"), [""; 3]);
}

#[test]
fn a_tournament_is_renamed_led_to_a_final_and_deleted() {
    let hall = event("--system round-robin", 4);
    play_rounds(&hall, "Open", 3);
    let desk = Desk::start(&hall);
    desk.chief.submit("/tournament-1/rename", &[("name", "Group"), ("was", "Open")]);
    assert_eq!(
        desk.chief.post("/tournament-1/rename", &[("name", "B"), ("was", "Open")]).status,
        409
    );

    let form = edited(&desk.chief.get("/tournament-1/final"), &[("system", "knockout")]);
    let more = [("name", "Final"), ("best", "2"), ("from[]", "1")];
    let finals = desk.chief.follow(&send(&desk, "/tournament-1/final", &form, &more)).text();
    assert!(finals.contains("Pair round 1") && finals.contains("1 Aidos 2 Bolat"), "{finals}");

    assert!(desk.chief.post("/tournament-1/delete", &[]).text().contains("6 results"));
    desk.chief.submit("/tournament-2/delete", &[]);
    assert_eq!(hall.json("tournament list").len(), 1);
}

#[test]
fn the_officials_and_the_logo_reach_the_site() {
    let hall = event("--system swiss", 2);
    let desk = Desk::start(&hall);
    let arbiter = |name| [("details[chief-arbiter]", name), ("was[chief-arbiter]", "")];
    desk.chief.submit("/event", &arbiter("Asem <i>"));
    assert_eq!(desk.chief.post("/event", &arbiter("Marat")).status, 409);
    assert!(desk.anyone().page("/site/").contains("Asem &lt;i&gt;"));

    let upload =
        |bytes: &[u8]| desk.chief.upload("/event/logo", &[], &[("logo", "logo.png", bytes)]);
    assert_eq!(upload(b"notes").status, 422);
    assert_eq!(upload(include_bytes!("../../../templates/assets/icon.svg")).status, 303);
    assert!(desk.chief.page("/event").contains("Remove the logo"));
    assert!(!desk.chief.submit("/event", &[("no_logo", "true")]).html.contains("Remove the logo"));
}

#[test]
fn the_sample_has_open_boards_to_practise_on() {
    let hall = Hall::new();
    let desk = Desk::start(&hall);
    let home = desk.chief.submit("/start/sample", &[]).text();
    assert!(home.contains("Rapid for Practice") && home.contains("3, 4, 5 and 6"), "{home}");
}
