//! Counting move sequences, the standard test of a rules engine.

use super::row::{Lane, Row};
use super::sowing::Sowing;
use super::{Pit, Position};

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
        1 => return position.legal_set().size().into(),
        2 => return count_replies(position),
        _ => {}
    }
    // A plain loop, because a closure that holds a whole move is too large to be inlined.
    let mut sequences = 0;
    for pit in position.legal_pits() {
        let next = position.sow(pit).0;
        sequences += if depth == 3 { count_replies(&next) } else { perft(&next, depth - 1) };
    }
    sequences
}

/// The replies to all moves. The last ply is not played, so of the move before it only this matters:
/// which opposite pits it fills, and whether it empties one.
#[inline(always)]
fn count_replies(position: &Position) -> u64 {
    let [own, opposite] = position.rows.map(Row::spread);
    let (occupied, open_to_tuzdyk) = (position.rows[1].occupied(), position.open_to_tuzdyk());
    let to_spare =
        position.variant.half().saturating_sub(position.kazans[0].max(position.kazans[1]));
    let mut replies = 0;
    for pit in position.legal_pits() {
        let stones = own(Lane::of(pit));
        let sowing = Sowing::of(position.variant, pit, stones);
        let met = opposite(sowing.target) + sowing.into_target;
        replies += u64::from(if u16::from(met) + u16::from(stones) > to_spare.into() {
            count_after(position, pit)
        } else {
            let filled = occupied.union(sowing.reached).without(position.tuzdyks[0]);
            let takes = met.is_multiple_of(2) | (met == 3) & open_to_tuzdyk.has(sowing.target);
            filled.size() - u8::from(takes & filled.has(sowing.target))
        });
    }
    replies
}

/// A move that may end the game is played in full.
#[inline(never)]
fn count_after(position: &Position, pit: Pit) -> u8 {
    position.sow(pit).0.legal_set().size()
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
