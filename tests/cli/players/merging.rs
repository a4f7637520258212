use insta::assert_snapshot;

use super::*;

#[test]
fn a_duplicate_is_pointed_out_and_merged_only_when_asked() {
    let hall = swiss();
    hall.ok("player add 'Жусанбаев Әділ' --rating 1850");
    assert_snapshot!(hall.ok("player add 'Адыл ЖУСАНБАЕВ' --club Otau --born 2011"), @r#"
    Added Адыл ЖУСАНБАЕВ as number 6
    warning: Жусанбаев Әділ and Адыл ЖУСАНБАЕВ (Otau, 2011) may be one person; if so: toguz player merge "Жусанбаев Әділ" "Адыл ЖУСАНБАЕВ"
    "#);
    assert_snapshot!(hall.ok("player duplicates"), @"
    Open · Likely duplicates

     Pair   No.   Name             Club   Born
    ───────────────────────────────────────────
        1     3   Жусанбаев Әділ
        1     6   Адыл ЖУСАНБАЕВ   Otau   2011

    Two people can share a name. If a pair is one person, give both to “toguz player merge”.
    ");
    assert_snapshot!(hall.ok("player merge 'Жусанбаев Әділ' 'Адыл ЖУСАНБАЕВ'"), @"
    Merged Адыл ЖУСАНБАЕВ (Otau, 2011) into Жусанбаев Әділ
    Жусанбаев Әділ: club – → Otau and birth date – → 2011
    ");
    assert_eq!(shown(&hall, "player list адил", &["number", "rating", "club"]), "3 1850 Otau");
    assert_eq!(hall.json("people list").len(), 5);
}

#[test]
fn two_people_can_share_a_name() {
    let hall = swiss();
    assert!(!hall.ok("player add Asan --born 1980").stderr.contains("warning"));
    assert_snapshot!(hall.refused("player withdraw Asan"), @"
    error: “Asan” fits 2 players
      1  Asan, Otau, 2011
      5  Asan, 1980
    hint: give the start number, or more of the name
    ");
    assert_snapshot!(hall.refused("player merge 1 5"), @"
    error: Asan (Otau, 2011) and Asan (1980) look like different people
    hint: check the numbers, since one merge can move them; if these two are one person, add --force
    ");
    hall.refused_as("refused", "player merge 1 2");
    hall.refused_as("refused", "player merge 1 1");
    hall.ok("player merge 1 5 --force");
}

#[test]
fn the_one_who_stays_takes_over_the_games() {
    let hall = swiss();
    play_round(&hall);
    hall.ok("player withdraw Asan");
    hall.ok("player add Assan --late-points half");
    hall.ok("player merge Assan Asan");
    assert_eq!(games(&hall, "pairings"), "Assan Dana, Erlan Bolat");
    assert_eq!(shown(&hall, "player list Assan", &["rating", "status"]), "2000 playing");
    assert!(points(&hall).contains("Assan 1,"));
    hall.ok("doctor");
}

#[test]
fn two_who_were_paired_in_one_round_stay_two() {
    let hall = swiss();
    hall.ok("pair");
    assert_snapshot!(hall.refused("player merge Asan Bolat --force"), @"
    error: both were paired in round 1 of Open, and one person cannot be
    hint: withdraw number 2, Bolat, instead
    ");
}

#[test]
fn a_merge_holds_in_every_tournament() {
    let hall = swiss();
    hall.ok("new Blitz --system swiss --speed blitz");
    assert_snapshot!(hall.ok("-t Blitz player add DANA --rating 1650"), @"
    Added DANA as number 1
    warning: Dana (Kazan, 2011) and DANA may be one person; if so: toguz people merge 3 5
    ");
    hall.ok("people merge 3 5");
    assert_snapshot!(shown(&hall, "people list dana", &["name", "rating", "blitz_rating", "tournaments"]), @r#"Dana 1800 1650 ["Open","Blitz"]"#);
}

#[test]
fn a_patronymic_tells_two_children_of_one_name_and_year_apart() {
    let hall = swiss();
    hall.ok("player add 'Bek Timur' --born 2012 --patronymic Серікұлы");
    assert!(
        !hall
            .ok("player add 'Bek Timur' --born 2012 --patronymic Санжарұлы")
            .stderr
            .contains("warning")
    );
    assert_snapshot!(hall.refused("player withdraw Timur"), @"
    error: “Timur” fits 2 players
      5  Bek Timur Серікұлы, 2012
      6  Bek Timur Санжарұлы, 2012
    hint: give the start number, or more of the name
    ");
    hall.ok("player withdraw 'Timur Санжарұлы'");
    assert_eq!(
        shown(&hall, "player list Timur", &["patronymic", "status"]),
        "Серікұлы playing, Санжарұлы withdrawn"
    );
}
