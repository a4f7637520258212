//! Categories, prizes, and the teams of one tournament.

use insta::assert_snapshot;

use super::club_championship;
use crate::support::Hall;

#[test]
fn a_filter_ranks_its_players_and_names_those_it_cannot_judge() {
    let hall = club_championship();
    assert_snapshot!(hall.ok("standings --sex f --under 14 --year 2026"), @"
    Club · Final standings · female and born in 2012 or later

     Place   Overall   No.   Name      Rating   Club   Points   DE   WIN   SB
    ──────────────────────────────────────────────────────────────────────────
         1         1     1   Aida        2000   Otau        4          4    6
         2         3     3   Chinara     1800   OTAU        2          2    1

    Left out for want of a birth date: Dana (no. 4).
    Tie-breaks: DE (direct encounter), WIN (wins) and SB (Sonneborn-Berger).
    ");
    assert_eq!(hall.digest("standings --over 15 --year 2026", "name"), "Bolat; Erlan");
    assert_eq!(hall.digest("standings --club otau", "place overall name"), "1 1 Aida; 2 3 Chinara");
    assert_eq!(hall.digest("standings --max-rating 1700", "name"), "Dana; Erlan");
    assert_eq!(
        hall.digest("standings --min-rating 1700 --max-rating 1800", "name"),
        "Chinara; Dana"
    );
    assert!(hall.ok("standings --sex m").stdout.contains("sex is not recorded: Erlan (no. 5)."));
    hall.refused_as("invalid", "standings --under 10 --over 12");

    hall.ok("tournament set --timetable '1=2024-03-21 10:00'");
    assert_eq!(hall.digest("standings --under 10", "name"), "Chinara");
}

#[test]
fn prizes_go_in_order_of_priority_one_to_a_player() {
    let hall = club_championship();
    hall.ok("category add Women --sex f");
    hall.ok("category add U14 --under 14 --year 2026");
    hall.ok("prize add Overall --places 2");
    hall.ok("prize add 'Best woman' --category women");
    hall.ok("prize add 'Best junior' --category U14");
    hall.ok("prize add Trophy --category U14 --extra");
    assert_snapshot!(hall.ok("prize list"), @"
    Club · Prizes

     Prize         Category   Place   No.   Name      Club    Points   Overall
    ───────────────────────────────────────────────────────────────────────────
     Overall                      1     1   Aida      Otau         4         1
     Overall                      2     2   Bolat     Kazan        3         2
     Best woman    Women          1     3   Chinara   OTAU         2         3
     Best junior   U14
     Trophy        U14            1     1   Aida      Otau         4         1

    Best junior: nobody is left to take 1 place.
    Left out for want of a birth date: Dana (no. 4).
    Left out because their sex is not recorded: Erlan (no. 5).
    ");

    hall.ok("prize remove junior");
    hall.ok("prize add 'Best junior' --category U14 --before woman");
    assert_eq!(hall.digest("prize list", "name"), "Aida; Bolat; Chinara; Dana; Aida");
    hall.ok("tournament set --several-prizes");
    assert_eq!(hall.digest("prize list", "name"), "Aida; Bolat; Aida; Aida; Aida");

    assert_eq!(hall.digest("category list", "name players"), "Women 3; U14 2");
    assert_eq!(hall.digest("standings --category u14", "name"), "Aida; Chinara");
    hall.refused_as("refused", "category remove Women");
    hall.refused_as("refused", "category add women --sex m");
    hall.refused_as("invalid", "category add All");
    hall.refused_as("not-found", "prize add X --category Y");
}

#[test]
fn a_team_is_its_best_players_or_a_number_of_each_sex() {
    let hall = club_championship();
    hall.ok("tournament set --teams club");
    assert_snapshot!(hall.ok("teams"), @"
    Club · Team standings

     Place   Club    Points   WIN   Players who count
    ─────────────────────────────────────────────────────
         1   Otau         6     6   Aida 4 and Chinara 2
         2   Kazan        4     4   Bolat 3 and Dana 1

    Every player of a team counts.
    Teams rank by points, then direct encounter, Buchholz (BH) and wins (WIN).
    Counted for no club, as they have none: Erlan (no. 5).
    ");
    assert_eq!(hall.digest("teams --lineup 1", "team points"), "Otau 4; Kazan 3");
    assert_eq!(hall.digest("teams --lineup 1 --players", "team name"), "Otau Aida; Kazan Bolat");
    // Otau has no man, and his seat counts as place 6.
    assert_eq!(
        hall.digest("teams --lineup 1m+1f --score places", "team places"),
        "Kazan 6; Otau 7"
    );
    assert_eq!(hall.run("teams --lineup 1m+1m").code, 2);
}

#[test]
fn ages_are_counted_from_the_events_dates_where_there_is_no_timetable() {
    let hall = Hall::new();
    hall.ok("new Open --system swiss");
    hall.ok("event --dates '21.03.2040 - 22.03.2040'");
    hall.ok("category add U14 --under 14");
    assert!(hall.ok("category list").stdout.contains("2026 or later"));
}
