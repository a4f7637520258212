use insta::assert_snapshot;

use super::*;

const SPLIT: &str =
    "people split --ages 12,15 --year 2026 --speeds classic,blitz --system swiss --rounds 3";

fn championship() -> Hall {
    let hall = Hall::new();
    hall.write("all.csv", format!("{FIELD}Gaukhar,,,2011,f\nIlyas,1600,,2014,m\nMoldir,,,,f\nNurlan,,,2015,\nOlzhas,,,1990,m"));
    hall.ok("people import all.csv");
    hall
}

#[test]
fn people_are_split_by_age_sex_and_speed() {
    let hall = championship();
    hall.ok("people edit Bolat --speed blitz --rating 2100");
    hall.ok(&format!("{SPLIT} --dry-run"));
    assert_eq!(hall.json("tournament list").len(), 0);
    assert_snapshot!(hall.ok(SPLIT), @"
    Split the people: 6 new tournaments, 12 new entries
      Boys U12 classic: 2 players, from board 1
      Boys U15 classic: 2 players, from board 3
      Girls U15 classic: 2 players, from board 5
      Boys U12 blitz: 2 players, from board 7
      Boys U15 blitz: 2 players, from board 9
      Girls U15 blitz: 2 players, from board 11
    warning: Moldir has no birth date and is in no group: toguz people edit 7 --born YEAR
    warning: Nurlan has no sex given and is in no group: toguz people edit 8 --sex m/f
    warning: Olzhas (id 9) is aged 36, which no group takes; “open” in --ages takes everyone else
    warning: too many rounds (3) for the players (2): after round 1 everyone has met everyone; change it with toguz -t TOURNAMENT tournament set --rounds N
    ");
    assert_eq!(
        shown(&hall, "-t 'boys u15 blitz' player list", &["name", "rating"]),
        "Bolat 2100, Asan 2000"
    );
    hall.ok("pair --all");
    assert_eq!(shown(&hall, "pairings --all", &["board"]), "1, 3, 5, 7, 9, 11");
}

#[test]
fn speeds_can_share_the_boards_of_one_hall() {
    let hall = championship();
    hall.ok(&format!("{SPLIT} --reuse-boards --spare-boards 0 --first-board 101"));
    hall.ok("pair --all");
    assert_eq!(shown(&hall, "pairings --all", &["board"]), "101, 102, 103, 101, 102, 103");
}

#[test]
fn a_second_split_enters_only_the_newcomers() {
    let hall = championship();
    hall.ok(SPLIT);
    hall.ok("-t 'Boys U15 classic' player add Erlan");
    hall.ok("-t 'Boys U12 classic' player remove Erlan");
    hall.ok("people edit Moldir --born 2016");
    hall.ok("people edit Nurlan --sex m");
    hall.refused_as("refused", "people remove Asan");
    hall.ok("people remove Olzhas");
    assert_snapshot!(hall.ok(SPLIT), @"
    Split the people: 2 new tournaments, 4 new entries
      Boys U12 classic: joined by Nurlan
      Girls U12 classic: 1 player, from board 13
      Boys U12 blitz: joined by Nurlan
      Girls U12 blitz: 1 player, from board 15
    warning: Girls U12 classic has only one player
    warning: Girls U12 blitz has only one player
    ");
}

#[test]
fn a_split_is_one_step_to_undo() {
    let hall = championship();
    hall.ok("people split --mixed --system round-robin --speeds rapid,blitz");
    assert_eq!(shown(&hall, "tournament list", &["name", "players"]), "Open rapid 9, Open blitz 9");
    hall.ok("-t rapid undo");
    assert_eq!(hall.json("tournament list").len(), 0);
    hall.refused_as("refused", "people split --ages 5 --year 2026 --system swiss");
}

#[test]
fn a_second_split_knows_its_tournaments_and_whom_they_lost() {
    let hall = championship();
    hall.ok(SPLIT);
    hall.ok("-t 'Boys U12 classic' player remove Erlan");
    hall.ok("-t 'Boys U12 blitz' tournament rename Minis");
    hall.ok("people add Timur --born 2016 --sex m");
    hall.ok(&format!("{SPLIT} --lang kk"));
    assert_eq!(hall.json("tournament list").len(), 6);
    assert_eq!(shown(&hall, "-t 'Boys U12 classic' player list", &["name"]), "Ilyas, Timur");
    assert_eq!(shown(&hall, "-t Minis player list", &["name"]), "Erlan, Ilyas, Timur");
}

#[test]
fn a_player_moves_to_another_group_in_one_step() {
    let hall = championship();
    hall.ok(SPLIT);
    assert_snapshot!(hall.ok("-t 'Boys U12 classic' player move Erlan --to 'boys u15 classic'"), @"Moved Erlan from Boys U12 classic to Boys U15 classic");
    assert!(
        hall.ok(SPLIT).stderr.starts_with("Split the people: 0 new tournaments, 0 new entries")
    );
    assert_eq!(
        shown(&hall, "people list Erlan", &["tournaments"]),
        r#"["Boys U15 classic","Boys U12 blitz"]"#
    );
    hall.refused_as("refused", "-t 'Boys U12 blitz' player move Erlan --to 'boys u15 classic'");
    hall.ok("-t 'Boys U12 blitz' pair");
    assert_snapshot!(hall.ok("-t 'Boys U12 blitz' player move Erlan --to 'boys u15 blitz'"), @"
    Moved Erlan from Boys U12 blitz to Boys U15 blitz
    Boys U12 blitz: Withdrew Erlan from round 2 on
    warning: Erlan still has board 7 in round 1; if the game is not played, record a forfeit
    ");
}

#[test]
fn a_delegation_arrives_and_a_child_goes_home() {
    let hall = championship();
    hall.ok(SPLIT);
    assert_snapshot!(hall.ok("people check-in --club otau"), @"
    Checked in Asan and Bolat
      Boys U15 classic: Checked in: 2 of 2.
      Boys U15 blitz: Checked in: 2 of 2.
    From now on, only players who have checked in are paired.
    ");
    hall.ok("people check-out Bolat");
    assert_eq!(shown(&hall, "-t 'boys u15 blitz' player list", &["status"]), "playing, absent");
    assert_snapshot!(hall.ok("people withdraw Asan"), @"
    Withdrew Asan from the event
      Boys U15 classic: Withdrew Asan from round 1 on
      Boys U15 blitz: Withdrew Asan from round 1 on
    ");
    hall.refused_as("refused", "people withdraw Asan");
    hall.refused_as("refused", "people check-in Moldir");
    hall.refused_as("not-found", "people check-in --region Алматы");
    hall.ok("people rejoin --club otau");
    assert!(!shown(&hall, "player list --all", &["status"]).contains("withdrawn"));
    hall.refused_as("refused", "people rejoin Asan");
}

#[test]
fn someone_who_was_moved_comes_back_to_the_new_group_alone() {
    let hall = Hall::new();
    hall.write("all.csv", "name,born\nAsan,2016\nBolat,2016\nDana,2012\nErlan,2012\n");
    hall.ok("people import all.csv");
    hall.ok("people split --ages 12,15 --year 2026 --mixed --system swiss --rounds 3");
    hall.ok("-t U12 pair");
    hall.ok("-t U12 player move Asan --to U15");
    hall.ok("people withdraw Asan");
    hall.ok("people rejoin Asan");
    assert_eq!(shown(&hall, "player list Asan --all", &["status"]), "withdrawn, playing");
}

#[test]
fn a_group_that_comes_later_is_set_up_like_the_others() {
    let hall = championship();
    hall.ok(SPLIT);
    hall.ok("-t blitz tournament set --all --rounds 2");
    hall.ok("people add Aruzhan --born 2016 --sex f");
    hall.ok("people split --ages 12,15 --year 2026 --speeds classic,blitz --system swiss");
    let made = shown(&hall, "tournament list", &["name", "rounds"]);
    assert!(made.ends_with("Girls U12 classic 3, Girls U12 blitz 2"), "{made}");
}

#[test]
fn a_split_by_other_ages_warns_of_those_who_would_play_twice() {
    let hall = championship();
    assert!(!hall.ok(SPLIT).stderr.contains("would play in both"));
    let again = hall.ok("people split --ages 99 --year 2026 --system swiss --dry-run");
    assert!(again.stderr.contains("other groups of classic exist already"), "{again}");
}

#[test]
fn someone_who_was_removed_stays_out_after_a_merge() {
    let hall = championship();
    hall.ok(SPLIT);
    hall.ok("-t 'boys u15 classic' player remove Asan");
    hall.ok("people add ASAN");
    hall.ok("people merge ASAN Asan");
    hall.ok(SPLIT);
    assert_eq!(shown(&hall, "-t 'boys u15 classic' player list", &["name"]), "Bolat");
}

#[test]
fn a_country_is_one_delegation_by_its_name_or_its_code() {
    let hall = Hall::new();
    hall.write("all.csv", "name,federation\nAsan,KAZ\nBolat,Қазақстан\nJan,CZE\n");
    assert_snapshot!(hall.ok("people import all.csv"), @"
    Imported the list of people: 3 added, 0 changed
    KAZ: 2 listed, 2 added, 0 changed
    CZE: 1 listed, 1 added, 0 changed
    Read as UTF-8 text with commas between the cells.
    The header is row 1.
    Columns read: name from A (name) and federation from B (federation).
    ");
    hall.ok("people split --mixed --system swiss");
    hall.ok("people check-in --federation Kazachstán");
    assert_eq!(shown(&hall, "player list --absent", &["name"]), "Jan");
}

#[test]
fn a_latecomer_joins_the_groups_of_the_speeds_that_they_play() {
    let hall = championship();
    hall.ok("people edit Asan --plays blitz");
    hall.ok(SPLIT);
    assert_eq!(shown(&hall, "people list Asan", &["tournaments"]), r#"["Boys U15 blitz"]"#);
    assert_snapshot!(hall.ok("people add Aliya --born 2012 --sex f --plays classic --enter"), @"
    Added Aliya to the event's people, with id 10
      Girls U15 classic: joined by Aliya
    ");
    hall.refused_as("refused", "people add Marat --born 1980 --sex m --enter");
    hall.refused_as("invalid", "people add Marat --born 2099");
    assert_snapshot!(hall.ok("people edit Aliya --born 2016"), @"
    Changed Aliya: birth date 2012 → 2016
    warning: Aliya no longer fits Girls U15 classic, and stays there until you move or remove them
    ");
}

#[test]
fn tournaments_that_have_not_begun_follow_a_corrected_rating() {
    let hall = championship();
    hall.ok(SPLIT);
    hall.ok("-t 'boys u15 classic' pair");
    hall.write("all.csv", FIELD.replace("1900", "2100"));
    let said = hall.ok("people import all.csv").stderr;
    assert!(said.contains("keep the ratings that they began with: Boys U15 classic."), "{said}");
    let seeds =
        |speed| shown(&hall, &format!("-t 'boys u15 {speed}' player list"), &["name", "rating"]);
    assert_eq!(seeds("blitz"), "Bolat 2100, Asan 2000");
    assert_eq!(seeds("classic"), "Asan 2000, Bolat 1900");
}

#[test]
fn many_lists_are_one_step_and_a_second_list_updates_only_its_region() {
    let hall = Hall::new();
    hall.write(
        "west.csv",
        "name,region,born\nAsan,Atyrau,2011\nBolat,Atyrau,2012\nDana,Atyrau,2011\n",
    );
    hall.write("east.csv", "name,region,born\nErlan,Semey,2015\nAsan,Semey,2011\n");
    hall.write("bad.csv", "name,rating\nIlyas,high\n");
    assert!(hall.refused("people import west.csv bad.csv").starts_with("error: bad.csv"));
    assert_snapshot!(hall.ok("people import west.csv east.csv"), @"
    Imported the list of people: 5 added, 0 changed
    west.csv: 3 listed, 3 added, 0 changed
      Atyrau: 3 listed, 3 added, 0 changed
      Read as UTF-8 text with commas between the cells.
      The header is row 1.
      Columns read: name from A (name), region from B (region) and birth date from C (born).
    east.csv: 2 listed, 2 added, 0 changed
      Semey: 2 listed, 2 added, 0 changed
      Read as UTF-8 text with commas between the cells.
      The header is row 1.
      Columns read: name from A (name), region from B (region) and birth date from C (born).
    warning: Asan (Atyrau, 2011) and Asan (Semey, 2011) may be one person; if so: toguz people merge 1 5
    ");
    hall.write(
        "west.csv",
        "name,region,born\nAsan,Atyrau,2011\nDana,Atyrau,2011-03-27\nMoldir,Atyrau,2013\n",
    );
    assert_snapshot!(hall.ok("people import west.csv"), @"
    Imported the list of people: 1 added, 1 changed
    Atyrau: 3 listed, 1 added, 1 changed
      Dana: birth date 2011 → 2011-03-27
      new: Moldir (Atyrau, 2013)
    Read as UTF-8 text with commas between the cells.
    The header is row 1.
    Columns read: name from A (name), region from B (region) and birth date from C (born).
    warning: Bolat is not on this list, and stays until you remove or withdraw them
    ");
    hall.ok("undo");
    hall.ok("undo");
    assert!(hall.json("people list").is_empty());
}

#[test]
fn a_field_with_no_rating_at_all_is_pointed_out() {
    let hall = Hall::new();
    hall.write("all.txt", "Asan\nBolat\nDana\nErlan\n");
    hall.ok("people import all.txt");
    let said = hall.ok("people split --mixed --system swiss").stderr;
    assert!(said.contains("warning: nobody has a rating in Open classic"), "{said}");
}
