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

fn rating_of(hall: &Hall, name: &str) -> serde_json::Value {
    hall.json("people list").iter().find(|row| row["name"] == name).unwrap()["rating"].clone()
}

#[test]
fn a_merge_carries_a_change_once() {
    for apply in ["-t Club rating apply", "rating apply --all"] {
        for double in ["", "--rating 2000"] {
            for merge in ["1 6", "6 1"] {
                let hall = club_championship();
                hall.ok(apply);
                hall.ok(&format!("people add Aidaa {double}"));
                hall.ok(&format!("people merge {merge} --force"));
                for _ in 0..2 {
                    assert_eq!(hall.json("rating top")[0]["rating"], 2015, "{double} {merge}");
                    hall.ok(apply);
                }
            }
        }
    }
}

#[test]
fn a_merge_within_the_tournament_carries_a_change_once() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 1 --first-colour white");
    for player in ["Aida --rating 2000", "Bolat --rating 1900", "Aidaa --rating 1800"] {
        hall.ok(&format!("player add {player}"));
    }
    hall.ok("player edit Aidaa --rating 2000");
    for line in ["player withdraw Aidaa", "pair", "result 1 1-0", "rating apply"] {
        hall.ok(line);
    }
    hall.ok("player merge Aidaa Aida --force");
    hall.ok("rating apply");
    assert_eq!(hall.digest("rating top", "name rating"), "Aidaa 2007; Bolat 1893");
}

#[test]
fn a_corrected_start_list_gives_the_reports_new_rating() {
    for apply in ["rating apply", "rating apply --all"] {
        let hall = club_championship();
        hall.ok(apply);
        for rating in [2100, 1950] {
            hall.ok(&format!("player edit Aida --rating {rating}"));
            hall.ok(apply);
            assert_eq!(
                hall.digest("people list", "rating"),
                hall.digest("rating list", "new_rating")
            );
        }
        assert_eq!(rating_of(&hall, "Aida"), 1968);
    }
}

#[test]
fn a_rating_edited_by_hand_stays_when_a_result_is_corrected() {
    for apply in ["rating apply", "rating apply --all"] {
        let hall = club_championship();
        hall.ok(apply);
        hall.ok("people edit Aida --rating 2200");
        hall.play_by_initials("Club", "A=B");
        hall.ok(apply);
        assert_eq!(rating_of(&hall, "Aida"), 2190);
        assert!(hall.ok("rating history Aida").stdout.contains("+185"));
    }
}

#[test]
fn an_old_list_does_not_undo_what_was_carried() {
    let hall = club_championship();
    hall.ok("rating apply");
    hall.write("members.csv", "name,rating,born\nAida,2000,2012\nBolat,1950,2011\n");
    hall.ok("new February --system swiss");
    for import in ["-t February player import", "-t Club player import", "people import"] {
        assert!(
            hall.ok(&format!("{import} members.csv")).stderr.contains("newer ones stay (1): Aida")
        );
        assert_eq!(rating_of(&hall, "Aida"), 2015);
        assert_eq!(hall.digest("-t February player list", "rating"), "2015; 1950");
        assert_eq!(hall.json("-t Club player list")[0]["rating"], 2000);
    }
    hall.ok("people import members.csv --reset-ratings");
    assert_eq!(rating_of(&hall, "Aida"), 2000);
}

#[test]
fn what_format_1_carried_is_not_carried_again() {
    let hall = club_championship();
    let file = rusqlite::Connection::open(hall.path("event.toguz")).unwrap();
    let carried = r#"UPDATE person SET rating_classic = 2015 WHERE id = 1;
        UPDATE tournament SET settings = json_set(settings, '$.ranking.ratings_carried', json('{"1":15}'))"#;
    file.execute_batch(carried).unwrap();
    drop(file);
    assert_eq!(hall.digest("rating history Aida", "change rating"), "15 2015");
    hall.play_by_initials("Club", "A=B");
    for apply in ["rating apply", "rating apply --all"] {
        hall.ok(apply);
        assert_eq!(rating_of(&hall, "Aida"), 2005);
    }
}
