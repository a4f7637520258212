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
    warning: Nurlan has no sex given and is in no group: toguz people edit 8 --sex m|f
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
    hall.refused("people remove Asan");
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
    hall.refused("people split --ages 5 --year 2026 --system swiss");
}
