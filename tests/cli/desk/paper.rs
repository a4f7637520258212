//! The printouts and the hall screen's message.

use super::support::Desk;
use crate::support::Hall;

fn offered(html: &str) -> Vec<&str> {
    let buttons = html.split("name=\"what\" value=\"").skip(1);
    buttons.map(|rest| rest.split('"').next().unwrap()).collect()
}

fn event() -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system round-robin");
    hall.ok("new Cup --system knockout --boards 1");
    for name in ["Aru", "Bek"] {
        hall.ok(&format!("-t Open player add {name}"));
        hall.ok(&format!("-t Cup team add 'Team {name}' {name}"));
    }
    hall.ok("pair --all");
    hall
}

#[test]
fn every_printout_is_offered_where_it_suits_and_prints() {
    let hall = event();
    let desk = Desk::start(&hall);
    let (all, own) = (desk.chief.page("/print"), desk.chief.page("/tournament-1/print"));
    let mut only_there = offered(&all);
    assert_eq!(only_there.len(), 14);
    only_there.retain(|what| !offered(&own).contains(what));
    assert_eq!(only_there, ["lineups", "matches", "bracket"]);

    let print = |what: &str| {
        desk.chief.page(&format!("/print?what={what}&round=1&places=&address=cup.example"))
    };
    for what in offered(&all).into_iter().filter(|what| !["protocol", "diplomas"].contains(what)) {
        assert!(print(what).contains("/assets/print.js"), "{what}");
    }
    assert!(print("protocol").contains("Print all the same"));
    hall.ok("-t Open result 1 1-0");
    let diplomas = desk.chief.page("/print?what=diplomas&tournament[]=1&round=&places=1");
    assert_eq!(diplomas.matches("paper form diploma").count(), 1);
    assert_eq!(desk.chief.get("/print?what=poster").status, 422);
}

#[test]
fn the_chiefs_message_is_on_the_hall_screen_until_it_is_taken_away() {
    let hall = event();
    let desk = Desk::start(&hall);
    desk.chief.submit("/hall/message", &[("details[message]", "Lunch at <one>")]);
    assert!(desk.anyone().page("/site/hall.html").contains("<aside>Lunch at &lt;one&gt;</aside>"));
    desk.chief.submit("/hall/message", &[("details[message]", "")]);
    assert!(!desk.anyone().page("/site/hall.html").contains("Lunch"));
}

#[test]
fn the_live_site_is_the_published_one_and_has_no_inline_script() {
    let hall = event();
    hall.ok("-t Open result 1 1-0 --moves '1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54'");
    hall.ok("-t Open player edit Aru --rating 2000");
    hall.ok("-t Open player edit Bek --rating 1900");
    hall.ok("rating apply --all");
    hall.ok("publish site");
    assert!(hall.path("site/rating-classic/list.js").exists() && hall.path("site/people").exists());
    let desk = Desk::start(&hall);
    let manifest = hall.read("site/.toguz-site/manifest");
    for path in manifest.lines().skip(1).map(|line| line.split_once(' ').unwrap().1) {
        let served = desk.anyone().page(&format!("/site/{path}"));
        assert!(served == hall.read(&format!("site/{path}")), "{path}");
        let scripts = served.split("<script").skip(1).filter(|_| path.ends_with(".html"));
        for tag in scripts.map(|rest| rest.split('>').next().unwrap()) {
            assert!(tag.contains(" src=") || tag.contains("application/json"), "{path}: {tag}");
        }
    }
    assert_eq!(desk.anyone().get("/site/people/person-99.html").status, 404);
}
