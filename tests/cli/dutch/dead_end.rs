//! Rounds with no legal pairing.

use insta::assert_snapshot;

use super::{play, swiss};

#[test]
fn two_groups_that_have_played_each_other_are_named_and_a_rematch_is_offered() {
    let hall = swiss(6);
    (0..3).for_each(|_| play(&hall, &["1/2"; 3]));
    assert_snapshot!(hall.refused("pair"), @"
    error: round 4 has no legal pairing
      Aida (1), Cem (3) and Emil (5) are odd in number, so one of them needs another opponent
      Bolat (2), Dana (4) and Fatima (6) are odd in number, so one of them needs another opponent
      the rules leave nobody for that
      Aida (1) has already played Bolat (2), Dana (4) and Fatima (6) (C1)
      Cem (3) has already played Bolat (2), Dana (4) and Fatima (6) (C1)
      Emil (5) has already played Bolat (2), Dana (4) and Fatima (6) (C1)
      Bolat (2) has already played Aida (1), Cem (3) and Emil (5) (C1)
      Dana (4) has already played Aida (1), Cem (3) and Emil (5) (C1)
      Fatima (6) has already played Aida (1), Cem (3) and Emil (5) (C1)
      the least breach that gives a round is to allow this:
      – Dana (4) and Aida (1) have already played each other, in round 1 (C1)
    hint: `toguz pair --allow-breach` pairs the round with that breach, and logs it
    ");
    hall.ok("pair --allow-breach");
    assert!(hall.ok("log").stdout.contains("Dana (4) and Aida (1) have already played each other"));
}

#[test]
fn a_group_with_too_few_opponents_is_named_with_them() {
    let hall = swiss(6);
    hall.ok("apart add --group Tulpar 1 2 3 4");
    let refusal = hall.refused("pair");
    assert_snapshot!(refusal.lines().take(4).collect::<Vec<_>>().join("\n"), @"
    error: round 1 has no legal pairing
      Aida (1), Bolat (2), Cem (3) and Dana (4) cannot play each other, so each needs another opponent
      the rules leave only Emil (5) and Fatima (6) for that, which is too few
      Aida (1) is kept apart from Bolat (2), Cem (3) and Dana (4) (C1)
    ");
}

#[test]
fn a_wish_yields_by_itself_and_only_once() {
    let hall = swiss(6);
    hall.ok("apart add --group Tulpar 1 2 3 4 --wish");
    assert_eq!(hall.ok("pair").stderr.matches("are to be kept apart if possible").count(), 1);
}

#[test]
fn a_field_in_which_all_have_had_the_bye_says_so() {
    let hall = swiss(3);
    (0..3).for_each(|_| play(&hall, &["1-0"]));
    let refusal = hall.refused("pair");
    assert!(
        refusal.contains("Aida (1), Bolat (2) and Cem (3) have already had the bye"),
        "{refusal}"
    );
}
