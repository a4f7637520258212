use insta::assert_snapshot;

use super::*;

#[test]
fn a_withdrawn_player_is_left_out_until_they_rejoin() {
    let hall = swiss();
    hall.ok("bye Dana --round 3 --points half");
    hall.ok("pair");
    assert_snapshot!(hall.ok("player withdraw Dana"), @"
    Withdrew Dana from round 2 on
    The bye booked for round 3 is cancelled.
    warning: Dana still has board 1 in round 1; if the game is not played, record a forfeit
    ");
    hall.refused_as("refused", "player withdraw Dana");
    hall.refused_as("refused", "bye Dana --round 2");
    hall.ok("result 1 1-0f");
    hall.ok("result 2 1-0");
    assert_eq!(shown(&hall, "player list Dana", &["status"]), "withdrawn");
    play_round(&hall);
    assert!(
        hall.json("pairings")
            .iter()
            .all(|row| row["board"].is_null() || !row.to_string().contains("Dana"))
    );
    hall.ok("player rejoin Dana");
    hall.refused_as("refused", "player rejoin Dana");
    hall.ok("pair");
    assert_eq!(hall.json("pairings").iter().filter(|row| !row["board"].is_null()).count(), 2);
}

#[test]
fn a_bye_is_booked_changed_and_taken_back() {
    let hall = swiss();
    assert_snapshot!(hall.ok("bye Asan --round 1"), @"Asan has a zero-point bye in round 1");
    assert_snapshot!(hall.ok("bye Asan --round 1 --points full"), @"
    Asan has a full-point bye in round 1
    It takes the place of a zero-point bye.
    ");
    hall.ok("bye Bolat --round 1 --points half");
    hall.ok("bye Dana --round 1");
    hall.ok("bye Dana --round 1 --cancel");
    hall.refused_as("not-found", "bye Dana --round 1 --cancel");
    hall.refused_as("not-found", "bye Dana --round 4");
    play_round(&hall);
    assert_snapshot!(points(&hall), @"Asan 1, Dana 1, Bolat 0.5, Erlan 0");
    assert_snapshot!(hall.refused("bye Dana --round 1"), @"
    error: Dana is on board 1 in round 1
    hint: record a forfeit, 1-0f or 0-1f, for a game that is not played
    ");
}

#[test]
fn only_those_who_checked_in_are_paired() {
    let hall = swiss();
    assert_snapshot!(hall.ok("player check-in --club otau"), @"
    Checked in Asan and Bolat
    From now on, only players who have checked in are paired.
    Checked in: 2 of 4.
    ");
    hall.ok("player check-in 3 erl");
    hall.ok("player check-out 3 4");
    assert_eq!(
        shown(&hall, "player list --absent", &["name", "status"]),
        "Dana absent, Erlan absent"
    );
    play_round(&hall);
    hall.refused_as("refused", "player check-out Asan");
    assert_snapshot!(hall.ok("player check-in Dana --late-points half"), @"
    Checked in Dana
    This is a late entry, paired from round 2. The missed round counts as a half-point bye.
    Checked in: 3 of 4.
    ");
    assert_eq!(points(&hall), "Asan 1, Dana 0.5, Bolat 0");
    assert_snapshot!(hall.ok("player remove --absent"), @"
    Removed 1 player who had not checked in
      Erlan
    ");
}

#[test]
fn check_in_cannot_begin_after_round_1() {
    let hall = swiss();
    hall.refused_as("refused", "player remove --absent");
    hall.ok("pair");
    assert_snapshot!(hall.refused("player check-in Asan"), @"
    error: Open began without check-in, so everyone counts as present
    hint: withdraw those who are absent, or give them a bye
    ");
}

#[test]
fn a_disqualified_player_leaves_and_their_games_stand() {
    let hall = swiss();
    play_round(&hall);
    let before = points(&hall);
    assert_snapshot!(hall.ok("player disqualify Dana --reason 'used a phone'"), @"
    Disqualified Dana: used a phone
    The player leaves the standings and is paired no more. Their games stand, so their opponents keep their points.
    ");
    assert_snapshot!(points(&hall), @"Asan 1, Erlan 1, Bolat 0");
    hall.refused_as("refused", "player rejoin Dana");
    hall.ok("player reinstate Dana");
    assert_eq!(points(&hall), before);
}

#[test]
fn a_club_calls_the_roll_each_week_and_books_the_absent_at_once() {
    let hall = swiss();
    play_round(&hall);
    assert_snapshot!(hall.refused("player check-out Dana"), @"
    error: Dana has been paired, so can only sit out a round or be withdrawn
    hint: toguz bye 3 --round 2
    hint: toguz player withdraw 3
    ");
    hall.ok("player roll-call");
    assert_snapshot!(hall.ok("player check-in Asan Bolat"), @"
    Checked in Asan and Bolat
    Checked in: 2 of 4.
    ");
    assert_snapshot!(hall.ok("bye --absent --points half"), @"Dana and Erlan each have a half-point bye in round 2");
    play_round(&hall);
    assert_eq!(hall.json("pairings").iter().filter(|row| !row["board"].is_null()).count(), 1);
    assert!(points(&hall).contains("Erlan 1.5"));
    hall.refused_as("refused", "bye Dana Asan --round 2");
}

#[test]
fn next_months_tournament_takes_the_people_and_settings_of_this_one() {
    let hall = hall_with("--system swiss --rounds 3 --points 3,1,0 --rules kazakhstan");
    play_round(&hall);
    hall.ok("player withdraw Dana");
    hall.ok("people edit Erlan --rating 2200");
    assert_snapshot!(hall.ok("tournament repeat February --rounds 2"), @"
    Created February, with the settings of Open and its players: 4
    warning: the Kazakh rules ask for an odd number of rounds, and 2 is even
    ");
    assert_snapshot!(shown(&hall, "-t February player list", &["name", "rating", "status"]), @"Erlan 2200 playing, Asan 2000 playing, Bolat 1900 playing, Dana 1800 playing");
    let settings = |name| hall.json(&format!("-t {name} tournament show"));
    let (old, mut new) = (settings("Open"), settings("February"));
    new.retain(|row| !old.contains(row) && !row.to_string().contains("first-colour"));
    assert_snapshot!(Value::from(new), @r#"[{"setting":"rounds","value":"2"}]"#);
}
