//! Tests of `import`, `trf` and the engine interface.

mod corpus;
mod engine;
mod export;
mod import;
mod lists;
mod teams;

use crate::support::Hall;

const OPEN: &str = include_str!("../../../examples/nauryz-open.trf");

/// A folder that holds `open.trf`: nine players, after three of five rounds.
fn hall() -> Hall {
    let hall = Hall::new();
    hall.write("open.trf", OPEN);
    hall
}

/// Pairs the event's next round, and gives it as an engine would.
fn paired(hall: &Hall) -> String {
    hall.ok("pair");
    let boards = hall.json("pairings");
    let in_pairing = boards.iter().filter(|board| !board["board"].is_null() || is_left_over(board));
    let lines: Vec<_> = in_pairing
        .map(|board| {
            format!("{} {}\n", board["white_number"], board["black_number"].as_u64().unwrap_or(0))
        })
        .collect();
    format!("{}\n{}", lines.len(), lines.concat())
}

fn is_left_over(board: &serde_json::Value) -> bool {
    board["bye"] == "pairing" || board["bye"] == "free"
}
