//! Team files, in and out.

use insta::assert_snapshot;

use crate::support::{Hall, corpus};

/// Five teams on two boards after two rounds: a reserve out of order, an empty seat, a forfeited
/// match, both kinds of bye and a penalty.
const LEAGUE: &str = "\
012 League
142 4
152 W
192 FIDE_TEAM_TYPEB_MP
001    1      A1                                2100                                          6 b 0  0000 - Z
001    2      A2                                2090                                       0000 - Z     9 w 1
001    3      A3                                2080                                          5 b 1    10 b =
001    4      B1                                2000                                       0000 - +  0000 - +
001    5      C1                                1900                                          3 w 0  0000 - Z
001    6      C2                                1890                                          1 w 1  0000 - Z
001    7      B2                                1990                                          8 w 1  0000 - +
001    8      D2                                1800                                          7 b 0  0000 - Z
001    9      E1                                1700                                       0000 - Z     2 b 0
001   10      E2                                1690                                       0000 - Z     3 w =
310   1 Altai                                                               1    2    3
310   2 Burabai                                                             4    7
310   3 Charyn                                                              5    6
310   4 Dala                                                                8
310   5 Esil                                                                9   10
320  1.0  1.0 005 000
300   1   1   3    3    1
330 +-   2   2   3
240 H   2    4
299    -1.0  -0.5    2    2
";

#[test]
fn a_team_file_comes_back_the_same() {
    let hall = Hall::new();
    hall.write("league.trf", LEAGUE);
    assert_snapshot!(hall.ok("import league.trf"), @"
    Imported League: 10 players, 2 rounds paired
    Teams: 5. Boards in a match: 2
    ");
    hall.ok("trf export -o again.trf");
    let text = hall.read("again.trf");
    let of_teams = |line: &&str| !["001", "182", "062", "072"].contains(&&line[..3]);
    assert_snapshot!(text.lines().filter(of_teams).collect::<Vec<_>>().join("\n"), @"
    012 League
    082 5
    092 Team: Swiss-System
    142 4
    152 W
    192 FIDE_TEAM_TYPEB_MP
    212 MPTS,MPvGP,EDE,EMGSB/C1,BH/C1
    352 WB
    362 TW 2.0   TD 1.0   TL 0.0
    310   1 Altai                                    2095    3.0    2.5   2     1    2    3
    310   2 Burabai                                  1995    3.0    3.5   1     4    7
    310   3 Charyn                                   1895    1.0    1.0   4     5    6
    310   4 Dala                                      900    1.0    1.0   5     8
    310   5 Esil                                     1695    1.0    1.5   3     9   10
    320  1.0  1.0 005 000
    300   1   1   3    3    1
    300   1   4   2    0    8
    330 +-   2   2   3
    300   2   3   2    0    0
    240 H 002    4
    299    -1.0  -0.5    2    2
    ");
    assert_eq!(hall.ok("trf pair again.trf").stdout, hall.ok("trf pair league.trf").stdout);
    assert_eq!(hall.ok("-f again.toguz import again.trf").stderr.lines().count(), 2);
    assert_eq!(hall.ok("-f again.toguz trf export").stdout, text);
}

#[test]
fn a_team_file_that_contradicts_itself_is_refused_with_the_line_and_the_cause() {
    let hall = Hall::new();
    let refusals = [
        ("    9   10\n", "    9   10    2\n"),
        ("    9   10\n", "    9\n"),
        ("    3    1\n", "    3    4\n"),
        ("    3    1\n", "    3    3\n"),
        ("    3    1\n", "    1    3    2\n"),
        ("005 000", "005 002"),
        ("+-   2   2   3", "-+   2   2   3"),
        ("+-   2   2   3", "+-   2   2   6"),
    ];
    let refusals = refusals.map(|(sound, wrong)| {
        hall.write("t.trf", LEAGUE.replace(sound, wrong) + "352 WB");
        hall.refused("import t.trf")
    });
    assert_snapshot!(refusals.concat(), @"
    error: t.trf: line 19, column 87: player 2 is already in the team on line 15
    error: t.trf: line 7, column 102: player 10 has a game in round 2, but is in no team
    error: t.trf: line 21, column 22: player 4 is not in team 1
    error: t.trf: line 21, column 22: player 3 is on two boards
    error: t.trf: line 15, column 5: team 1 has more players in round 1 than a match has boards (2)
    error: t.trf: line 20, column 19: line 22 already gives team 2 another opponent in round 2
    error: t.trf: line 22, column 12: the games of teams 2 and 3 in round 2 do not give this forfeit
    error: t.trf: line 22, column 16: no team has pairing number 6
    ");
    assert!(!hall.path("event.toguz").exists());
}

#[test]
fn where_both_teams_left_a_board_empty_each_counts_from_the_first_down() {
    let hall = Hall::new();
    let cells = ["   5 w 0", "0000 - +", "0000 - +", "0000 - Z", "   1 b 1"];
    let players = (1..).zip(cells).map(|(at, cell)| format!("001 {at:4}      P{at:<76}{cell}\n"));
    let teams = "310   1 Altai                                                               1    2
310   2 Burabai                                                             3    4    5";
    hall.write("t.trf", format!("142 1\n352 WBW\n{}{teams}", String::from_iter(players)));
    hall.ok("import t.trf");
    hall.ok("trf export -o again.trf");
    hall.ok("-f again.toguz import again.trf");
    for file in ["event.toguz", "again.toguz"] {
        let rows = hall.json(&format!("-f {file} standings --tiebreaks BC"));
        let counts = Vec::from_iter(rows.iter().map(|row| row["tiebreaks"]["BC"].as_f64()));
        assert_eq!(counts, [Some(3.0), Some(2.0)], "{file}");
    }
}

#[test]
fn the_library_gives_teams_by_their_own_numbers() {
    let report = toguz::trf::Report::read(LEAGUE.as_bytes()).unwrap();
    let round = report.next_round().unwrap();
    let paired = round.pairs.iter().flat_map(|pair| [pair.white, pair.black]);
    let mut teams: Vec<_> = paired.chain(round.bye).collect();
    teams.sort_unstable();
    assert_eq!(teams, [1, 2, 3, 4, 5]);
    let second = report.standings().unwrap().into_iter().find(|team| team.number == 2).unwrap();
    assert_eq!((second.name.as_str(), second.points), ("Burabai", 3.0));
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_team_files_come_back_the_same_through_the_store() {
    let swiss = corpus::files("team-swiss", ".trf");
    let others = ["team-tiebreaks", "real-trf/teams"].map(|folder| corpus::files(folder, ".trf"));
    let [ranked, real] = others;
    for path in swiss.iter().step_by(5).chain(ranked.iter().step_by(4)).chain(&real) {
        let hall = Hall::new();
        hall.bring(path, "teams.trf");
        hall.ok("import teams.trf");
        hall.ok("trf export -o again.trf");
        let again = hall.ok("-f again.toguz import again.trf").stderr;
        assert!(!again.contains("column"), "{}: {again}", path.display());
        assert_eq!(hall.ok("-f again.toguz trf export").stdout, hall.read("again.trf"));
        if swiss.contains(path) {
            hall.ok("trf check again.trf");
        }
    }
}

#[test]
fn an_export_spares_gacrux_a_player_of_no_team_and_warns_of_what_it_scores_otherwise() {
    let hall = Hall::new();
    hall.ok("new League --system swiss --boards 2 --rounds 1");
    for line in ["team add A A1 A2", "team add B B1 B2", "player add Spare"] {
        hall.ok(line);
    }
    for line in ["lineup 1 A1 -", "lineup 2 - B2", "pair"] {
        hall.ok(line);
    }
    let export = hall.ok("trf export");
    assert!(export.stderr.contains("a match of forfeits alone"), "{export}");
    assert!(export.stdout.lines().any(|line| line.contains("Spare") && line.ends_with(" 0.0")));
}
