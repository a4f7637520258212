//! The reference tournaments, through the commands.

use std::fs;
use std::path::PathBuf;

use super::paired;
use crate::support::{Hall, corpus};

/// A complete tournament of the corpus, read by its columns and without toguz.
struct Recorded(String);

impl Recorded {
    fn players(&self) -> impl Iterator<Item = &str> {
        self.0.lines().filter(|line| line.starts_with("001"))
    }

    fn rounds(&self) -> usize {
        self.players().map(|line| (line.len() - 89) / 10).max().unwrap()
    }

    /// The round as an engine's lines, sorted.
    fn answer(&self, round: usize) -> Vec<String> {
        let in_pairing = self.players().filter_map(|line| {
            let cell = cell(line, round);
            let opponent = cell.get(..4)?.trim().parse::<u32>().ok()?;
            (cell.contains('w') || cell.ends_with('U'))
                .then(|| format!("{} {opponent}", line[4..8].trim()))
        });
        sorted(in_pairing)
    }

    /// The file as it stood before this round was paired, with the byes that were booked for it.
    fn before(&self, round: usize) -> String {
        let cut = |line: &str| {
            let booked = Some(cell(line, round))
                .filter(|cell| matches!(*cell, "0000 - Z" | "0000 - H" | "0000 - F"));
            let cells: Vec<_> = (1..round).map(|past| cell(line, past)).chain(booked).collect();
            let points = cells.iter().fold(0.0, |sum, cell| sum + self.worth(cell));
            let cells: String = cells.iter().map(|cell| format!("  {cell:8}")).collect();
            format!("{}{points:4.1}{}{cells}", &line[..80], &line[84..89])
        };
        self.0
            .lines()
            .map(|line| if line.starts_with("001") { cut(line) } else { line.into() } + "\n")
            .collect()
    }

    fn worth(&self, cell: &str) -> f64 {
        let (letter, usual) = match cell.chars().last() {
            Some('1' | '+' | 'F') => ("W", 1.0),
            Some('U') => ("P", 1.0),
            Some('=' | 'H') => ("D", 0.5),
            _ => return 0.0,
        };
        let values = self.0.lines().find(|line| line.starts_with("162")).unwrap_or_default();
        values
            .split_whitespace()
            .skip_while(|word| *word != letter)
            .nth(1)
            .map_or(usual, |value| value.parse().unwrap())
    }
}

fn cell(line: &str, round: usize) -> &str {
    line.get(81 + 10 * round..89 + 10 * round).unwrap_or_default()
}

fn sorted(lines: impl Iterator<Item = impl Into<String>>) -> Vec<String> {
    let mut lines: Vec<String> = lines.map(Into::into).collect();
    lines.sort();
    lines
}

/// The engine's own test pairs every round of these. Here a part of them tests the way in and out.
fn swiss_files() -> Vec<PathBuf> {
    [corpus::files("swiss", ".trf"), corpus::files("swiss-large", ".trf")].concat()
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_rounds_pass_the_check() {
    let is_round_robin = |path: &PathBuf| fs::read_to_string(path).unwrap().contains("ROUNDROBIN");
    let round_robins = corpus::files("tiebreaks", ".trf").into_iter().filter(is_round_robin);
    let files: Vec<_> = swiss_files().into_iter().step_by(8).chain(round_robins).collect();
    let output = Hall::new().command("trf check").args(&files).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}");
    assert_eq!(report.matches("paired by the rules").count(), files.len());
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_rounds_are_paired_from_cut_files() {
    let hall = Hall::new();
    for (index, path) in swiss_files().into_iter().enumerate() {
        let recorded = Recorded(fs::read_to_string(&path).unwrap());
        let round = 1 + index % recorded.rounds();
        let run = hall.pipe("trf pair -", recorded.before(round));
        let context = format!("{}, round {round}: {}", path.display(), run.stderr);
        assert_eq!(sorted(run.stdout.lines().skip(1)), recorded.answer(round), "{context}");
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_files_go_on_alike_once_imported_and_exported() {
    for (index, path) in swiss_files().into_iter().step_by(4).enumerate() {
        let recorded = Recorded(fs::read_to_string(&path).unwrap());
        let hall = Hall::new();
        hall.write("cut.trf", recorded.before(1 + index % recorded.rounds()));
        let expected = hall.ok("trf pair cut.trf").stdout;
        hall.ok("import cut.trf");
        hall.ok("trf export -o again.trf");
        assert_eq!(hall.ok("trf pair again.trf").stdout, expected, "{}", path.display());
        assert_eq!(paired(&hall), expected, "{}", path.display());
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_files_of_other_programs_come_back_the_same() {
    for path in corpus::files("real-trf", ".trf") {
        let hall = Hall::new();
        hall.bring(&path, "real.trf");
        hall.ok("import real.trf");
        hall.ok("trf export -o again.trf");
        hall.ok("-f again.toguz import again.trf");
        assert_eq!(hall.ok("-f again.toguz trf export").stdout, hall.read("again.trf"));
        for listing in ["player list", "standings", "crosstable", "pairings --round 1"] {
            assert_eq!(hall.json(&format!("-f again.toguz {listing}")), hall.json(listing));
        }
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_quirks_of_other_programs_load_with_no_options() {
    let import = |name: &str| {
        let hall = Hall::new();
        hall.bring(corpus::path(&format!("exchange/{name}.trf")), "file");
        let said = hall.ok("import file").stderr;
        (hall, said)
    };
    let column = |hall: &Hall, listing: &str, key: &str| {
        Vec::from_iter(hall.json(listing).iter().map(|row| row[key].to_string())).join(" ")
    };
    let (hall, _) = import("club-line");
    assert_eq!(column(&hall, "player list", "club"), r#""Hill School" "Hill School" null null"#);
    let (hall, said) = import("open-round-bye");
    assert!(!said.contains("warning"), "{said}");
    assert_eq!(column(&hall, "pairings --round 2", "white_number"), "3 2");
    assert_eq!(column(&hall, "pairings --round 2", "bye"), r#"null "pairing""#);
    assert!(hall.json("pairings --round 2")[0]["result"].is_null());
    let (hall, said) = import("unmarked-bye");
    assert!(said.contains("the points show a bye"), "{said}");
    assert_eq!(column(&hall, "standings", "points"), "1.5 1 1");
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_games_copied_from_elsewhere_load_with_no_options() {
    let hall = Hall::new();
    hall.bring(corpus::path("exchange/diagram-between-rows.txt"), "page.txt");
    hall.bring(corpus::path("exchange/playstrategy.pgn"), "online.pgn");
    let games = hall.json("check page.txt");
    assert_eq!((games.len(), &games[0]["plies"]), (1, &10.into()));
    hall.write("list.csv", "Name,Rating\nAsanov,1650\nCc,1500");
    hall.ok("new Open --system round-robin");
    ["player import list.csv", "pair", "sheet import online.pgn"]
        .iter()
        .for_each(|it| _ = hall.ok(it));
    assert!(hall.ok("game export").stdout.contains("[White \"Asanov\"]"));
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_game_records_give_each_players_points() {
    let hall = Hall::new();
    hall.bring(corpus::path("games/one-event.pgn"), "games.pgn");
    hall.ok("import games.pgn");
    let standings = hall.json("standings");
    let points =
        standings.iter().map(|row| format!("{}\t{}", row["name"].as_str().unwrap(), row["points"]));
    let expected = fs::read_to_string(corpus::path("games/one-event.expected.tsv")).unwrap();
    assert_eq!(sorted(points), sorted(expected.lines().skip(1)));
}
