//! Ratings from facts: `rating apply --all`, `history`, `top`, `adjust`, `rules` and `export`.

use insta::assert_snapshot;

use crate::support::Hall;

const AIDA: &str = "Aida --rating 2000 --sex f --born 2008-05-17 --region Almaty";
const BOLAT: &str = "Bolat --rating 1900 --sex m --born 1990 --region Astana";

impl Hall {
    /// A finished round robin. Everybody is entered before anything is rated.
    fn dated(&self, name: &str, flags: &str, players: &[&str], games: &str) {
        self.open_round_robin(name, flags, players);
        self.play_by_initials(name, games);
    }
}

/// Aida beats Bolat twice. The later tournament was made first.
fn season() -> Hall {
    let hall = Hall::new();
    hall.dated("Autumn", "--date 2021-10-01", &[AIDA, BOLAT], "A>B");
    hall.dated("Spring", "--timetable '1=2021-03-21 10:00'", &["Aida", "Bolat"], "A>B");
    hall.ok("rating apply --all");
    hall
}

#[test]
fn each_tournament_is_rated_from_what_the_earlier_ones_left() {
    let hall = season();
    // A lead of 100 expects 0.64, and then one of 114 expects 0.66.
    assert_snapshot!(hall.digest("rating history Aida", "date tournament speed games change rating"), @"2021-03-21 Spring classic 1 7 2007; 2021-10-01 Autumn classic 1 7 2014");
    assert_eq!(hall.digest("-t Autumn rating list", "rating new_rating"), "2007 2014; 1893 1886");
    assert_eq!(hall.digest("-t Autumn player list", "rating"), "2000; 1900");
    assert_eq!(hall.digest("rating history Bolat --opponents", "opponent wins losses"), "Aida 0 2");

    let lines = hall.json("log").len();
    hall.ok("rating apply --all");
    assert_eq!(hall.json("log").len(), lines);
    hall.ok("undo");
    assert_eq!(hall.digest("rating top", "rating games"), "2000 0; 1900 0");
}

#[test]
fn a_corrected_old_result_flows_through() {
    let hall = season();
    hall.play_by_initials("Spring", "B>A");
    hall.ok("-t Spring rating apply");
    // She loses 13, and her lead of 74 then expects only 0.60.
    assert_eq!(hall.digest("rating history Aida", "change rating"), "-13 1987; 8 1995");
    hall.ok("-t Spring tournament set --unrated");
    hall.ok("rating apply --all");
    assert_eq!(hall.digest("rating history Aida", "tournament rating"), "Autumn 2007");
}

#[test]
fn the_order_in_which_tournaments_come_does_not_matter() {
    let events = [
        ("A", "--date 2021-01-10", ["Aida --rating 2000", "Bolat --rating 1900"], "A>B"),
        ("B", "--date 2021-02-10", ["Bolat --rating 1700", "Chinara"], "C>B"),
        ("C", "--date 2021-02-10", ["Aida --rating 2100", "Chinara --rating 1500"], "C=A"),
    ];
    let list = |order: [usize; 3]| {
        let hall = Hall::new();
        for (name, date, players, games) in order.map(|at| events[at]) {
            let source = Hall::new();
            let born = players.map(|player| format!("{player} --born 2001-02-03"));
            source.dated(name, "", &born.each_ref().map(String::as_str), games);
            hall.write("event.trf", source.ok("trf export").stdout);
            hall.ok("import event.trf");
            hall.ok(&format!("-t {name} tournament set {date}"));
            hall.ok("rating apply --all");
        }
        hall.digest("rating top", "name rating games")
    };
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        assert_eq!(list(order), "Aida 1998 2; Bolat 1893 1; Chinara 1509 2", "{order:?}");
    }
}

#[test]
fn the_secretarys_list_gives_the_starting_values_of_an_archive() {
    let hall = Hall::new();
    for (file, date, rating) in
        [("old.toguz", "2021-01-10", 1950), ("new.toguz", "2021-02-10", 2000)]
    {
        let (source, aida) = (Hall::new(), format!("Aida --rating {rating} --born 2008-05-17"));
        source.dated(
            date,
            &format!("--date {date}"),
            &[&aida, "Bolat --rating 1900 --born 1990-01-02"],
            "A>B",
        );
        hall.bring(source.path("event.toguz"), file);
    }
    hall.write("list.csv", "name,rating,born\nAida,2000,2008-05-17\n");
    for line in [
        "people import list.csv",
        "import new.toguz",
        "rating apply --all",
        "import old.toguz",
        "rating apply --all",
    ] {
        hall.ok(line);
    }
    assert_eq!(hall.digest("rating history Aida", "rating"), "2007; 2014");
}

#[test]
fn the_list_is_drawn_for_any_day_and_any_part() {
    let hall = season();
    let top = |flags| {
        hall.digest(&format!("rating top {flags}"), "place name rating change games inactive")
    };
    assert_eq!(
        top("--date 2021-10-01 --since 21.03.2021"),
        "1 Aida 2014 7 1 false; 2 Bolat 1886 -7 1 false"
    );
    assert_eq!(top("--date 2021-09-30 --region astana"), "1 Bolat 1893 null 1 false");
    assert_eq!(top("--date 2022-10-01 --sex f --under 14"), "1 Aida 2014 null 2 true");
    for nobody in ["--date 2023-01-01 --under 14", "--active", "--speed blitz", "--date 2021-03-20"]
    {
        assert_eq!(top(nobody), "", "{nobody}");
    }
    assert_eq!(hall.json("rating top")[0]["born"], 2008);
    hall.refused_as("invalid", "rating top --date 2021-13-01");
    hall.refused_as("invalid", "rating top --date 2021-01-01 --since 2022-01-01");
}

#[test]
fn an_adjustment_counts_from_its_day_and_can_be_taken_back() {
    let hall = season();
    let history = || hall.digest("rating history Aida", "change rating");
    hall.ok("rating adjust Aida --by -107 --date 2021-06-01 --reason 'Appeal 4'");
    assert_eq!(history(), "7 2007; 10 1910");
    assert!(hall.ok("rating history Aida").stdout.contains("-107 on 2021-06-01, Appeal 4"));
    hall.ok("rating adjust Aida --cancel --date 2021-06-01");
    assert_eq!(history(), "7 2007; 7 2014");
    hall.ok("rating adjust Aida --start 1900");
    assert_eq!(history(), "10 1910; 9 1919");
    hall.ok("rating adjust Aida --to 1500 --speed blitz --reason Council");
    assert_eq!(hall.digest("rating top --speed blitz", "name rating"), "Aida 1500");
    hall.ok("rating adjust Aida --cancel --speed blitz");
    assert!(hall.json("rating top --speed blitz").is_empty());

    hall.refused_as("invalid", "rating adjust Aida --by 5");
    hall.refused_as("invalid", "rating adjust Aida --to 0 --reason X");
    hall.refused_as("invalid", "rating adjust Aida --by -2147483648 --reason X");
    hall.refused_as("invalid", "rating adjust Aida --by 5 --reason X --date 2999-01-01");
    hall.refused_as("refused", "rating adjust Aida --by 5 --reason X --speed rapid");
    hall.refused_as("not-found", "rating adjust Aida --cancel");
}

#[test]
fn a_wrong_merge_gives_each_their_own_facts_back() {
    let hall = season();
    hall.dated(
        "Winter",
        "--date 2022-01-10",
        &["Chinara --rating 1500", "Dana --rating 1500"],
        "C>D",
    );
    hall.ok("rating apply --all");
    hall.ok("rating adjust Chinara --start 1600");
    hall.ok("rating adjust Chinara --by 30 --date 2022-02-01 --reason Council");
    let ratings = || hall.digest("rating top", "rating");
    assert_eq!(ratings(), "2014; 1886; 1637; 1493");
    for line in
        ["people merge Aida Chinara --force", "rating apply --all", "archive unmerge Aida Winter"]
    {
        hall.ok(line);
    }
    hall.ok("rating apply --all");
    assert_eq!(ratings(), "2014; 1886; 1637; 1493");
}

#[test]
fn a_newcomer_is_rated_only_by_a_rule() {
    let hall = Hall::new();
    hall.dated("One", "--date 2021-01-01", &[AIDA, "Chinara"], "A>C");
    hall.dated("Two", "--date 2021-02-01", &[BOLAT, "Chinara"], "C>B");
    hall.dated("Three", "--date 2021-03-01", &["Aida", "Chinara"], "C=A");
    hall.ok("rating apply --all");
    let history = || hall.digest("rating history Chinara", "change rating");
    assert_eq!(history(), "null null; null null; null null");
    // Half the points against a mean of 1950, and then a draw that expected 0.43.
    hall.ok("rating rules --first-games 2");
    assert_eq!(history(), "null null; null 1950; 1 1951");
    hall.ok("rating rules --k-factor 100");
    assert_eq!(history(), "null null; null 1950; 7 1957");
    hall.ok("rating rules --reset");
    assert_eq!(history(), "null null; null null; null null");
    assert_eq!(hall.digest("rating top", "name"), "Aida; Bolat");
    hall.refused_as("invalid", "rating rules --k-factor 0");
}

#[test]
fn the_next_event_takes_its_people_from_the_export() {
    let hall = season();
    hall.ok("people edit Aida --speed rapid --rating 1800 --federation-number 417");
    hall.ok("people edit Aida --speed blitz --rating 1700");
    for file in ["list.csv", "list.xlsx"] {
        hall.ok(&format!("--lang kk rating export -o {file}"));
        hall.ok(&format!("-f {file}.toguz people import {file}"));
        let keys = "name federation_number born rating rapid_rating blitz_rating";
        assert_eq!(
            hall.digest(&format!("-f {file}.toguz people list"), keys),
            "Aida 417 2008 2014 1800 1700; Bolat null 1990 1886 null null"
        );
    }
    assert_eq!(hall.digest("rating export --date 2021-04-01", "rating"), "2007; 1893");
}

/// A tournament of January, in which Aida has drawn with Bolat and gone from 2000 to 1997.
fn rated_january() -> Hall {
    let hall = Hall::new();
    let players = ["Aida --rating 2000", "Bolat --rating 1900"];
    hall.open_round_robin("Jan", "--date 2020-01-05", &players);
    hall.ok("result 1 1/2-1/2");
    hall.ok("rating apply");
    hall
}

#[test]
fn a_repeated_tournament_keeps_its_guests_and_is_rated_after_the_first() {
    let hall = rated_january();
    hall.ok("guest Bolat");
    hall.ok("tournament repeat Feb");
    hall.ok("-t Feb pair");
    hall.ok("-t Feb result 1 1/2-1/2");
    hall.ok("rating apply --all");
    assert_eq!(hall.digest("rating history Aida", "tournament"), "Jan; Feb");
    assert_eq!(hall.digest("-t Feb standings", "place name"), "1 Aida; null Bolat");
}

#[test]
fn a_merge_gives_its_rating_to_a_tournament_that_has_not_begun() {
    let hall = rated_january();
    hall.ok("new Feb --system round-robin");
    hall.ok("-t Feb player add 'Aida K' --rating 2000");
    hall.ok("people merge 1 3 --force");
    assert_eq!(hall.digest("-t Feb player list", "name rating"), "Aida 1997");
}
