//! Entering teams, their numbers, and who comes and goes.

use super::{league, matches, play_rounds, rows};
use crate::support::Hall;

const SWISS: &str = "--system swiss --boards 2 --rounds 3";

fn empty() -> Hall {
    let hall = Hall::new();
    hall.ok(&format!("new League {SWISS}"));
    hall
}

fn squads(hall: &Hall) -> String {
    rows(hall, "team list", "number name players")
}

#[test]
fn a_team_takes_entered_players_and_adds_the_others() {
    let hall = empty();
    hall.ok("player add Dana --rating 1800");
    hall.ok("team add Kostanay K1 K2");
    hall.ok("team add Qyzylorda Q1 Dana Q2 --captain Dana --coach Serik");
    assert_eq!(squads(&hall), "1:Qyzylorda:Q1,Dana,Q2 2:Kostanay:K1,K2");
    assert_eq!(rows(&hall, "team list", "rating captain coach"), "900:Dana:Serik -:-:-");
    hall.refused_as("refused", "team add Other Dana");
    hall.refused_as("refused", "team add KOSTANAY");
    hall.refused_as("invalid", "team add ' '");
    assert!(hall.ok("team add Short S1").stderr.contains("nobody for 1 board"));

    hall.ok("team edit Qyz Q2 Q1 Dana --name Aral --coach ''");
    hall.ok("team remove Short");
    assert_eq!(squads(&hall), "1:Aral:Q2,Q1,Dana 2:Kostanay:K1,K2");
    hall.ok("undo");
    assert_eq!(hall.json("team list").len(), 3);
}

#[test]
fn a_list_gives_the_order_by_its_boards_or_else_its_rows() {
    let hall = empty();
    let list = "ФИО;Школа;Команда;Доска;Тренер\nОлжас;№5;Барыс;запасной;\nДана;№5;Барыс;2;Серик\n\
        Айдос;№7;барыс;1;\nЗере;№7;Арлан;;\nМади;№7;Арлан;;\n";
    hall.write("list.csv", list);
    hall.ok("team import list.csv --dry-run");
    assert_eq!(squads(&hall), "");
    hall.ok("team import list.csv");
    assert_eq!(squads(&hall), "1:Арлан:Зере,Мади 2:барыс:Айдос,Дана,Олжас");
    assert_eq!(rows(&hall, "team list", "coach"), "- Серик");

    hall.write("list.csv", list.replace("Дана;№5;Барыс;2", "Дана;№5;Арлан;1"));
    hall.ok("team import list.csv");
    assert_eq!(squads(&hall), "1:Арлан:Дана,Зере,Мади 2:барыс:Айдос,Олжас");
}

#[test]
fn a_board_is_read_in_any_figures_and_one_that_is_not_read_is_pointed_out() {
    let hall = empty();
    let rows = ["Erlan,top", "Dana,R1", "Madi,ІІІ", "Zere,２", "Aidos,I board", "Olzhas,қосалқы"];
    hall.write("list.csv", format!("Team,Name,Board\nK,{}", rows.join("\nK,")));
    let told = hall.ok("team import list.csv").stderr;
    let warnings = Vec::from_iter(told.lines().filter(|line| line.contains("number of a board")));
    assert_eq!(warnings.len(), 1, "{told}");
    assert!(warnings[0].contains("row 2: “top”"), "{told}");
    assert_eq!(squads(&hall), "1:K:Aidos,Zere,Madi,Erlan,Dana,Olzhas");
}

#[test]
fn a_team_that_is_named_once_stands_for_the_rows_below() {
    let hall = empty();
    hall.write("list.csv", "Crew,Name\nTeam K,Dana\n,Aidos\nTeam Q,Zere\n,Madi\n");
    hall.refused_as("invalid", "team import list.csv");
    hall.ok("team import list.csv --map team=A");
    assert_eq!(squads(&hall), "1:Team K:Dana,Aidos 2:Team Q:Zere,Madi");
}

#[test]
fn teams_are_made_of_the_events_people_by_club_region_or_federation() {
    let people = "name,rating,club,region,federation\nAa,1500,X,North,KAZ\nBb,1900,Y,North,KGZ\n\
        Cc,1700,X,North,KGZ\nDd,1600,Y,South,KAZ\n";
    for (how, teams) in [
        ("club", "1:Y:Bb,Dd 2:X:Cc,Aa"),
        ("region --size 2", "1:North:Bb,Cc 2:South:Dd"),
        ("federation", "1:KGZ:Bb,Cc 2:KAZ:Dd,Aa"),
    ] {
        let hall = empty();
        hall.write("people.csv", people);
        hall.ok("people import people.csv");
        hall.ok(&format!("team form --by {how}"));
        assert_eq!(squads(&hall), teams);
        hall.refused_as("refused", &format!("team form --by {how}"));
    }
}

#[test]
fn numbers_follow_the_ratings_until_they_are_drawn_or_given() {
    let hall = league(SWISS, 3, 2);
    let names = || rows(&hall, "team list", "name");
    hall.ok("player edit C1 --rating 2900");
    assert_eq!(names(), "Cheb Almaty Bishkek");
    hall.ok("lots Bishkek Almaty Cheb");
    hall.ok("player edit A1 --rating 3000");
    assert_eq!(names(), "Bishkek Almaty Cheb");
    hall.ok("lots");
    assert_eq!(rows(&hall, "team list", "number"), "1 2 3");
}

#[test]
fn teams_come_late_sit_out_withdraw_and_are_expelled() {
    let hall = league("--system swiss --boards 2 --rounds 4", 6, 2);
    let playing = || {
        let mut numbers = Vec::from_iter(matches(&hall).chars().filter(char::is_ascii_digit));
        numbers.sort_unstable();
        String::from_iter(numbers)
    };
    play_rounds(&hall, "League", 1);
    hall.ok("team add Late L1 L2 --late-points half");
    hall.ok("team bye Bishkek --round 2 --points half");
    hall.ok("team withdraw 3");
    hall.ok("team disqualify Dubai --reason ages");
    hall.refused_as("refused", "team remove Almaty");
    hall.refused_as("refused", "team edit Almaty A1");
    hall.ok("pair");
    assert_eq!(playing(), "12567");
    let standings = rows(&hall, "standings", "name match_points game_points");
    assert!(standings.contains("Late:1:1") && !standings.contains("Dubai:"), "{standings}");

    hall.ok("unpair");
    assert!(hall.refused("team bye Cheb --round 3").contains("toguz team rejoin 3"));
    hall.ok("team rejoin Cheb");
    hall.ok("team reinstate Dubai");
    hall.ok("team bye Bishkek --cancel");
    hall.ok("pair");
    assert_eq!(playing(), "1234567");
}

#[test]
fn the_commands_for_players_keep_the_squads_whole() {
    let hall = league(SWISS, 2, 4);
    hall.ok("player remove A4");
    hall.ok("player add B1 --new");
    assert!(rows(&hall, "player list", "name team").ends_with("B4:Bishkek B1:-"));
    hall.ok("player merge 8 4");
    assert_eq!(squads(&hall), "1:Almaty:A1,A2,A3 2:Bishkek:B1,B2,B3,B4");
    assert!(hall.refused("player withdraw Almaty").contains("names a team"));
    assert!(hall.refused("bye A1 --round 1").contains("line-up"));
    hall.ok("pair");
    hall.refused_as("refused", "player remove A1");
    hall.refused_as("refused", "player merge A1 B1 --force");
    assert!(hall.ok("player withdraw A1").stderr.contains("still in a line-up"));
    hall.ok("doctor");
}

#[test]
fn a_tournament_of_players_has_no_teams() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss");
    for command in ["team add Almaty", "team list", "matches", "lineup 1"] {
        assert!(hall.refused(command).contains("--boards"));
    }
    hall.refused_as("refused", "tournament set --women-boards 2");
}

#[test]
fn with_check_in_a_team_plays_once_one_of_its_players_has_come() {
    let hall = league(&format!("{SWISS} --check-in"), 3, 3);
    hall.ok("player check-in A2 A3");
    assert!(hall.refused("pair").contains("check-in"));
    hall.ok("player check-in C1");
    assert!(hall.ok("pair").stderr.contains("empty board, which is lost by forfeit: Cheb"));
    assert_eq!(rows(&hall, "pairings", "white black"), "A2:C1 -:A3");
    assert_eq!(matches(&hall), "1:3");
}
