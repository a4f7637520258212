//! `settle`.

use insta::assert_snapshot;

use super::small_swiss;
use crate::support::Hall;

/// Aida and Bolat share first place, and Chinara, Dana and Erlan third.
fn two_ties() -> Hall {
    let hall = small_swiss();
    hall.ok("tournament set --tiebreaks none");
    hall
}

#[test]
fn a_play_off_is_logged_shown_as_the_reason_and_undone() {
    let hall = two_ties();
    assert_snapshot!(hall.ok("settle Bolat Aida --by play-off --note 'blitz, 2-1'"), @"Settled a tie after round 3 (play-off), in this order: Bolat (no. 2) and Aida (no. 1)");
    assert_snapshot!(hall.ok("standings"), @"
    Open · Final standings

     Place   No.   Name      Rating   Points   Decided by
    ──────────────────────────────────────────────────────
         1     2   Bolat       1900      2.5   play-off
         2     1   Aida        2000      2.5   play-off
       3–5     3   Chinara     1800        1
       3–5     4   Dana        1700        1
       3–5     5   Erlan                   1

    Tie settled (play-off: blitz, 2-1), in this order: Bolat (no. 2) and Aida (no. 1).
    ");
    assert!(
        hall.ok("explain place 1 2")
            .stdout
            .contains("Bolat was placed ahead (play-off: blitz, 2-1).")
    );
    assert!(hall.ok("log").stdout.contains("Settled a tie"));
    hall.ok("undo");
    assert_eq!(hall.digest("standings", "place"), "1; 1; 3; 3; 3");
}

#[test]
fn lots_are_drawn_once_for_the_whole_tie() {
    let hall = two_ties();
    hall.ok("settle Dana --draw-lots");
    assert_eq!(
        hall.digest("standings", "place decided_by"),
        "1 null; 1 null; 3 lots; 4 lots; 5 lots"
    );
    assert!(hall.refused("settle Dana --draw-lots").contains("not drawn twice"));
    hall.ok("settle Erlan Dana Chinara --by panel");
    assert_eq!(hall.digest("standings", "name"), "Aida; Bolat; Erlan; Dana; Chinara");
    hall.ok("settle Dana --cancel");
    assert_eq!(hall.digest("standings", "place"), "1; 1; 3; 3; 3");
    hall.refused_as("not-found", "settle Dana --cancel");
}

#[test]
fn only_tied_players_can_be_ordered() {
    let hall = two_ties();
    assert_snapshot!(hall.refused("settle Aida Dana --by lots"), @"
    error: Aida and Dana are not tied
    hint: toguz explain place 1 4
    ");
    assert_snapshot!(hall.refused("settle Dana --by lots"), @"
    error: an order needs the others in the tie too: Chinara (no. 3) and Erlan (no. 5)
    hint: name them all, best first
    ");
    hall.refused_as("invalid", "settle Aida Aida --by lots");
    assert_snapshot!(hall.ok("settle Dana Chinara --by lots"), @"
    Settled a tie after round 3 (drawing of lots), in this order: Dana (no. 4) and Chinara (no. 3)
    warning: the overall place stays shared, since this order leaves out Erlan (no. 5); it counts in categories and prizes that leave them out too
    ");
    assert_eq!(hall.digest("standings", "place"), "1; 1; 3; 3; 3");
    assert_eq!(
        hall.digest("standings --min-rating 1 --max-rating 1800", "place name"),
        "1 Dana; 2 Chinara"
    );
}

#[test]
fn a_correction_that_ends_the_tie_sets_the_decision_aside() {
    let hall = two_ties();
    hall.ok("settle Bolat Aida --by play-off");
    hall.play_by_initials("Open", "A>B");
    assert!(hall.digest("standings", "name decided_by").starts_with("Aida null; Bolat null"));
    assert!(hall.ok("standings").stdout.contains("no place here rests on it"));
}
