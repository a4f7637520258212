//! Team against team.

mod corpus;
mod lineups;
mod pairing;
mod recorded;
mod results;
mod squads;

use serde_json::Value;

use crate::support::Hall;

const TEAMS: [&str; 8] =
    ["Almaty", "Bishkek", "Cheb", "Dubai", "Erzurum", "Fethiye", "Gent", "Hluk"];

/// One tournament, `League`, with the first teams of [`TEAMS`] in that order.
pub fn league(settings: &str, teams: usize, squad: usize) -> Hall {
    let hall = Hall::new();
    add_tournament(&hall, "League", settings, &TEAMS[..teams], squad);
    hall
}

/// Almaty's players are A1, A2 and so on. Those with an even number are women.
fn add_tournament(hall: &Hall, name: &str, settings: &str, teams: &[&str], squad: usize) {
    hall.ok(&format!("new {name} --first-colour white {settings}"));
    let mut list = String::from("name,team,rating,sex\n");
    for (rank, team) in teams.iter().enumerate() {
        for board in 1..=squad {
            let (rating, sex) = (2000 - 100 * rank - board, ["f", "m"][board % 2]);
            list += &format!("{}{board},{team},{rating},{sex}\n", &team[..1]);
        }
    }
    hall.write("teams.csv", list);
    hall.ok(&format!("-t {name} team import teams.csv"));
}

/// These keys of each row of a listing, with `:` between them and `-` for none.
pub fn rows(hall: &Hall, command: &str, keys: &str) -> String {
    fn text(value: &Value) -> String {
        match value {
            Value::Null => "-".into(),
            Value::String(text) => text.clone(),
            Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(","),
            other => other.as_f64().map_or(other.to_string(), |number| number.to_string()),
        }
    }
    let row = |row: &Value| {
        let value = |key| text(row.get(key).unwrap_or_else(|| panic!("no {key} in {row}")));
        Vec::from_iter(keys.split(' ').map(value)).join(":")
    };
    Vec::from_iter(hall.json(command).iter().map(row)).join(" ")
}

fn matches(hall: &Hall) -> String {
    rows(hall, "matches", "white_number black_number")
}

/// Enters results from board 1 on.
fn enter(hall: &Hall, results: &str) {
    for (result, board) in results.split(' ').zip(1..) {
        hall.ok(&format!("result {board} {result}"));
    }
}

/// Pairs rounds, in which every game goes to the player who is first in the alphabet.
fn play_rounds(hall: &Hall, tournament: &str, rounds: usize) {
    for _ in 0..rounds {
        hall.ok(&format!("-t {tournament} pair"));
        for row in hall.json(&format!("-t {tournament} pairings")) {
            let result = if row["white"].as_str() < row["black"].as_str() { "1-0" } else { "0-1" };
            if row["result"].is_null() {
                hall.ok(&format!("-t {tournament} result {} {result}", row["board"]));
            }
        }
    }
}
