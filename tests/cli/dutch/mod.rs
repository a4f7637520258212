//! The Swiss engine's reasons: `explain pairing`, and rounds that cannot be paired.

mod dead_end;
mod explain;

use crate::support::Hall;

const NAMES: [&str; 6] = ["Aida", "Bolat", "Cem", "Dana", "Emil", "Fatima"];

/// A Swiss of five rounds, with start numbers in the order of [`NAMES`].
fn swiss(players: usize) -> Hall {
    let hall = Hall::new();
    hall.ok("new Open --system swiss --rounds 5 --first-colour white");
    for name in &NAMES[..players] {
        hall.ok(&format!("player add {name}"));
    }
    hall
}

/// Pairs a round and gives its boards these results.
fn play(hall: &Hall, results: &[&str]) {
    hall.ok("pair");
    for (result, board) in results.iter().zip(1..) {
        hall.ok(&format!("result {board} {result}"));
    }
}
