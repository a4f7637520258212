//! Standings, closing and awards.

use super::support::Desk;
use crate::ranking::club_championship;
use crate::support::Hall;

#[test]
fn every_table_of_a_tournament_has_its_page() {
    let hall = club_championship();
    let desk = Desk::start(&hall);
    for (page, words) in [
        ("standings", "Aida"),
        ("standings?round=1", "after round 1"),
        ("standings/place?player=2&other=1", "Bolat"),
        ("standings/crosstable", "Erlan"),
        ("standings/teams", "Otau"),
        ("standings/prizes", "Add a prize"),
        ("standings/ratings", "2015"),
        ("closing", "No medal waits"),
    ] {
        let answer = desk.chief.get(&format!("/tournament-1/{page}"));
        assert!(answer.status == 200 && answer.text().contains(words), "{page}: {}", answer.text());
    }
    assert_eq!(desk.chief.get("/tournament-1/standings/place?player=99").status, 404);
    assert!(desk.chief.page("/awards").contains("Every tournament is over"));
}

#[test]
fn a_tie_for_a_medal_is_settled_and_reopened() {
    let hall = Hall::new();
    hall.open_round_robin("Final", "", &["Aida", "Bolat"]);
    hall.play_by_initials("Final", "A=B");
    let desk = Desk::start(&hall);
    assert!(desk.chief.page("/tournament-1/closing").contains("A medal is still tied"));
    let order = [("players[0]", "2"), ("players[1]", "1"), ("method", "play-off")];
    desk.chief.submit("/tournament-1/ties", &order);
    assert_eq!(hall.digest("standings", "place name"), "1 Bolat; 2 Aida");
    assert!(desk.chief.page("/tournament-1/closing").contains("Take the decision back"));
    desk.chief.submit("/tournament-1/ties/reopen", &[("players[]", "2"), ("players[]", "1")]);
    assert_eq!(hall.digest("standings", "place"), "1; 1");
}

#[test]
fn categories_prizes_and_guests_are_set_from_forms() {
    let hall = club_championship();
    let desk = Desk::start(&hall);
    let send =
        |path: &str, fields: &[_]| desk.chief.submit(&format!("/tournament-1/{path}"), fields);
    send("categories", &[("name", "<Girls>"), ("conditions[sex]", "f"), ("conditions[under]", "")]);
    send("prizes", &[("name", "Best girl"), ("places", "1"), ("category", "<Girls>")]);
    send("guest", &[("player", "1"), ("guest", "true")]);
    let page = desk.chief.page("/tournament-1/standings/prizes");
    assert!(page.contains("Chinara") && !page.contains("Aida") && !page.contains("<Girls>"));
    assert_eq!(
        desk.chief.post("/tournament-1/categories/remove", &[("name", "<Girls>")]).status,
        422
    );
    send("prizes/remove", &[("name", "Best girl")]);
    send("categories/remove", &[("name", "<Girls>")]);
    assert!(hall.json("category list").is_empty());
}

#[test]
fn the_rating_list_is_rated_narrowed_adjusted_and_exported() {
    let hall = club_championship();
    hall.ok("tournament set --date 2020-03-21");
    let desk = Desk::start(&hall);
    let closing = || desk.chief.get("/tournament-1/closing").text();
    assert!(closing().contains("Apply the ratings"));
    assert!(desk.chief.submit("/ratings/apply", &[("_page", "/ratings")]).text().contains("2015"));
    assert!(closing().contains("The changes are in the list"));
    hall.play_by_initials("Club", "A=B");
    assert!(closing().contains("was corrected after"));
    desk.chief.submit("/tournament-1/ratings/apply", &[]);

    let girls = [("conditions[sex]", "f"), ("conditions[under]", ""), ("since", "2020-01-01")];
    let list = desk.chief.submit("/ratings", &girls).text();
    assert!(
        list.contains("2005 +5") && list.contains("inactive") && !list.contains("Bolat"),
        "{list}"
    );
    assert_eq!(desk.chief.post("/ratings", &[("date", "soon")]).status, 422);

    let fine = [("how", "by"), ("value", "-20"), ("date", "2021-01-01"), ("reason", "<Appeal>")];
    assert_eq!(desk.chief.post("/ratings/people/1", &fine[..3]).status, 422);
    desk.chief.submit("/ratings/people/1", &fine);
    let page = desk.chief.page("/ratings/people/1");
    assert!(page.contains("1985") && page.contains("<polyline") && !page.contains("<Appeal>"));
    assert!(page.contains("href=\"/ratings/people/2\""));
    desk.chief.submit("/ratings/people/1", &[("how", "cancel"), fine[2]]);
    desk.chief.submit("/ratings/rules", &[("formula", ""), ("k_factor", "40")]);
    let export = desk.chief.get("/ratings/export?format=csv").html;
    assert!(export.contains("Aida,2010") && !export.contains("2011-12-31"), "{export}");
    assert_eq!(desk.chief.get("/ratings/people/99").status, 404);
}

#[test]
fn an_old_list_resets_ratings_only_with_a_tick() {
    let hall = club_championship();
    hall.ok("rating apply");
    let desk = Desk::start(&hall);
    let page =
        desk.chief.submit("/people/lists", &[("rows", "name\trating\tborn\nAida\t2000\t2012")]);
    assert!(page.html.contains("name=\"reset_ratings\""), "{}", page.text());
    let file = page.field("file");
    for (tick, rating) in [("other", 2015), ("reset_ratings", 2000)] {
        desk.chief.submit("/people/lists/take", &[("file", &file), (tick, "true")]);
        assert_eq!(hall.json("people list")[0]["rating"], rating);
    }
}

#[test]
fn a_season_is_added_up_by_place_and_kept() {
    let hall = club_championship();
    let desk = Desk::start(&hall);
    let form = [("tournaments[]", "1"), ("place_points", "25 18 15"), ("name", "Season")];
    assert!(desk.chief.submit("/awards/sum", &form).text().contains("25"));
    assert_eq!(desk.chief.post("/awards/sum", &[form[0], ("place_points", "many")]).status, 422);
    desk.chief.submit("/awards/keep", &form);
    assert!(desk.chief.get("/awards/table?name=Season").text().contains("18"));
    desk.chief.submit("/awards/remove", &[("name", "Season")]);
    assert!(hall.json("table list").is_empty());
}
