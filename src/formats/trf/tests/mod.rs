mod corpus;
mod fuzz;
mod reading;
mod refusals;
mod writing;

use super::{TrfFile, write};
use crate::tournament::{EventDetails, Tournament};

/// A player line. Each cell is given without its padding, and an empty one is blank.
fn player(number: usize, points: &str, cells: &[&str]) -> String {
    named(number, &format!("Player {number}"), points, cells)
}

fn named(number: usize, name: &str, points: &str, cells: &[&str]) -> String {
    let cells: String = cells.iter().map(|cell| format!("  {cell:>8}")).collect();
    let rating = 2000_usize.saturating_sub(number);
    format!("001 {number:>4}      {name:<33} {rating:>4} {:26} {points:>4}     {cells}\n", "")
}

/// Five players after the first of five rounds, then these records.
fn after_round_one(records: &str) -> String {
    let players = [
        player(1, "", &["3 w 1"]),
        player(2, "", &["4 b ="]),
        player(3, "", &["1 b 0"]),
        player(4, "", &["2 w ="]),
        player(5, "", &["0000 - U"]),
    ];
    format!("142 5\n{}{records}", players.concat())
}

fn file(text: &str) -> TrfFile {
    TrfFile::read(text.as_bytes()).unwrap_or_else(|fault| panic!("{}\n{text}", fault.error))
}

fn tournament(text: &str) -> Tournament {
    file(text).tournament
}

/// What is written reads back to the same tournament. A file that is read twice needs no default
/// any more, so the defaults are spelled out before the two are compared.
fn assert_survives_writing(first: &TrfFile) {
    let text = write(&first.tournament, &first.details).unwrap().text;
    let second = file(&text);
    let mut expected = first.tournament.clone();
    expected.settings.ranking.tiebreaks =
        Some(expected.settings.tiebreak_codes().into_iter().map(String::from).collect());
    assert_eq!(second.tournament, expected, "{text}");
    let undated = |file: &TrfFile| EventDetails { dates: None, ..file.details.clone() };
    assert_eq!(undated(&second), undated(first));
    assert_eq!(write(&second.tournament, &second.details).unwrap().text, text);
}
