//! Which board in the hall each pair sits at.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tournament::{Board, BoardNumber, EntryId, Tournament};

/// Numbers pairs that are in board order, and gives them in order of number.
///
/// A pair with a fixed board sits there if it is free. The others take the free boards from the
/// tournament's first. `occupied` are the boards of the round that stay as they are.
pub fn seat(
    tournament: &Tournament,
    pairs: &[(EntryId, EntryId)],
    occupied: &[Board],
) -> Vec<Board> {
    let fixed: FxHashMap<EntryId, BoardNumber> = tournament
        .entries
        .iter()
        .filter_map(|entry| Some((entry.id, entry.fixed_board?)))
        .collect();
    let mut taken: FxHashSet<BoardNumber> = occupied.iter().map(|board| board.number).collect();
    let claim = |&(white, black): &(EntryId, EntryId)| {
        let wanted = [white, black].map(|player| fixed.get(&player).copied());
        wanted.into_iter().flatten().find(|&number| taken.insert(number))
    };
    let claims: Vec<Option<BoardNumber>> = pairs.iter().map(claim).collect();

    let first = tournament.settings.pairing.first_board.0;
    let mut free = (first..=u16::MAX)
        .chain(1..first)
        .map(BoardNumber)
        .filter(|number| !taken.contains(number));
    let place = |(&(white, black), claim): (_, Option<BoardNumber>)| {
        let number = claim.or_else(|| free.next());
        Board::new(number.expect("there are more numbers than players"), white, black)
    };
    let mut boards: Vec<Board> = pairs.iter().zip(claims).map(place).collect();
    boards.sort_unstable_by_key(|board| board.number);
    boards
}
