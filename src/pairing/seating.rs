//! Which board in the hall each pair sits at.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tournament::{Board, BoardNumber, EntryId, PairedRound, Round, Tournament};

/// A round of these pairs, which are in board order: single games, or matches with their line-ups.
pub fn lay_out(tournament: &Tournament, round: Round, pairs: &[(EntryId, EntryId)]) -> PairedRound {
    if !tournament.is_of_teams() {
        return PairedRound::of(seat(tournament, pairs));
    }
    let (squads, indices) = (tournament.squads(), tournament.competitor_indices());
    let (rules, first) = (&tournament.settings.matches, tournament.settings.pairing.first_board);
    // A hall whose numbers would run out starts as late as it can.
    let boards = u16::try_from(pairs.len() * rules.board_count()).unwrap_or(u16::MAX);
    let first = first.min(BoardNumber((u16::MAX - boards).max(1)));
    let mut paired = PairedRound::default();
    for &(white, black) in pairs {
        let lineups = [white, black].map(|team| squads[indices[&team]].lineup(round));
        paired.add_match(rules, first, [white, black], [&lineups[0], &lineups[1]]);
    }
    paired
}

/// Numbers a round's pairs, which are in board order, and gives the boards in order of number.
///
/// A pair with a fixed board sits there. The others fill the boards from the tournament's first.
pub fn seat(tournament: &Tournament, pairs: &[(EntryId, EntryId)]) -> Vec<Board> {
    seat_beside(tournament, pairs, &[], &[])
}

/// As [`seat`], beside boards that stay as they are. The `vacated` boards are filled first.
pub fn seat_beside(
    tournament: &Tournament,
    pairs: &[(EntryId, EntryId)],
    staying: &[Board],
    vacated: &[BoardNumber],
) -> Vec<Board> {
    let fixed: FxHashMap<EntryId, BoardNumber> = tournament
        .entries
        .iter()
        .filter_map(|entry| Some((entry.id, entry.fixed_board?)))
        .collect();
    let mut taken: FxHashSet<BoardNumber> = staying.iter().map(|board| board.number).collect();
    let claim = |&(white, black): &(EntryId, EntryId)| {
        let wanted = [white, black].map(|player| fixed.get(&player).copied());
        wanted.into_iter().flatten().find(|&number| taken.insert(number))
    };
    let claims: Vec<Option<BoardNumber>> = pairs.iter().map(claim).collect();

    let first = tournament.settings.pairing.first_board.0;
    let hall = (first..=u16::MAX).chain(1..first).map(BoardNumber);
    let mut free = vacated.iter().copied().chain(hall).filter(|&number| taken.insert(number));
    let place = |(&(white, black), claim): (_, Option<BoardNumber>)| {
        let number = claim.or_else(|| free.next());
        Board::new(number.expect("there are more numbers than players"), white, black)
    };
    let mut boards: Vec<Board> = pairs.iter().zip(claims).map(place).collect();
    boards.sort_unstable_by_key(|board| board.number);
    boards
}
