//! `explain place`.

use insta::assert_snapshot;

use super::small_swiss;

#[test]
fn the_working_shows_opponents_dummies_and_cuts() {
    assert_snapshot!(small_swiss().ok("explain place Erlan"), @"
    Open · Erlan: place 5 after round 3

     Round   No.   Opponent   Colour   Points   BH/C1    BH            SB   WIN
    ────────────────────────────────────────────────────────────────────────────
         1         bye                      1      1*    1*    1* × 1 = 1     1
         2     3   Chinara    Black         0     1.5   1.5   1.5 × 0 = 0     0
         3     2   Bolat      White         −    (1*)    1*    1* × 0 = 0     0
                   Total                    1     2.5   3.5             1     1

    * Round 1 was not played. It counts against a dummy with the player's own points, 1.
    Chinara counts as 1.5, not 1: the rounds missed at the end count as draws.
    * Round 3 was not played. It counts against a dummy with the player's own points, 1.
    BH/C1 leaves out round 3: a round that the player chose to miss is cut first.
    Chinara and Erlan are level on points, and BH/C1 (Buchholz) puts Chinara ahead: 3.5 against 2.5.
    ");
}

#[test]
fn two_players_are_parted_in_one_sentence() {
    let hall = small_swiss();
    let verdict = |arguments: &str| {
        hall.ok(&format!("explain place {arguments}")).stdout.lines().last().unwrap().to_owned()
    };
    assert_snapshot!(verdict("Dana Aida"), @"Aida is ahead of Dana on points: 2.5 against 1.");
    assert_snapshot!(verdict("Aida Bolat --tiebreaks WIN,WON"), @"Aida and Bolat are level on points and on the earlier tie-breaks, and WON (games won at the board) puts Aida ahead: 2 against 1.");
    assert_snapshot!(verdict("Aida Bolat --tiebreaks DE"), @"Nothing parts Aida and Bolat: they share place 1.");
    assert_snapshot!(verdict("Chinara Erlan --round 2 --tiebreaks BH/CS"), @"Chinara and Erlan are level on points, and BH/CS (Buchholz) puts Chinara ahead: 1.5 against 1, after 1 cut.");
    hall.refused_as("invalid", "explain place Aida 1");
}

#[test]
fn the_terms_that_programs_get_add_up_to_the_standings() {
    let hall = small_swiss();
    let chain = "--tiebreaks BH/C1,SB,PS/C1,FB/M1";
    for row in hall.json(&format!("standings {chain}")) {
        let terms = hall.json(&format!("explain place {} {chain}", row["number"]));
        for (code, value) in row["tiebreaks"].as_object().unwrap() {
            let counted =
                terms.iter().filter(|term| term["tiebreak"] == **code && term["cut"] == false);
            assert_eq!(
                Some(counted.map(|term| term["value"].as_f64().unwrap()).sum()),
                value.as_f64(),
                "{code}"
            );
        }
    }
}
