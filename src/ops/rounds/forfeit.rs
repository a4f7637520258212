//! The games of a player who has left or is away.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::msg;
use crate::tournament::{Board, EntryId, GameResult, TournamentId};

/// Enters every game of a player that has no result as lost by forfeit. Someone who leaves a round
/// robin whose whole schedule is open has many.
#[derive(Debug, Clone, Deserialize)]
pub struct ForfeitGames {
    pub tournament: TournamentId,
    pub player: EntryId,
}

impl Action for ForfeitGames {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (entry, next) =
                (tournament.find_entry(self.player)?.clone(), tournament.next_round());
            let gone = tournament.entries.iter().filter(|other| !other.is_in(next));
            let away: FxHashSet<EntryId> = gone.map(|other| other.id).chain([entry.id]).collect();
            let mut count = 0;
            for board in tournament.rounds.iter_mut().flat_map(|paired| &mut paired.boards) {
                if board.result.is_none() && board.side_of(entry.id).is_some() {
                    *board = board.with_result(result(board, |id| away.contains(&id)));
                    count += 1;
                }
            }
            if count == 0 {
                return Err(Error::refused(msg!("forfeit-no-games", name = entry.name()))
                    .hint(View::Schedule));
            }
            let still_in = entry
                .is_in(next)
                .then(|| msg!("forfeit-still-in", name = entry.name(), number = entry.number));
            Ok(Done::new(msg!("log-forfeited", name = entry.name(), count = count))
                .noting(still_in))
        })
    }
}

/// The result of a board that one player or both stay away from.
pub fn result(board: &Board, is_away: impl Fn(EntryId) -> bool) -> Option<GameResult> {
    match (is_away(board.white), is_away(board.black)) {
        (true, true) => Some(GameResult::DoubleForfeit),
        (true, false) => Some(GameResult::BlackWinsByForfeit),
        (false, true) => Some(GameResult::WhiteWinsByForfeit),
        (false, false) => None,
    }
}
