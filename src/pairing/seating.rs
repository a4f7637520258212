//! Which board in the hall each pair sits at.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tournament::{Board, BoardNumber, EntryId, PairedRound, Round, Tournament};

/// A round of these pairs, which are in board order: single games, or matches with their line-ups.
pub fn lay_out(tournament: &Tournament, round: Round, pairs: &[(EntryId, EntryId)]) -> PairedRound {
    let mut paired = PairedRound::default();
    add_pairs(tournament, round, &mut paired, pairs, &[]);
    paired
}

/// Adds pairs to a round, whose other boards stay as they are. The `vacated` boards, or the
/// matches that began at them, are filled first.
pub fn add_pairs(
    tournament: &Tournament,
    round: Round,
    paired: &mut PairedRound,
    pairs: &[(EntryId, EntryId)],
    vacated: &[BoardNumber],
) {
    if tournament.is_of_teams() {
        add_matches(tournament, round, paired, pairs, vacated);
    } else {
        paired.boards.extend(seat_beside(tournament, pairs, &paired.boards, vacated));
    }
    paired.boards.sort_unstable_by_key(|board| board.number);
}

/// A match's boards are numbered straight through, so a player's fixed board counts for nothing.
fn add_matches(
    tournament: &Tournament,
    round: Round,
    paired: &mut PairedRound,
    pairs: &[(EntryId, EntryId)],
    vacated: &[BoardNumber],
) {
    let (squads, indices) = (tournament.squads(), tournament.competitor_indices());
    let (rules, first) = (&tournament.settings.matches, tournament.settings.pairing.first_board.0);
    let size = rules.board_count().max(1);
    let taken: Vec<u16> =
        paired.meetings().map(|held| held.number.0).chain(vacated.iter().map(|at| at.0)).collect();
    let is_free = |start: &u16| taken.iter().all(|held| usize::from(held.abs_diff(*start)) >= size);
    let hall = (first..=u16::MAX - size as u16).step_by(size).chain((1..first).step_by(size));
    let starts = vacated.iter().copied().chain(hall.filter(is_free).map(BoardNumber));
    for (&(white, black), start) in pairs.iter().zip(starts) {
        let lineups = [white, black].map(|team| squads[indices[&team]].lineup(round));
        let mut alone = PairedRound::default();
        alone.add_match(rules, start, [white, black], [&lineups[0], &lineups[1]]);
        paired.boards.extend(alone.boards);
        paired.matches.extend(alone.matches);
    }
    paired.matches.sort_by_key(|held| held.slots.first().map(|slot| slot.number));
}

/// Numbers a round's pairs, which are in board order, and gives the boards in order of number.
///
/// A pair with a fixed board sits there. The others fill the `vacated` boards, and then those from
/// the tournament's first that are not `staying`.
fn seat_beside(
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
