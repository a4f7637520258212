//! `standings` and `crosstable`.

use insta::assert_snapshot;
use serde_json::json;

use super::{club_championship, small_swiss};
use crate::support::Hall;

#[test]
fn a_swiss_has_its_standings_and_crosstable_after_any_round() {
    let hall = small_swiss();
    assert_snapshot!(hall.ok("standings"), @"
    Open · Final standings

     Place   No.   Name      Rating   Points   BH/C1    BH     SB   DE   WIN
    ─────────────────────────────────────────────────────────────────────────
         1     1   Aida        2000      2.5       4     5   3.75          2
         2     2   Bolat       1900      2.5     3.5   4.5   3.25          2
         3     4   Dana        1700        1       5     6      1          1
         4     3   Chinara     1800        1     3.5   4.5      1          1
         5     5   Erlan                   1     2.5   3.5      1          1

    Tie-breaks: BH (Buchholz), SB (Sonneborn-Berger), DE (direct encounter) and WIN (wins).
    ");
    assert_snapshot!(hall.ok("crosstable --round 2"), @"
    Open · Crosstable after round 2

     Place   No.   Name      Rating      R1      R2   Points   BH/C1    BH     SB   DE   WIN
    ─────────────────────────────────────────────────────────────────────────────────────────
       1–2     1   Aida        2000     3w1     2b½      1.5     1.5   2.5   1.75          1
       1–2     2   Bolat       1900     4b1     1w½      1.5     1.5   2.5   1.75          1
       3–4     3   Chinara     1800     1b0     5w1        1     1.5   2.5      1          1
       3–4     4   Dana        1700     2w0   bye 1        1     1.5   2.5      1          1
         5     5   Erlan              bye 1     3b0        1       1     2      1          1

    Each round shows the opponent's start number, the colour (w or b) and the points. + and − are forfeits.
    Tie-breaks: BH (Buchholz), SB (Sonneborn-Berger), DE (direct encounter) and WIN (wins).
    ");
    assert_eq!(hall.json("crosstable")[0]["rounds"], json!({"1": "3w1", "2": "2b=", "3": "4w1"}));
}

#[test]
fn programs_get_each_code_once_and_as_it_was_given() {
    let hall = small_swiss();
    let run = hall.ok("standings --tiebreaks DE,bh/c1,DE,AOB --format csv");
    assert_snapshot!(run, @"
    place,number,name,title,rating,club,region,points,DE,bh/c1,AOB,decided_by
    1,1,Aida,,2000,,,2.5,,4,5,
    2,2,Bolat,,1900,,,2.5,,3.5,5.5,
    3,4,Dana,,1700,,,1,,5,4.75,
    4,3,Chinara,,1800,,,1,,3.5,4.25,
    5,5,Erlan,,,,,1,,2.5,4.5,
    ");
    assert_eq!(hall.json("standings --tiebreaks none")[0]["tiebreaks"], json!({}));
    assert_eq!(hall.digest("standings --tiebreaks none", "place"), "1; 1; 3; 3; 3");
}

#[test]
fn a_tiebreak_that_cannot_apply_is_explained() {
    let hall = small_swiss();
    assert!(
        hall.refused("standings --tiebreaks BH,XY").contains("SB (Sonneborn-Berger): /C1 /C2 /P")
    );
    assert_snapshot!(hall.refused("standings --tiebreaks SB/M1"), @"
    error: SB has no modifier “/M1”
      SB (Sonneborn-Berger): /C1 /C2 /P
    ");
    assert_snapshot!(hall.refused("tournament set --tiebreaks KS"), @"
    error: KS does not apply in a Swiss: it needs everybody to meet everybody
    hint: leave it out of --tiebreaks
    ");
    assert_snapshot!(hall.refused("new Club --system round-robin --tiebreaks BH"), @"
    error: BH does not apply in a round robin, where everybody has the same opponents
    hint: leave it out of --tiebreaks
    ");
    assert_snapshot!(hall.ok("standings --tiebreaks ARO --format json").stderr, @"ARO is skipped, because Erlan has no rating.");
    assert_eq!(hall.json("standings --tiebreaks ARO")[0]["tiebreaks"], json!({"ARO": null}));

    hall.ok("tournament set --stand-in-rating 1000");
    assert_eq!(
        hall.digest("standings --tiebreaks RTNG/R", "name"),
        "Bolat; Aida; Erlan; Dana; Chinara"
    );
    hall.refused_as("not-found", "standings --round 4");
}

#[test]
fn the_kazakh_preset_gives_its_chains_and_each_point_can_be_overridden() {
    let hall = small_swiss();
    let codes = || {
        Vec::from_iter(hall.json("standings")[0]["tiebreaks"].as_object().unwrap().keys().cloned())
            .join(",")
    };
    hall.ok("tournament set --rules kazakhstan");
    assert_eq!(codes(), "DE/A,WIN,BH,BH/CS");
    assert!(
        hall.digest("tournament show", "setting value")
            .contains("teammates-apart yes; rating-formula kazakhstan; k-factor 10")
    );
    hall.ok(
        "tournament set --tiebreaks SB --teammates-apart no --rating-formula elo --k-factor 32",
    );
    assert_eq!(codes(), "SB");
    assert!(
        hall.digest("tournament show", "setting value")
            .contains("teammates-apart no; rating-formula elo; k-factor 32")
    );
    hall.ok("tournament set --tiebreaks default");
    assert_eq!(codes(), "DE/A,WIN,BH,BH/CS");
}

#[test]
fn standings_are_provisional_until_the_last_result_whatever_the_order_of_entry() {
    let tables = ["A>B B=C C+A", "C+A B=C A>B", "B>A B=C A>B C+A"].map(|games| {
        let hall = Hall::new();
        hall.open_round_robin("Club", "--first-colour white", &["Aida", "Bolat", "Chinara"]);
        let (earlier, last) = games.rsplit_once(' ').unwrap();
        hall.play_by_initials("Club", earlier);
        assert!(hall.ok("standings").stdout.contains("provisional: Club still lacks 1 result."));
        hall.play_by_initials("Club", last);
        hall.ok("crosstable").stdout
    });
    assert_eq!([&tables[0], &tables[0]], [&tables[1], &tables[2]]);
    assert_snapshot!(tables[0], @"
    Club · Crosstable

     Place   No.   Name      3   1   2   Points   DE   WIN     SB
    ──────────────────────────────────────────────────────────────
         1     3   Chinara   ×   +   ½      1.5          1   1.25
         2     1   Aida      −   ×   1        1          1    0.5
         3     2   Bolat     ½   0   ×      0.5          0   0.75

    Each column is the opponent with that start number. + and − are forfeits.
    Tie-breaks: DE (direct encounter), WIN (wins) and SB (Sonneborn-Berger).
    ");
}

#[test]
fn penalties_and_disqualifications_are_shown_with_their_reasons() {
    let hall = club_championship();
    hall.ok("penalty Aida 1.5 --reason 'a phone rang'");
    hall.ok("player disqualify Chinara --reason 'outside help'");
    assert_snapshot!(hall.ok("standings"), @"
    Club · Final standings

     Place   No.   Name    Rating   Club    Points   DE   WIN   SB
    ───────────────────────────────────────────────────────────────
         1     2   Bolat     1900   Kazan        3          3    3
         2     1   Aida      2000   Otau       2.5          4    6
         3     4   Dana      1700   Kazan        1          1    0
         4     5   Erlan                         0          0    0

    Aida has a penalty of 1.5 from round 5: a phone rang.
    Chinara is disqualified (outside help) and has no place. The games stand for the opponents.
    Tie-breaks: DE (direct encounter), WIN (wins) and SB (Sonneborn-Berger).
    ");
}

#[test]
fn an_early_withdrawal_from_a_round_robin_counts_for_nobody() {
    let hall = Hall::new();
    hall.ok("new Club --system round-robin");
    for name in ["Aida", "Bolat", "Chinara", "Dana"] {
        hall.ok(&format!("player add {name}"));
    }
    hall.ok("pair");
    let boards = hall.json("pairings");
    boards.iter().for_each(|board| drop(hall.ok(&format!("result {} 1-0", board["board"]))));
    hall.ok(&format!("player withdraw {}", boards[0]["black_number"]));
    assert_eq!(hall.digest("standings", "points"), "1; 0; 0");
    assert!(hall.ok("crosstable").stdout.contains("(1)"));
    hall.ok("tournament set --early-withdrawal keep");
    assert_eq!(hall.digest("standings", "points"), "1; 1; 0; 0");
}

#[test]
fn a_knockout_ranks_by_its_bracket_beside_other_tournaments() {
    let hall = small_swiss();
    hall.ok("new Cup --system knockout --two-bronzes");
    for name in ["Aida", "Bolat", "Chinara", "Dana", "Erlan"] {
        hall.ok(&format!("-t Cup player add {name} --new"));
    }
    for games in ["E>D", "E>A B>C", "E=B"] {
        hall.ok("-t Cup pair");
        hall.play_by_initials("Cup", games);
    }
    assert_eq!(
        hall.digest("-t Cup standings", "place name"),
        "1 Bolat; 1 Erlan; 3 Aida; 3 Chinara; 5 Dana"
    );
    assert_eq!(hall.digest("-t Cup medals --winners", "name"), "");
    hall.ok("-t Cup advance Bolat");
    assert_eq!(
        hall.digest("-t Cup medals --winners", "medal name"),
        "gold Bolat; silver Erlan; bronze Aida; bronze Chinara"
    );

    let rows = hall.json("standings --all");
    assert_eq!(
        (rows.len(), &rows[0]["tournament"], &rows[5]["tournament"]),
        (10, &json!("Open"), &json!("Cup"))
    );
    assert!(rows.iter().all(|row| row["tiebreaks"].is_object()));
}

#[test]
fn a_swiss_and_a_round_robin_share_their_columns_when_joined() {
    let hall = small_swiss();
    hall.open_round_robin("Club", "", &["Farida", "Gani"]);
    let csv = hall.ok("crosstable --all --format csv").stdout;
    assert_eq!(
        csv.lines().next(),
        Some("tournament,place,number,name,rating,1,2,3,points,BH/C1,BH,SB,DE,WIN,decided_by")
    );
}
