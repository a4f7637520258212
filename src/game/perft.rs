//! Counting move sequences, the standard test of a rules engine.

use super::Position;

/// The number of move sequences of exactly `depth` plies. A finished game has no moves.
///
/// ```
/// use toguz::game::{Position, Variant, perft};
///
/// assert_eq!(perft(&Position::start(Variant::Toguz), 3), 613);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => return 1,
        1 => return count_moves(position),
        _ => {}
    }
    // Plain loops, because a closure that holds a whole move is too large to be inlined.
    let mut sequences = 0;
    if depth == 2 {
        for pit in position.legal_pits() {
            sequences += count_moves(&position.sow(pit).0);
        }
    } else {
        for pit in position.legal_pits() {
            sequences += perft(&position.sow(pit).0, depth - 1);
        }
    }
    sequences
}

/// The last ply is counted without being played.
#[inline(always)]
fn count_moves(position: &Position) -> u64 {
    if position.has_majority() { 0 } else { position.rows[0].count_occupied() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;

    fn counts(position: Position, deepest: u8) -> Vec<u64> {
        (1..=deepest).map(|depth| perft(&position, depth)).collect()
    }

    #[test]
    fn counts_from_the_start() {
        assert_eq!(counts(Position::start(Variant::Toguz), 6), [9, 73, 613, 5199, 43184, 360035]);
        assert_eq!(
            counts(Position::start(Variant::Bestemshe), 9),
            [5, 21, 91, 407, 1761, 7782, 34285, 153588, 685630]
        );
    }

    #[test]
    fn finished_games_have_no_moves() {
        let text = "0,0,1,0,0,X,0,0,0/X,0,0,2,1,1,1,1,20 81 54 b";
        let position = Position::parse(text, Variant::Toguz).unwrap();
        assert_eq!(counts(position, 8), [6, 5, 26, 21, 101, 80, 373, 2]);
    }
}
