//! Records, repair and score sheets.

mod bad_input;
mod check;
mod corpus;
mod foreign;
mod resaved;
mod sheets;

use std::path::Path;

use serde_json::Value;

use crate::support::Hall;

/// The shortest game, which White wins 88–10.
const SHORTEST: &str = "1. 98 22 2. 87 12 3. 76 25 4. 65 13 5. 93 25 6. 54";

/// A folder that holds the example sheets.
fn hall() -> Hall {
    let hall = Hall::new();
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/sheets");
    for entry in walkdir::WalkDir::new(&examples).into_iter().map(Result::unwrap) {
        if entry.path().is_file() {
            hall.bring(
                entry.path(),
                entry.path().strip_prefix(&examples).unwrap().to_str().unwrap(),
            );
        }
    }
    hall
}

/// What `check` says of each game in these bytes.
fn checked(hall: &Hall, bytes: impl AsRef<[u8]>) -> Vec<Value> {
    let run = hall.pipe("check - --format json", bytes);
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
}

/// One key of every row, as text.
fn column(rows: &[Value], key: &str) -> Vec<String> {
    rows.iter()
        .map(|row| row[key].as_str().map_or_else(|| row[key].to_string(), str::to_owned))
        .collect()
}
