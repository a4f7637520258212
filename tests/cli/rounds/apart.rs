//! Keeping players apart.

use insta::assert_snapshot;

use super::{boards, event, play_rounds};

#[test]
fn clubs_are_kept_apart_in_the_rounds_given() {
    let hall = event("--system swiss --rounds 3", 4);
    assert_eq!(boards(&hall, "pair --dry-run"), "1:1-3 2:4-2");
    hall.ok("apart add --clubs --from 2");
    assert_eq!(boards(&hall, "pair --dry-run"), "1:1-3 2:4-2");
    hall.ok("apart add --clubs --to 1");
    assert_eq!(boards(&hall, "pair --dry-run"), "1:1-4 2:3-2");
}

#[test]
fn a_wish_yields_where_a_rule_does_not() {
    let hall = event("--system swiss --rounds 3", 4);
    assert_snapshot!(hall.ok("apart add --group Family 1 2 3"), @"
    Keeping apart: the group “Family”, from round 1
    warning: “Family” has more than half of the players (3 of 4), so some of them must meet in every round
    ");
    hall.refused_as("refused", "pair");
    hall.ok("apart remove 1");
    hall.ok("apart add --group Family 1 2 3 --wish");
    assert_snapshot!(hall.ok("pair").stderr, @"Paired round 1 of Open on 2 boards, with 1 breach: Aidos (1) and Dana (3) are to be kept apart if possible, as members of “Family”");
}

#[test]
fn a_separation_stays_on_record_for_the_rounds_that_it_shaped() {
    let hall = event("--system swiss --rounds 5", 8);
    hall.ok("apart add --group Sisters Madina Dana");
    hall.ok("apart add --regions --from 3 --wish");
    play_rounds(&hall, "Open", 1);
    hall.ok("apart remove 1");
    assert_snapshot!(hall.ok("apart list"), @"
    Open · Kept apart

     No.   Who                     Rounds         As       Players
    ────────────────────────────────────────────────────────────────────
       1   the group “Sisters”     in round 1     a rule   Dana, Madina
       2   players of one region   from round 3   a wish
    ");
    assert_snapshot!(hall.ok("apart list --format json"), @r#"
    [
      {"number":1,"kind":"group","name":"Sisters","first_round":1,"last_round":1,"strictness":"rule","members":[3,7]},
      {"number":2,"kind":"region","name":null,"first_round":3,"last_round":null,"strictness":"wish","members":null}
    ]
    "#);
    let commands = ["remove 1", "remove 0", "add --clubs --from 1", "add --group Alone 1 Aidos"];
    assert_snapshot!(commands.map(|command| hall.refused(&format!("apart {command}"))).concat(), @"
    error: line 1 of the list ended with round 1
    hint: toguz apart list
    error: the list has no line 0
    hint: toguz apart list
    error: players cannot be kept apart from round 1 to round 1
    hint: give --from and --to in order, from 2 to 5
    error: a group needs a name and at least two different players
    hint: toguz apart add --group Sisters 4 17
    ");
}

#[test]
fn a_countrys_name_and_its_code_are_kept_apart_as_one() {
    let hall = event("--system swiss --rounds 1", 0);
    hall.write(
        "list.csv",
        "name,rating,federation\nA,2000,KAZ\nB,1900,CZE\nC,1800,Казахстан\nD,1700,KGZ\n",
    );
    hall.ok("player import list.csv");
    assert_eq!(boards(&hall, "pair --dry-run"), "1:1-3 2:4-2");
    hall.ok("apart add --federations");
    assert_eq!(hall.json("apart list")[0]["kind"], "federation");
    assert_eq!(boards(&hall, "pair"), "1:1-4 2:3-2");
}
