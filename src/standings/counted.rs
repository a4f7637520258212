//! Which rounds the latest standings count. Pairing a round is not enough: it has to begin.

use rustc_hash::FxHashSet;

use crate::tournament::{Board, EntryId, PairedRound, Round, Tournament};

/// The number of rounds up to the last one that has begun.
pub fn rounds_begun(tournament: &Tournament) -> usize {
    let mut rounds = tournament.paired_rounds();
    let last = rounds.rfind(|&(round, paired)| has_begun(tournament, round, paired));
    last.map_or(0, |(round, _)| round.index() + 1)
}

/// A forfeit by one who has left is known before the round, and so does not begin it.
fn has_begun(tournament: &Tournament, round: Round, paired: &PairedRound) -> bool {
    let is_ruled_on = || {
        tournament.adjustments.iter().any(|given| given.round == round)
            || tournament.decisions.iter().any(|decision| decision.round == round)
    };
    if paired.has_begun() || is_complete(paired) || is_ruled_on() {
        return true;
    }
    let players = tournament.entries.iter().filter(|entry| !entry.is_in(round));
    let teams = tournament.teams.iter().filter(|team| !team.entrant().is_in(round));
    let squads = teams.flat_map(|team| team.squad.iter().copied());
    let gone: FxHashSet<EntryId> = players.map(|entry| entry.id).chain(squads).collect();
    let is_live = |board: &&Board| !gone.contains(&board.white) && !gone.contains(&board.black);
    paired.boards.iter().filter(is_live).any(|board| board.result.is_some())
}

/// The round that the hall has reached among the first `rounds`. Where rounds are paired in
/// advance, a result or two in a later one does not make it that round.
pub(super) fn round_reached(tournament: &Tournament, rounds: usize) -> Option<Round> {
    let counted = &tournament.rounds[..rounds.min(tournament.rounds.len())];
    let is_reached = |paired: &&PairedRound| paired.has_begun() || is_complete(paired);
    let reached = counted.iter().take_while(is_reached).count();
    let is_between_rounds =
        counted[..reached].last().is_none_or(|last| last.missing_results().next().is_none());
    (reached + usize::from(is_between_rounds)).min(rounds).checked_sub(1).map(Round::from_index)
}

fn is_complete(paired: &PairedRound) -> bool {
    paired.boards.iter().all(|board| board.result.is_some())
}
