//! TRF has no board numbers, so each round gets those that the rules would have given it.

use rustc_hash::FxHashMap;

use crate::pairing::{round_robin, swiss};
use crate::tournament::{BoardNumber, EntryId, PairedRound, Round, System, Tournament};

pub fn put_in_order(tournament: &mut Tournament) {
    for round in (0..tournament.rounds.len()).map(Round::from_index) {
        let mut pairs: Vec<_> = tournament.rounds[round.index()].pairs().collect();
        if tournament.settings.system == System::Swiss {
            swiss::sort_boards(tournament, round, &mut pairs);
        } else if let Some(table) = round_robin::fixtures(tournament, round) {
            pairs.sort_by_cached_key(|pair| table.pairs.iter().position(|it| it == pair));
        }
        let places = pairs.into_iter().map(|(white, _)| white).zip(1..).collect();
        renumber(&mut tournament.rounds[round.index()], &places);
    }
}

/// `places` has each pair's place from 1, by its White.
fn renumber(paired: &mut PairedRound, places: &FxHashMap<EntryId, u16>) {
    paired.matches.sort_by_key(|held| places[&held.teams[0]]);
    let mut moved = FxHashMap::default();
    for (slot, number) in paired.matches.iter_mut().flat_map(|held| &mut held.slots).zip(1..) {
        moved.insert(std::mem::replace(&mut slot.number, BoardNumber(number)), slot.number);
    }
    for board in &mut paired.boards {
        let in_match = moved.get(&board.number).copied();
        board.number = in_match.unwrap_or_else(|| BoardNumber(places[&board.white]));
    }
    paired.boards.sort_unstable_by_key(|board| board.number);
}
