//! Medals go to those who won them, in tournaments and in the tables that add them up.

use super::club_championship;
use crate::support::Hall;

const FOUR: [&str; 4] =
    ["Aida --rating 2000", "Bolat --rating 1900", "Chinara --rating 1800", "Dana --rating 1700"];

fn winners(hall: &Hall) -> String {
    hall.digest("medals --winners", "medal name")
}

#[test]
fn nobody_takes_a_bronze_that_nobody_came_to_play_for() {
    let hall = Hall::new();
    hall.ok("new Cup --system knockout");
    FOUR.iter().for_each(|player| drop(hall.ok(&format!("player add {player}"))));
    hall.ok("pair");
    hall.play_by_initials("Cup", "A>D B>C");
    hall.ok("pair");
    hall.play_by_initials("Cup", "A>B");
    hall.ok("result 2 0-0f");
    assert_eq!(winners(&hall), "gold Aida; silver Bolat");
}

#[test]
fn only_the_final_gives_medals() {
    let hall = club_championship();
    hall.ok("qualify Final --best 2 --system round-robin");
    assert_eq!(winners(&hall), "");
    hall.ok("-t Final pair");
    hall.play_by_initials("Final", "B>A");
    assert_eq!(winners(&hall), "gold Bolat; silver Aida");
}

#[test]
fn a_disqualification_does_not_bring_annulled_games_back() {
    let hall = Hall::new();
    hall.open_round_robin("Club", "", &FOUR);
    hall.play_by_initials("Club", "D>A B=C");
    hall.ok("player withdraw Dana");
    hall.play_by_initials("Club", "B+D C+D A>B A=C");
    let places = || hall.digest("standings", "place name points");
    let before = places();
    assert!(before.starts_with("1 Aida 1.5; 2 Chinara 1; 3 Bolat 0.5"), "{before}");
    hall.ok("player disqualify Dana --reason Conduct");
    assert_eq!(places(), before);
}

#[test]
fn a_tie_for_gold_is_named_until_it_is_settled() {
    let hall = Hall::new();
    hall.open_round_robin("Final", "", &FOUR[..2]);
    hall.play_by_initials("Final", "A=B");
    let leads_to_settle = || {
        ["status", "print diplomas -o diplomas.html"]
            .map(|line| hall.ok(line).to_string().contains("toguz settle"))
    };
    assert_eq!(leads_to_settle(), [true; 2]);
    hall.ok("settle Bolat Aida --by play-off");
    assert_eq!(leads_to_settle(), [false; 2]);
    assert_eq!(winners(&hall), "gold Bolat; silver Aida");
}

#[test]
fn two_bronzes_are_both_third_everywhere() {
    let hall = club_championship();
    hall.ok("tournament set --two-bronzes");
    assert_eq!(winners(&hall), "gold Aida; silver Bolat; bronze Chinara; bronze Dana");
    assert_eq!(hall.digest("standings", "place"), "1; 2; 3; 3; 5");
}

#[test]
fn a_guest_is_rated_but_takes_no_place() {
    let hall = club_championship();
    hall.ok("guest Aida");
    assert_eq!(winners(&hall), "gold Bolat; silver Chinara; bronze Dana");
    assert_eq!(hall.digest("combined", "name points"), "Bolat 3; Chinara 2; Dana 1; Erlan 0");
    assert_eq!(hall.json("rating list")[0]["change"], 15);
    hall.ok("guest Aida --cancel");
    assert!(winners(&hall).starts_with("gold Aida"));
}

#[test]
fn points_by_place_weigh_a_short_evening_like_a_long_one() {
    let hall = club_championship();
    hall.open_round_robin("Short", "", &["Aida", "Bolat"]);
    hall.play_by_initials("Short", "B>A");
    hall.ok("new Unbegun --system swiss");
    let season = hall.digest("combined --place-points 10,6,3 --keep Season", "place name points");
    assert_eq!(season, "1 Aida 16; 1 Bolat 16; 3 Chinara 3; 4 Dana 0; 5 Erlan 0");
    assert_eq!(hall.digest("table show Season", "place name points"), season);
    assert_eq!(hall.json("combined --score places")[0]["places"], 3);
}

#[test]
fn countries_are_teams_however_they_are_spelled() {
    let hall = Hall::new();
    let men = ["Bolat --federation KAZ", "Erlan --federation Kyrgyzstan"];
    let women = ["Aida --federation Казахстан", "Chinara --federation KGZ"];
    for (name, players, game) in [("Men", men, "B>E"), ("Women", women, "A>C")] {
        hall.open_round_robin(name, "--teams federation", &players);
        hall.play_by_initials(name, game);
    }
    assert_eq!(hall.digest("-t Men teams", "team points"), "KAZ 1; Kyrgyzstan 0");
    assert_eq!(hall.digest("medals --by federation", "gold silver"), "2 0; 0 2");
    assert_eq!(hall.digest("-t Women standings --federation KAZ", "name"), "Aida");
    assert!(hall.ok("combined").stderr.contains("warning:"));

    assert_eq!(hall.digest("teams --all --by federation --keep Nations", "points"), "2; 0");
    assert_eq!(hall.digest("medals", "gold silver"), "3 0; 0 3");
    for paper in ["protocol", "diplomas"] {
        assert!(hall.ok(&format!("print {paper} --all")).stdout.contains("Nations"), "{paper}");
    }
    hall.ok("-t Men tournament delete --force");
    assert_eq!(hall.digest("table show Nations", "points"), "1; 0");
}

#[test]
fn a_disqualification_says_so_if_the_games_are_annulled() {
    let hall = Hall::new();
    hall.open_round_robin("Club", "", &["Aida", "Bolat", "Chinara", "Dana"]);
    hall.play_by_initials("Club", "A>D");
    hall.ok("player withdraw Dana");
    hall.ok("forfeit Dana");
    assert!(hall.ok("player disqualify Dana --reason phone").stderr.contains("count for nobody"));
}

#[test]
fn a_group_that_is_repeated_gives_medals() {
    let hall = super::club_championship();
    hall.ok("qualify Final --from Club --best 2 --system knockout");
    hall.ok("-t Club tournament repeat Next");
    hall.ok("-t Next pair --all-rounds");
    hall.play_by_initials("Next", "A>B A>C A>D A>E B>C B>D B>E C>D C>E D>E");
    assert_eq!(hall.digest("-t Next medals --winners", "name"), "Aida; Bolat; Chinara");
}
