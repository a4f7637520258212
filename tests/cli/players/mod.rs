//! Tests of the players commands.

mod attendance;
mod championship;
mod entering;
mod lists;
mod merging;
mod read_back;
mod whole;

use serde_json::Value;

use crate::support::Hall;

const FIELD: &str = "name,rating,club,born,sex
Asan,2000,Otau,2011,m
Bolat,1900,Otau,2012,m
Dana,1800,Kazan,2011-03-27,f
Erlan,1700,Kazan,2015,m
";

/// A tournament of four, made with these options of `new`.
pub fn hall_with(options: &str) -> Hall {
    let hall = Hall::new();
    hall.write("field.csv", FIELD);
    hall.ok(&format!("new Open {options} --first-colour white"));
    hall.ok("player import field.csv");
    hall
}

pub fn swiss() -> Hall {
    hall_with("--system swiss --rounds 3")
}

/// Pairs a round, and lets White win every game.
pub fn play_round(hall: &Hall) {
    hall.ok("pair");
    for board in hall.json("pairings").iter().filter_map(|row| row["board"].as_u64()) {
        hall.ok(&format!("result {board} 1-0"));
    }
}

/// Some keys of each row of a listing, on one line.
pub fn shown(hall: &Hall, line: &str, keys: &[&str]) -> String {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let row = |row: &Value| keys.iter().map(|&key| text(&row[key])).collect::<Vec<_>>().join(" ");
    hall.json(line).iter().map(row).collect::<Vec<_>>().join(", ")
}

pub fn start_list(hall: &Hall) -> String {
    shown(hall, "player list", &["number", "name"])
}

pub fn games(hall: &Hall, line: &str) -> String {
    shown(hall, line, &["white", "black"])
}

pub fn points(hall: &Hall) -> String {
    shown(hall, "standings", &["name", "points"])
}
