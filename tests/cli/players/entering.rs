use insta::assert_snapshot;

use super::*;

#[test]
fn the_start_list_follows_rating_title_and_alphabet() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --alphabet cs");
    for player in [
        "Chalupa",
        "Hora",
        "Žák --title FM",
        "Novák --rating 1500 --club Důlek --born 27.3.2011 --sex m",
    ] {
        hall.ok(&format!("player add {player}"));
    }
    assert_snapshot!(hall.ok("player list"), @"
    Open · Start list

     No.   Name      Rating   Club    Born         Sex   Title
    ───────────────────────────────────────────────────────────
       1   Novák       1500   Důlek   2011-03-27   m
       2   Žák                                           FM
       3   Hora
       4   Chalupa
    ");
    let first = &hall.json("player list")[0];
    assert_eq!(
        (&first["rating"], &first["born"], &first["sex"]),
        (&1500.into(), &"2011-03-27".into(), &"m".into())
    );
    assert_eq!(shown(&hall, "player list zak", &["number", "rating"]), "2 null");
}

#[test]
fn an_edit_moves_numbers_only_before_round_1() {
    let hall = swiss();
    assert_snapshot!(hall.ok("player edit erl --rating 2100 --club ''"), @"Changed Erlan: rating 1700 → 2100, club Kazan → – and start number 4 → 1");
    play_round(&hall);
    assert_snapshot!(hall.ok("player edit Dana --rating 2200"), @"
    Changed Dana: rating 1800 → 2200
    Round 1 is paired, so the start numbers stay as they are.
    ");
    assert_eq!(start_list(&hall), "1 Erlan, 2 Asan, 3 Bolat, 4 Dana");
}

#[test]
fn numbers_drawn_by_lot_outlast_edits_and_imports() {
    let hall = hall_with("--system round-robin");
    hall.ok("tournament set --seeding kept");
    hall.ok("player edit Erlan --rating 2500");
    hall.write("field.csv", format!("{FIELD}Gaukhar,2400,,,"));
    hall.ok("player import field.csv");
    hall.ok("player remove Bolat");
    assert_eq!(start_list(&hall), "1 Asan, 2 Dana, 3 Erlan, 4 Gaukhar");
    hall.ok("tournament set --seeding rating-name");
    assert_eq!(start_list(&hall), "1 Gaukhar, 2 Asan, 3 Dana, 4 Erlan");
}

#[test]
fn a_late_entry_takes_its_number_and_its_score() {
    let hall = swiss();
    play_round(&hall);
    let round_1 = games(&hall, "pairings --round 1");
    assert_snapshot!(hall.ok("player add Gaukhar --rating 1950 --late-points half"), @"
    Added Gaukhar as number 2
    This is a late entry, paired from round 2. The missed round counts as a half-point bye.
    ");
    assert_eq!(start_list(&hall), "1 Asan, 2 Gaukhar, 3 Bolat, 4 Dana, 5 Erlan");
    assert_eq!(games(&hall, "pairings --round 1"), round_1);
    assert!(points(&hall).contains("Gaukhar 0.5"));
}

#[test]
fn under_kazakh_rules_a_late_entry_takes_the_next_free_number() {
    let hall = hall_with("--system swiss --rounds 3 --rules kazakhstan");
    play_round(&hall);
    hall.ok("player add Gaukhar --rating 2500");
    assert_eq!(start_list(&hall), "1 Asan, 2 Bolat, 3 Dana, 4 Erlan, 5 Gaukhar");
}

#[test]
fn a_paired_schedule_takes_no_late_entry() {
    for system in ["round-robin", "knockout"] {
        let hall = hall_with(&format!("--system {system}"));
        hall.ok("pair");
        assert!(hall.refused("player add Gaukhar").contains("its schedule rests on who is in it"));
    }
    let hall = hall_with("--system swiss --rounds 1");
    hall.ok("pair");
    assert_snapshot!(hall.refused("player add Gaukhar"), @"
    error: the last round of Open is paired, so it takes no more players
    hint: to play one more round: toguz tournament set --rounds 2
    ");
}

#[test]
fn only_a_player_who_was_never_paired_can_be_removed() {
    let hall = swiss();
    hall.ok("bye Bolat --round 1");
    hall.ok("bye Dana --round 1 --points half");
    play_round(&hall);
    assert_snapshot!(hall.refused("player remove Asan"), @"
    error: Asan has been paired, and can only be withdrawn
    hint: toguz player withdraw 1
    ");
    hall.ok("player remove Dana");
    assert_eq!(start_list(&hall), "1 Asan, 2 Bolat, 4 Erlan");
    assert_eq!(shown(&hall, "people list", &["name"]), "Asan, Bolat, Erlan");
    hall.ok("doctor");
}

#[test]
fn one_person_plays_in_two_tournaments() {
    let hall = swiss();
    hall.ok("new Blitz --system swiss --speed blitz");
    assert_snapshot!(hall.ok("-t Blitz player add Dana --rating 1650"), @"
    Added Dana as number 1
    The event already has Dana (Kazan, 2011), so this is the same person. For a namesake, undo and add with --new.
    ");
    assert_snapshot!(hall.ok("-t Blitz player add Asan --born 1980"), @"Added Asan as number 2");
    hall.ok("-t Blitz player edit Dana --name Dina");
    assert_snapshot!(hall.ok("people list"), @"
    People

     Id   Name    Rating   Blitz   Club    Born         Sex   Tournaments
    ──────────────────────────────────────────────────────────────────────
      1   Asan      2000           Otau    2011         m     Open
      2   Bolat     1900           Otau    2012         m     Open
      3   Dina      1800    1650   Kazan   2011-03-27   f     Open; Blitz
      4   Erlan     1700           Kazan   2015         m     Open
      5   Asan                             1980               Blitz
    ");
}

#[test]
fn a_fixed_board_belongs_to_one_player() {
    let hall = swiss();
    hall.ok("player edit Erlan --board 1");
    assert_snapshot!(hall.refused("player edit Dana --board 1"), @"
    error: board 1 is already fixed for Erlan
    hint: toguz player edit 4 --board none
    ");
    hall.ok("pair");
    assert!(games(&hall, "pairings").starts_with("Erlan Bolat"));
}

#[test]
fn bad_values_change_nothing() {
    let hall = swiss();
    for line in ["add ' '", "add 17", "add A --born 31.02.2011", "add A --born 11"] {
        hall.refused_as("invalid", &format!("player {line}"));
    }
    hall.refused_as("not-found", "player edit 9 --club X");
    hall.refused_as("ambiguous", "player edit an --club X");
    assert!(!hall.refused("player add 'Asan 110327501234'").contains("110327"));
    assert_eq!(hall.run("player add A --rating high").code, 2);
}
