//! A diploma never states a place that the standings do not.

use super::{finished, text};
use crate::support::Hall;

/// Each diploma's name, place, and what stands under the tournament's name.
fn diplomas(hall: &Hall, line: &str) -> Vec<(String, u64, String)> {
    let between = |html: &str, from: &str, to: &str| {
        let rest = html.split_once(from)?.1;
        Some(rest.split_once('>')?.1.split_once(to)?.0.to_owned())
    };
    let diploma = |html: &str| {
        let place = match &*between(html, "<p class=\"place\"", "<").unwrap() {
            "First place" => 1,
            "Second place" => 2,
            "Third place" => 3,
            other => other.strip_prefix("Place ").unwrap().parse().unwrap(),
        };
        (between(html, "<h2", "<").unwrap(), place, between(html, "<br", "<").unwrap_or_default())
    };
    hall.ok(line).stdout.split("class=\"paper form diploma\"").skip(1).map(diploma).collect()
}

#[test]
fn any_prize_list_gives_the_places_of_the_standings() {
    let prizes = [
        "Cup --places 2",
        "Sponsor",
        "Young --category Juniors --places 2",
        "Ladies --category Girls",
    ];
    for seed in 0..6 {
        let (hall, mut dice) = (Hall::new(), fastrand::Rng::with_seed(seed));
        let bronzes = ["", "--two-bronzes"][seed as usize % 2];
        hall.ok(&format!("new Open --system swiss --rounds 3 {bronzes}"));
        let row = |at: u32| {
            format!("P{at},{},{},{}\n", 2000 - at, 2005 + at % 3 * 4, ["m", "f"][dice.usize(..2)])
        };
        hall.write(
            "list.csv",
            format!("name,rating,born,sex\n{}", String::from_iter((0..10).map(row))),
        );
        hall.ok("player import list.csv");
        hall.ok("category add Juniors --under 17 --year 2026");
        hall.ok("category add Girls --sex f");
        let mut prizes = prizes.to_vec();
        dice.shuffle(&mut prizes);
        prizes[..seed as usize % 5]
            .iter()
            .for_each(|prize| drop(hall.ok(&format!("prize add {prize}"))));
        for _ in 0..3 {
            hall.ok("pair");
            let slip = |board| format!("{board} {}\n", ["1-0", "0-1", "1/2-1/2"][dice.usize(..3)]);
            assert_eq!(hall.pipe("enter", String::from_iter((1..=5).map(slip))).code, 0);
        }
        let printed = diplomas(&hall, "print diplomas");
        assert!(printed.len() >= 3);
        for (name, place, contest) in printed {
            let category = ["Juniors", "Girls"].into_iter().find(|name| contest.starts_with(name));
            let rows = hall.json(
                &category.map_or("standings".into(), |name| format!("standings --category {name}")),
            );
            let row = rows.iter().find(|row| row["name"] == *name).unwrap();
            assert_eq!(row["place"], place, "seed {seed}: {name}, {contest}");
        }
    }
}

#[test]
fn a_patronymic_and_a_country_are_on_the_diploma_and_the_protocol() {
    let hall = finished();
    hall.ok("player edit Әсел --patronymic Серікқызы --federation KAZ");
    assert!(text(&hall.ok("print diplomas").stdout).contains("Әсел Серікқызы Almaty, Kazakhstan"));
    assert!(
        text(&hall.ok("print protocol").stdout).contains("| Әсел Серікқызы | 2011 | Kazakhstan |")
    );
}

#[test]
fn a_tie_for_a_medal_is_told_with_the_way_to_settle_it() {
    let hall = Hall::new();
    hall.open_round_robin("Two", "", &["Aru", "Bek"]);
    hall.play_by_initials("Two", "A=B");
    let said = hall.ok("print diplomas").stderr;
    assert!(said.starts_with("warning: ") && said.contains("toguz settle"), "{said}");
}

#[test]
fn a_kept_table_is_awarded_printed_and_published() {
    let hall = finished();
    hall.ok("teams --keep 'Cup of regions'");
    let names: Vec<String> =
        diplomas(&hall, "print diplomas --places 1").into_iter().map(|one| one.0).collect();
    assert_eq!(names, ["Әсел", "Almaty", "Әсел"]);
    assert!(text(&hall.ok("print protocol").stdout).contains("| Cup of regions Team standings"));
    hall.ok("publish site");
    assert!(text(&hall.read("site/teams.html")).contains("Cup of regions\n"));
    assert!(hall.read("site/teams-kept-1.csv").contains("Almaty"));
    assert!(text(&hall.read("site/medals.html")).contains("| Cup of regions | Gold | Almaty"));
}
