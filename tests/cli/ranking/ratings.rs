//! `rating`.

use insta::assert_snapshot;

use super::{club_championship, small_swiss};
use crate::support::Hall;

#[test]
fn forfeits_byes_and_games_with_the_unrated_change_no_rating() {
    let hall = small_swiss();
    // Aida expects 0.76 + 0.64 + 0.85 and scores 2.5, so she gains 20 × 0.25.
    assert_snapshot!(hall.ok("rating list"), @"
    Open · Rating report

     No.   Name      Rating   Games   Score   Expected   Opponents   Performance   Change   New rating
    ───────────────────────────────────────────────────────────────────────────────────────────────────
       1   Aida        2000       3     2.5       2.25        1800          2073       +5         2005
       2   Bolat       1900       2     1.5       1.12        1850          2043       +8         1908
       3   Chinara     1800       1       0       0.24        2000          1200       -5         1795
       4   Dana        1700       2       0       0.39        1950          1150       -8         1692
       5   Erlan                  1       0                   1800          1000

    Rating list: classic. Elo, game by game, with K = 20. Forfeits and byes are not rated.
    A game with an unrated player changes no rating. An unrated player has a performance, and is given no rating.
    ");
    assert_eq!(
        hall.digest("rating games", "white black"),
        "Aida Chinara; Dana Bolat; Bolat Aida; Aida Dana"
    );
    // Against a mean of 1800 she expects 3 × 0.76, and gains 10 × 0.22.
    hall.ok("tournament set --rating-formula kazakhstan");
    assert!(hall.digest("rating list", "expected change").starts_with("2.28 2;"));
}

#[test]
fn new_ratings_are_carried_once_and_only_to_what_has_not_begun() {
    let hall = club_championship();
    hall.ok("new Next --system swiss");
    hall.ok("new Blitz --system swiss --speed blitz");
    hall.ok("-t Next player add Aida");
    hall.ok("-t Blitz player add Aida --rating 1500");
    let ratings = || {
        ["Club", "Next", "Blitz"]
            .map(|name| hall.json(&format!("-t {name} player list"))[0]["rating"].clone())
    };

    // Aida expects 2.25 of her three rated games and wins them all.
    assert_snapshot!(hall.ok("-t Club rating apply"), @"
    Carried 4 rating changes from Club into the list of people (classic)
    Next has not begun, and now has the new ratings (1).
    ");
    assert_eq!(ratings(), [2000, 2015, 1500]);
    assert!(hall.ok("-t Club rating apply").stderr.contains("already"));
    assert_eq!(ratings(), [2000, 2015, 1500]);
    hall.ok("-t Club undo");
    assert_eq!(ratings(), [2000, 2000, 1500]);

    hall.ok("-t Club rating apply");
    hall.play_by_initials("Club", "A=B");
    hall.ok("-t Club rating apply");
    assert_eq!(ratings(), [2000, 2005, 1500]);
}

#[test]
fn an_unfinished_tournament_carries_no_ratings() {
    let hall = Hall::new();
    hall.open_round_robin("Club", "", &["Aida --rating 2000", "Bolat --rating 1900"]);
    assert_snapshot!(hall.refused("rating apply"), @"
    error: Club is not finished, so its rating changes are not final
    hint: toguz status
    ");
}
