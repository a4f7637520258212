//! Tests of the event as a whole: tournaments, results, undo, backups and the file itself.

mod backups;
mod copies;
mod demo;
mod durability;
mod enter;
#[cfg(target_os = "linux")]
mod faults;
mod file;
mod formats;
mod hall;
mod hints;
mod languages;
mod listings;
mod results;
mod tournaments;
mod undo;

use serde_json::Value;

use crate::support::Hall;

const NAMES: [&str; 6] = ["Aigerim", "Bolat", "Cyril", "Dana", "Emre", "Farida"];

/// A three-round Swiss of six, before round 1.
fn entered() -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 3 --first-colour white");
    hall.write("players.txt", NAMES.join("\n"));
    hall.ok("player import players.txt");
    hall
}

/// The same with round 1 paired: Aigerim – Dana, Emre – Bolat, Cyril – Farida.
fn paired() -> Hall {
    let hall = entered();
    hall.ok("pair");
    hall
}

/// A Swiss of many players, before round 1.
fn crowd(players: usize) -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 5 --first-colour white");
    let rows: String = (1..=players).map(|n| format!("Player {n},{}\n", 3000 - n)).collect();
    hall.write("players.csv", format!("name,rating\n{rows}"));
    hall.ok("player import players.csv");
    hall
}

/// One key of every row, with `-` for null.
fn column(rows: &[Value], key: &str) -> Vec<String> {
    let text = |value: &Value| match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    rows.iter()
        .map(|row| text(row.get(key).unwrap_or_else(|| panic!("no {key} in {row}"))))
        .collect()
}

fn results(hall: &Hall, round: usize) -> Vec<String> {
    column(&hall.json(&format!("pairings --round {round}")), "result")
}
