//! Team matches on the site and on paper.

use calamine::{Reader, Xlsx, open_workbook};
use insta::assert_snapshot;

use super::pages::publish_whole;
use super::text;
use crate::support::Hall;

/// Алатау has a reserve, and Osh has one player for two boards. Praha is free in round 1.
fn league() -> Hall {
    let hall = Hall::new();
    hall.ok("new League --system round-robin --boards 2 --first-colour white");
    hall.write(
        "list.csv",
        "name,rating\nJan,2300\nEva,2200\nӘсел,2100\nБек,2000\nДана,1900\nCem,1800\n",
    );
    hall.ok("player import list.csv");
    for team in ["Praha Jan Eva", "Алатау Әсел Бек Дана", "Osh Cem"] {
        hall.ok(&format!("team add {team}"));
    }
    publish_whole(&hall);
    hall.ok("pair");
    hall
}

#[test]
fn a_round_shows_each_match_and_a_team_its_own() {
    let hall = league();
    hall.ok("result 1 0-1");
    publish_whole(&hall);
    assert_snapshot!(text(&hall.read("site/tournament-1/round-1.html")), @r"
    Round 1
    By board By name
    Round
    1
    | Match 1
    | Алатау | 1 : 1
    | Osh
    | 1
    | Әсел | 0–1
    | Cem
    | 2
    | Бек | 1–0f
    | no player
    Praha : free round
    Download
    round-1.csv
    ");
    let squads = hall.read("site/tournament-1/teams.html");
    let page = squads.split_once("\">Алатау").unwrap().0.rsplit('"').next().unwrap().to_owned();
    assert_snapshot!(text(&hall.read(&format!("site/tournament-1/{page}"))), @r"
    Алатау
    Place 1–2
    Match points 1
    Start number 2
    Round 1
    | Match 1
    | Алатау | 1 : 1
    | Osh
    | 1
    | Әсел | 0–1
    | Cem
    | 2
    | Бек | 1–0f
    | no player
    Players
    | Board | Name | Rating | Games | Points
    | 1 | Әсел | 2100 | 1 | 0
    | 2 | Бек | 2000 | 0 | 0
    | 3 | Дана | 1900 | 0 | 0
    Tie-breaks in the standings of round 1
    | Round | Opponent | Match points | Game points | MPvGP | EDE | EMGSB
    | 1 | Osh | 1 | 1 | 1 | 1 | 1 × 1 = 1
    | | Total | 1 | 1 | 1 | 1 | 1
    EDE looks first at the matches against the teams still level at that point. Such teams: 1. Met: 1.
    Points on each board, from the first: 0 · 1. The pairing bye counts here as a win on every board.
    ");
    assert_snapshot!(text(&hall.read("site/tournament-1/round-1-names.html")), @r"
    Round 1, by name
    By board By name
    Round
    1
    | Name | No. | Team | Board | Colour | Opponent
    | Cem | 6 | Osh | 1 | Black | Әсел
    | Eva | 2 | Praha | | | free round
    | Jan | 1 | Praha | | | free round
    | Әсел | 3 | Алатау | 1 | White | Cem
    | Бек | 4 | Алатау | | | Won by forfeit
    | Дана | 5 | Алатау | | | Not in the line-up
    Download
    round-1-names.csv
    ");
}

#[test]
fn the_hall_screen_gives_each_team_its_boards_and_its_own_score() {
    let hall = league();
    hall.ok("publish site");
    assert_snapshot!(text(&hall.read("site/hall.html")), @r"
    League · Matches of round 1
    | Team | Boards | Opponent | Result
    | Osh | 1–2 | Алатау | 0 : 1
    | Praha | | free round |
    | Алатау | 1–2 | Osh | 1 : 0
    League · Round 1, by name
    | Name | Board | Colour | Opponent
    | Cem | 1 | Black | Әсел
    | Eva | | | free round
    | Jan | | | free round
    | Әсел | 1 | White | Cem
    | Бек | | | Won by forfeit
    | Дана | | | Not in the line-up
    ");
}

#[test]
fn captains_get_forms_and_a_protocol() {
    let hall = league();
    assert_snapshot!(text(&hall.ok("print lineups matches slips").stdout), @r"
    Line-up · League 2. Алатау Round 1
    Beside each player who plays, write their board: 1–2
    | No. | Name | Rating | Board
    | 1 | Әсел | 2100 |
    | 2 | Бек | 2000 |
    | 3 | Дана | 1900 |
    Captain
    Line-up · League 3. Osh Round 1
    Beside each player who plays, write their board: 1–2
    | No. | Name | Rating | Board
    | 1 | Cem | 1800 |
    Captain
    League Match protocol · Round 1
    | Match 1
    | Алатау | 1 : 0
    | Osh
    | 1
    | Әсел |
    | Cem
    | 2
    | Бек | 1–0f
    | no player
    Captain, Алатау
    Captain, Osh
    Arbiter
    League Round 1 · Match 1, board 1 Board 1
    Әсел White · No. 3 Алатау Signature
    Cem Black · No. 6 Osh Signature
    1–0 ½–½ 0–1 Arbiter
    ");
}

#[test]
fn the_team_its_members_and_its_coach_get_diplomas() {
    let hall = league();
    hall.ok("team edit Praha --coach 'Petr Novák'");
    for slips in ["1 1-0\n", "1 1-0\n2 0-1\n", "1 0-1\n"] {
        let entered = hall.pipe("enter", slips);
        assert_eq!(entered.code, 0, "{}", entered.stderr);
        hall.run("pair");
    }
    assert_snapshot!(text(&hall.ok("print diplomas --places 1").stdout).replace('\n', " / "), @"Diploma / is awarded to / Praha Jan, Eva / First place / League / Chief arbiter / Chief secretary / Diploma / is awarded to / Jan Praha / First place / League / Chief arbiter / Chief secretary / Diploma / is awarded to / Eva Praha / First place / League / Chief arbiter / Chief secretary / Diploma / is awarded to / Petr Novák coach of the team Praha / First place / League / Chief arbiter / Chief secretary");
    assert_snapshot!(text(&hall.ok("print protocol").stdout), @r"
    Final protocol
    Game toguz kumalak
    Speed classic
    System round robin
    Rounds 3
    Teams 3
    Boards 2
    Players 6
    Tie-breaks MPvGP, EDE, EMGSB
    | League Final standings
    | Place | Team | Match points | Game points | EDE | EMGSB
    | 1 | Praha | 4 | 4 | | 4
    | 2 | Алатау | 2 | 2 | | 0
    | 3 | Osh | 0 | 0 | | 0
    Tie-breaks: MPvGP (secondary score), EDE (extended direct encounter) and EMGSB (Sonneborn-Berger: the opponent&#39;s match points × the game points taken).
    | League Teams and their players
    | No. | Team | Board | Name | Rating
    | 1 | Praha | 1 | Jan | 2300
    | | | 2 | Eva | 2200
    | 2 | Алатау | 1 | Әсел | 2100
    | | | 2 | Бек | 2000
    | | | 3 | Дана | 1900
    | 3 | Osh | 1 | Cem | 1800
    | League Board 1
    | Place | No. | Name | Rating | Team | Points | Games | Percentage | Performance
    | 1 | 1 | Jan | 2300 | Praha | 2 | 2 | 100 | 2750
    | 2 | 3 | Әсел | 2100 | Алатау | 1 | 2 | 50 | 2050
    | 3 | 6 | Cem | 1800 | Osh | 0 | 2 | 0 | 1400
    Ranked by: Points. A player stands under the board on which they sat most often, with all their played games. Forfeits do not count.
    | League Board 2
    | Place | No. | Name | Rating | Team | Points | Games | Percentage | Performance
    | 1 | 2 | Eva | 2200 | Praha | 1 | 1 | 100 | 2800
    | 2 | 4 | Бек | 2000 | Алатау | 0 | 1 | 0 | 1400
    Ranked by: Points. A player stands under the board on which they sat most often, with all their played games. Forfeits do not count.
    Chief arbiter
    Chief secretary
    ");
    publish_whole(&hall);
    hall.ok("workbook event.xlsx");
    let book: Xlsx<_> = open_workbook(hall.path("event.xlsx")).unwrap();
    assert_snapshot!(book.sheet_names().join(", "), @"Contents, Tournaments, Start list, Final standings, Crosstable, Games, Matches, Teams and their players, Board 1, Board 2, Rating report");
}
