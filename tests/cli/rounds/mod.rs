//! Pairing rounds, by the engine and by hand.

mod apart;
mod by_hand;
mod finals;
mod knockout;
mod many;
mod progress;
mod round_robin;
mod settings;
mod swiss;

use serde_json::Value;

use crate::support::Hall;

const NAMES: [&str; 10] =
    ["Aidos", "Bolat", "Dana", "Erlan", "Gulnar", "Kanat", "Madina", "Nurlan", "Saule", "Timur"];

/// One tournament, `Open`, with the first players of [`NAMES`] in that order.
pub fn event(settings: &str, players: usize) -> Hall {
    let hall = Hall::new();
    add_tournament(&hall, "Open", settings, players);
    hall
}

pub fn add_tournament(hall: &Hall, name: &str, settings: &str, players: usize) {
    hall.ok(&format!("new {name} --first-colour white {settings}"));
    let rows = NAMES[..players].iter().zip(0..).map(|(name, rank)| {
        format!("{name},{},{}\n", 2000 - 10 * rank, ["North", "South"][rank % 2])
    });
    hall.write("list.csv", format!("name,rating,club\n{}", rows.collect::<String>()));
    if players > 0 {
        hall.ok(&format!("-t {name} player import list.csv"));
    }
}

/// The boards that a command lists, as `1:3-4`, then its byes, as `5:pairing`.
pub fn boards(hall: &Hall, command: &str) -> String {
    let seat = |row: &Value| match (&row["bye"], &row["result"]) {
        (Value::String(kind), _) => format!("{}:{kind}", row["white_number"]),
        (_, result) => {
            let result = result.as_str().map(|result| format!("={result}")).unwrap_or_default();
            format!("{}:{}-{}{result}", row["board"], row["white_number"], row["black_number"])
        }
    };
    hall.json(command).iter().map(seat).collect::<Vec<_>>().join(" ")
}

/// Gives every open game of the latest round to the smaller start number.
pub fn favourites_win(hall: &Hall, tournament: &str) {
    for row in hall.json(&format!("-t {tournament} pairings")) {
        if row["board"].is_number() && row["result"].is_null() {
            let white_wins = row["white_number"].as_u64() < row["black_number"].as_u64();
            let result = if white_wins { "1-0" } else { "0-1" };
            hall.ok(&format!("-t {tournament} result {} {result}", row["board"]));
        }
    }
}

pub fn play_rounds(hall: &Hall, tournament: &str, rounds: usize) {
    for _ in 0..rounds {
        hall.ok(&format!("-t {tournament} pair"));
        favourites_win(hall, tournament);
    }
}
