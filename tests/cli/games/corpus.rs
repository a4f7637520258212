//! Real games and computed move counts.

use std::fs;

use toguz::game::{Position, Variant, perft};
use toguz::record::{self, Notation};

use super::column;
use crate::support::{Hall, corpus};

const COLLECTIONS: [(&str, &str); 2] = [("over-the-board", "tgk"), ("playok", "pgn")];

fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(corpus::path(&format!("games/{name}"))).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn every_corpus_game_replays_to_its_expected_row() {
    let hall = Hall::new();
    for (name, extension) in COLLECTIONS {
        hall.bring(corpus::path(&format!("games/{name}.{extension}")), name);
        let (rows, expected) =
            (hall.json(&format!("check {name}")), table(&format!("{name}.expected.tsv")));
        for (index, key) in ["game", "plies", "ending", "white_kazan", "black_kazan", "pits"]
            .into_iter()
            .enumerate()
        {
            assert!(
                column(&rows, key).iter().eq(expected.iter().map(|row| &row[index])),
                "{name}: {key}"
            );
        }
        let doubted: Vec<_> = rows.iter().filter(|row| row["verdict"] != "valid").collect();
        assert!(doubted.is_empty(), "{name}: {doubted:?}");
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn every_corpus_game_reads_back_as_it_is_written() {
    for (name, extension) in COLLECTIONS {
        let text = fs::read_to_string(corpus::path(&format!("games/{name}.{extension}"))).unwrap();
        for record in record::read(&text, Variant::Toguz) {
            let (replay, tags) =
                (record.replay(), record.tags().iter().map(|tag| (tag.name(), tag.value())));
            for notation in [Notation::Tgk, Notation::Pgn] {
                let written = record::write(notation, tags.clone(), replay.game(), record.result());
                let again = record::read(&written, Variant::Toguz).next().unwrap();
                assert_eq!(
                    (again.replay().game(), again.replay().problems()),
                    (replay.game(), &[][..])
                );
                assert_eq!(
                    (again.result(), again.tag("White")),
                    (record.result(), record.tag("White"))
                );
            }
        }
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn every_corpus_perft_count_matches() {
    for row in table("perft.tsv") {
        let position = Position::parse(&row[0], Variant::Toguz).unwrap();
        let counts: Vec<String> =
            (1..row.len() as u8).map(|depth| perft(&position, depth).to_string()).collect();
        assert_eq!(counts, row[1..], "{position}");
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn the_corpus_event_has_its_points_and_every_sheet_verified() {
    let hall = Hall::new();
    hall.bring(corpus::path("games/one-event.pgn"), "event.pgn");
    hall.ok("import event.pgn");
    let standings = hall.json("standings");
    let mut points: Vec<_> = column(&standings, "name")
        .into_iter()
        .zip(column(&standings, "points"))
        .map(|(name, points)| vec![name, points])
        .collect();
    let mut expected = table("one-event.expected.tsv");
    points.sort();
    expected.sort();
    assert_eq!(points, expected);
    assert!(column(&hall.json("sheet list"), "status").iter().all(|status| status == "missing"));
}
